#include "io/formats/described/toml/placereader.h"

#include "model/base/tr.h"

namespace tw::described {
namespace {

using tree::Place;

tree::Syntax syntaxIn(const Section &owner)
{
    return static_cast<tree::Syntax>(
        owner
            .choice("syntax", QStringList(outline::syntaxNames.begin(), outline::syntaxNames.end()))
            .value_or(0));
}

Place placeFrom(const Section &owner, const char *key, const QString &text)
{
    constexpr qsizetype longest = 1000;
    constexpr qsizetype mostStars = 4;

    const QStringList pieces =
        text.contains("{}") ? QStringList{text} : text.split(QRegularExpression("[/|]"));
    const auto isTooWild = [](const QString &piece) { return piece.count(u'*') > mostStars; };
    if (text.size() <= longest && text.count("{}") < 2 && text.count("**") < 3
        && text.count("{kind}") < 2 && std::ranges::none_of(pieces, isTooWild))
        return Place(text);
    owner.fail(key,
               Tr::tr("A place is a short path, such as \"levels/*/rows\", or a text with one {} "
                      "for the value, such as \"width={}\"."));
    return {};
}

Place placeIn(const Section &owner, const char *key, const QString &usual = {})
{
    if (owner.texts(key).size() > 1)
        owner.fail(key, Tr::tr("\"%1\" must be text in quotes.").arg(key));
    return placeFrom(owner, key, owner.texts(key).value(0, usual));
}

void refuseKeys(const Section &owner, std::initializer_list<const char *> keys,
                const QString &cause)
{
    for (const char *key : keys) {
        if (owner.has(key))
            owner.fail(key, cause.arg(key));
    }
}

class PlaceReader
{
public:
    PlaceReader(const Section &game, const Section &files, const std::vector<Section> &layers,
                Description &description)
        : m_game(game), m_files(files), m_layers(layers), m_layout(description.layout),
          m_schema(description.info.schema), m_usual(game.table("records", Table::Records))
    {}

    void read()
    {
        const bool isTree = m_files.has("syntax");
        if (isTree || m_files.has("script"))
            refuseKeysOfRows();
        if (isTree) {
            readTree(m_layout.tree.emplace());
        } else {
            const QString cause = Tr::tr("The key \"%1\" needs a \"syntax\" under [files].");
            refuseKeys(m_files,
                       {"each", "grid", "rows", "width", "height", "by_column", "cell_width",
                        "base", "row_separator", "indent", "unread_places"},
                       cause);
            for (const Section &layer : m_layers)
                refuseKeys(layer, {"grid", "rows"}, cause);
            if (m_layout.coding == CellCoding::Word && !m_files.has("script"))
                m_files.fail("cells", cause.arg("cells"));
        }
        if (m_usual && m_usual->has("file"))
            readSecondFile(*m_usual);
        else if (m_usual)
            refuseKeys(
                *m_usual, {"syntax", "each"},
                Tr::tr("The key \"%1\" is only for records that have a \"file\" of their own."));
        if (!m_layout.secondFile.isEmpty())
            readRecords(m_layout.second);
        else if (m_layout.tree && !m_files.has("script"))
            readRecords(*m_layout.tree);
        else if (m_usual)
            m_game.fail("records", Tr::tr("Records need a \"file\" of their own, or a \"syntax\" "
                                          "under [files] and no script."));
    }

private:
    void refuseKeysOfRows() const
    {
        const QString cause = Tr::tr("The key \"%1\" does not go with \"syntax\" or \"script\".");
        refuseKeys(m_files, {"header", "footer", "remarks", "comment", "run_lengths"}, cause);
        refuseKeys(m_game, {"markers"}, cause);
        for (const Section &entity : m_game.tables("entities", Table::Entity))
            refuseKeys(entity, {"line"}, cause);
        if (m_layout.coding == CellCoding::Pixel)
            m_files.fail("cells", cause.arg("cells = \"pixels\""));
        m_layout.hasRemarks = false;
    }

    tree::SideForm sideIn(const char *key, std::optional<int> usual) const
    {
        if (m_files.has(key) && m_files.node(key)->is_integer())
            return {{}, m_files.number(key, 1, limits::cellsPerSide, 1)};
        tree::SideForm side{{}, usual};
        for (const QString &text : m_files.texts(key))
            side.places.push_back(placeFrom(m_files, key, text));
        return side;
    }

    void readTree(tree::TreeForm &form) const
    {
        const std::optional<Size> size = m_files.size("size", limits::cellsPerSide);
        form = {.syntax = syntaxIn(m_files),
                .encoding = m_layout.encoding,
                .each = placeIn(m_files, "each"),
                .cells = {.separator = m_layout.separator,
                          .rowSeparator = m_files.text("row_separator"),
                          .cellWidth = m_files.number("cell_width", 1, 16, 0),
                          .base = m_files.number("base", 10, 16, 10),
                          .digits = m_layout.digits,
                          .indent = m_files.number("indent", 0, 100, 0),
                          .isByColumn = m_files.flag("by_column"),
                          .isRagged = m_layout.isRagged},
                .width = sideIn("width", size ? std::optional(size->width) : std::nullopt),
                .height = sideIn("height", size ? std::optional(size->height) : std::nullopt)};
        if (form.cells.base != 10 && form.cells.base != 16)
            m_files.fail("base", Tr::tr("The base is 10 or 16."));
        if (form.cells.rowSeparator.size() > 1)
            m_files.fail("row_separator", Tr::tr("This must be one character."));
        if (m_layout.isCollection && form.each.isEmpty())
            m_files.require("each");
        m_layout.isCollection = !form.each.isEmpty();
        const bool isPacked = m_files.has("script");
        for (const Section &layer : m_layers) {
            const Section &owner = m_game.has("layers") && !isPacked ? layer : m_files;
            form.layers.push_back(
                {placeIn(owner, "grid", isPacked ? "." : ""), placeIn(owner, "rows")});
            if (owner.has("grid") && owner.has("rows"))
                owner.fail("rows", Tr::tr("Give either \"grid\" or \"rows\"."));
        }
        for (const QString &text : m_files.texts("unread_places"))
            form.unreadPlaces.push_back(placeFrom(m_files, "unread_places", text));
        for (const Section &property : m_game.tables("properties", Table::Property))
            form.properties[property.text("id")] = placeIn(property, "at", property.text("id"));
    }

    void readSecondFile(const Section &records)
    {
        records.require("syntax");
        m_layout.secondFile = records.text("file");
        m_layout.second = {.syntax = syntaxIn(records),
                           .encoding = m_layout.encoding,
                           .each = placeIn(records, "each")};
        const auto sharesFolder = [](const QString &text) {
            const NamePattern pattern(text);
            return !pattern.isPlain() && pattern.ownFolderOf(text).isEmpty();
        };
        if (!isOrdinaryName(m_layout.secondFile) || m_layout.secondFile.contains(u'\\')
            || (!m_layout.secondFile.contains(u'*')
                && std::ranges::any_of(m_layout.patterns, sharesFolder)))
            records.fail(
                "file", Tr::tr("This must name a file beside each level's own, such as \"*.json\", "
                               "where * is the name of that file without its extension."));
        if (m_layout.isCollection == m_layout.second.each.isEmpty())
            records.fail("each", Tr::tr("Both files must hold many levels, or neither."));
    }

    /// Each key comes from the kind's own table, or else from `[records]`.
    tree::RecordForm formOf(const Section &kind, const QString &word) const
    {
        const std::optional<Section> own = kind.table("record", Table::Record);
        const auto owner = [&](const char *key) -> const Section & {
            return own && (own->has(key) || !m_usual) ? *own : *m_usual;
        };
        if (!own && !m_usual) {
            kind.fail("id",
                      Tr::tr("Nothing says where \"%1\" lies. Give a \"grid\" under [files], or "
                             "describe its [records].")
                          .arg(kind.text("id")));
            return {};
        }
        owner("at").require("at");
        const auto place = [&](const char *key, const QString &usual = {}) {
            return placeIn(owner(key), key, usual);
        };
        return {.word = word,
                .at = place("at"),
                .kind = place("kind"),
                .x = place("x", "x"),
                .y = place("y", "y"),
                .width = place("width"),
                .height = place("height"),
                .hasCorners = owner("corners").flag("corners"),
                .isCentred = owner("centred").flag("centred"),
                .scale = owner("scale").number("scale", 1, 65536, 1),
                .fresh = owner("new").text("new"),
                .unused = owner("unused").text("unused")};
    }

    void readOrigin(tree::TreeForm &form) const
    {
        const QStringList origin = m_usual->texts("origin");
        bool hasX = false;
        bool hasY = false;
        form.origin = {origin.value(0).toShort(&hasX), origin.value(1).toShort(&hasY)};
        if (m_usual->has("origin") && (origin.size() != 2 || !hasX || !hasY))
            m_usual->fail("origin", Tr::tr("This must be a column and a row, such as [1, 1]."));
        form.isYUpwards = m_usual->flag("y_up");
    }

    void readTileRecords(std::size_t layer, tree::TreeForm &form) const
    {
        const GridSpec &grid = m_schema.grids[layer];
        for (const Section &section : m_layers[layer].tables("tiles", Table::Tile)) {
            for (const TileKind &tile : grid.tiles) {
                if (tile.family != section.text("id") || tile.cell == grid.blank)
                    continue;
                tree::RecordForm &record =
                    form.records.emplace_back(formOf(section, grid.cellText(tile.cell)));
                record.layer = static_cast<GridIndex>(layer);
                record.cell = tile.cell;
                record.width = record.height = {};
            }
        }
    }

    void readRecords(tree::TreeForm &form)
    {
        if (m_usual)
            readOrigin(form);
        for (std::size_t layer = 0; layer < form.layers.size(); ++layer) {
            if (form.layers[layer].isEmpty())
                readTileRecords(layer, form);
        }
        for (const Section &entity : m_game.tables("entities", Table::Entity)) {
            if (entity.has("line") || (!m_usual && !entity.has("record")))
                continue;
            EntityKind &kind =
                *std::ranges::find(m_schema.entityKinds, entity.text("id"), &EntityKind::id);
            tree::RecordForm &record =
                form.records.emplace_back(formOf(entity, entity.texts("value").value(0, kind.id)));
            record.entityKind = kind.id;
            for (const Section &field : entity.tables("fields", Table::Property))
                record.fields[field.text("id")] = placeIn(field, "at", field.text("id"));
            if (!kind.size && !(record.width.isEmpty() && record.height.isEmpty()))
                kind.size = Extent();
            kind.fields.push_back(
                {.key = unnamedField, .name = Tr::tr("Other values"), .defaultValue = QString()});
        }
    }

    const Section &m_game;
    const Section &m_files;
    const std::vector<Section> &m_layers;
    Layout &m_layout;
    Schema &m_schema;
    std::optional<Section> m_usual;
};

} // namespace

void readPlaces(const Section &game, const Section &files, const std::vector<Section> &layers,
                Description &description)
{
    PlaceReader(game, files, layers, description).read();
}

} // namespace tw::described
