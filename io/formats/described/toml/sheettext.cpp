#include "io/formats/described/sheettext.h"

#include "io/formats/described/toml/picturekeys.h"
#include "model/base/limits.h"
#include "model/base/tr.h"
#include "model/schema/figure.h"

#include <QDir>

namespace tw::described {

namespace {

std::optional<SheetSpec> sheetOf(const toml::table &table)
{
    constexpr int most = largestSheet;
    if (!table.contains("file") || !table.contains("size") || table.contains("rect"))
        return {};
    std::optional<Error> fault;
    const Section keys(table, Table::Picture, fault);
    SheetSpec sheet{QDir::cleanPath(keys.text("file").replace(u'\\', u'/')),
                    {keys.size("size", most).value_or(Size()), keys.number("margin", 0, most, 0),
                     keys.number("spacing", 0, most, 0)}};
    if (table["transparent"].is_string())
        sheet.transparent = colourIn(keys, "transparent");
    if (keys.has("columns"))
        sheet.columns = keys.number("columns", 1, most, 1);
    return fault ? std::nullopt : std::optional(sheet);
}

void collectSheets(const toml::node &node, TablePath &path, std::vector<NamedSheet> &sheets)
{
    const auto enter = [&](const TablePath::value_type &step, const toml::node &part) {
        path.push_back(step);
        collectSheets(part, path, sheets);
        path.pop_back();
    };
    if (const toml::table *table = node.as_table()) {
        if (const std::optional<SheetSpec> sheet = sheetOf(*table))
            sheets.push_back({path, *sheet});
        for (const auto &[key, value] : *table)
            enter(QString::fromUtf8(key.data(), static_cast<qsizetype>(key.length())), value);
    } else if (const toml::array *list = node.as_array()) {
        for (int i = 0; const toml::node &item : *list)
            enter(i++, item);
    }
}

QString sizeInToml(Size size)
{
    return size.width == size.height ? QString::number(size.width)
                                     : QString("[%1, %2]").arg(size.width).arg(size.height);
}

/// A key that is at its default has no value.
std::vector<std::pair<QString, std::optional<QString>>> keysOfSheet(const SheetSpec &sheet)
{
    const auto unlessZero = [](int number) {
        return number == 0 ? std::nullopt : std::optional(QString::number(number));
    };

    const GridSpec colours{.coding = CellCoding::Pixel};
    return {{"file", tomlText(sheet.file)},
            {"size", sizeInToml(sheet.cut.size)},
            {"margin", unlessZero(sheet.cut.margin)},
            {"spacing", unlessZero(sheet.cut.spacing)},
            {"columns", unlessZero(sheet.columns.value_or(0))},
            {"transparent", sheet.transparent ? std::optional(tomlText(
                                                    colours.cellText(cellOf(*sheet.transparent))))
                                              : std::nullopt}};
}

/// Whether the game's `[sheet]` can be made `wanted` without changing anything but that layer.
bool isOwnSheetFree(const QString &text, const Description &game, GridIndex layer,
                    const SheetSpec &wanted)
{
    TablePath path = pathOfGame(game.index);
    path.emplace_back(QString("sheet"));
    const std::vector<NamedSheet> sheets = sheetsIn(text);
    const auto own = std::ranges::find(sheets, path, &NamedSheet::table);
    if (own == sheets.end() || own->spec == wanted)
        return true;
    const auto file = game.files.find(own->spec.file);
    const auto usesIt = [&](const auto &kind) {
        return file == game.files.end()
               || (kind.look.picture
                   && kind.look.picture->chief().image.identity() == file->second.identity());
    };
    const Schema &schema = game.info.schema;
    return std::ranges::none_of(schema.entityKinds, usesIt)
           && std::ranges::none_of(schema.gridIndices(), [&](GridIndex other) {
                  return other != layer && std::ranges::any_of(schema.grid(other).tiles, usesIt);
              });
}

/// Gives the tiles of one layer the pictures of their values.
class PictureWriter
{
public:
    PictureWriter(const Description &game, GridIndex layer)
        : m_grid(game.info.schema.grid(layer)), m_list(pathOfGame(game.index)),
          m_highest(game.layout.channels.empty() ? std::numeric_limits<int>::max() : 255)
    {
        if (game.hasLayerTables)
            m_list.insert(m_list.end(), {QString("layers"), static_cast<int>(layer)});
        m_list.emplace_back(QString("tiles"));
        for (const TileKind &tile : m_grid.tiles) {
            if (m_families.empty() || m_families.back().front()->family != tile.family)
                m_families.emplace_back();
            m_families.back().push_back(&tile);
            m_ids.insert({tile.id, tile.family});
        }
    }

    /// `pictures` are spelt as TOML. A tile whose value has none loses a picture that is `stale`.
    QString withPictures(const QString &text, const std::map<int, QString> &pictures,
                         const std::function<bool(const TileKind &)> &isStale) const
    {
        std::map<int, std::optional<QString>> changes;
        for (int i = 0; const std::vector<const TileKind *> &family : m_families) {
            const std::int64_t first = numberIn(family.front()->cell);
            // The tiles of a range take one picture after another, so it must have no gaps.
            const bool isRun = numberIn(family.back()->cell) - first + 1 == std::ssize(family);
            if (const auto own = pictures.find(static_cast<int>(first));
                isRun && own != pictures.end())
                changes[i] = own->second;
            else if (isStale(*family.front()))
                changes[i] = std::nullopt;
            ++i;
        }
        return withKeyInEach(text, m_list, "picture", changes);
    }

    /// For those of the values that are no tile. Up to `longestRun` in a row share a table.
    QString withNewTiles(const QString &text, const std::map<int, QString> &pictures,
                         int longestRun) const
    {
        std::vector<std::pair<int, int>> runs;
        std::ptrdiff_t room = limits::tilesPerGame - std::ssize(m_grid.tiles);
        for (const auto &[value, picture] : pictures) {
            if (value < 0 || value > m_highest || m_grid.tileOf(cellOfNumber(value)) || room-- <= 0)
                continue;
            if (runs.empty() || runs.back().second != value - 1
                || value - runs.back().first == longestRun)
                runs.emplace_back(value, value);
            runs.back().second = value;
        }
        std::map<int, std::vector<KeyValues>> tables;
        for (const auto &[first, last] : runs) {
            const bool isOne = first == last;
            QString id = QString(isOne ? "tile-%1" : "from-%1").arg(first);
            while (m_ids.contains(id))
                id += u'_';
            tables[placeBefore(first)].push_back(
                {{"id", tomlText(id)},
                 {"name",
                  tomlText(Tr::tr("Tile %1").arg(isOne ? QString::number(first) : "").trimmed())},
                 {"value",
                  isOne ? QString::number(first) : QString("\"%1..%2\"").arg(first).arg(last)},
                 {"picture", pictures.at(first)}});
        }
        return withTablesAdded(text, m_list, tables);
    }

private:
    /// The table that one of this value follows, so that as much of the list as ends in the order
    /// of the values stays so. The first table stays the first.
    int placeBefore(std::int64_t value) const
    {
        const auto valueAt = [&](int place) { return numberIn(m_families[place].front()->cell); };
        int place = static_cast<int>(m_families.size()) - 1;
        for (std::int64_t next = std::numeric_limits<std::int64_t>::max();
             place > 0 && value < valueAt(place) && valueAt(place) < next;)
            next = valueAt(place--);
        return place;
    }

    const GridSpec &m_grid;
    TablePath m_list;
    int m_highest;
    std::vector<std::vector<const TileKind *>> m_families; ///< One for each table of the list.
    std::set<QString> m_ids;
};

} // namespace

std::vector<NamedSheet> sheetsIn(const QString &text)
{
    std::vector<NamedSheet> sheets;
    TablePath path;
    if (const Result<toml::table> top = parseToml(text.toUtf8()))
        collectSheets(*top, path, sheets);
    return sheets;
}

QString pictureText(const SheetSpec &sheet, int index)
{
    KeyValues keys;
    for (const auto &[key, value] : keysOfSheet(sheet)) {
        if (value)
            keys.emplace_back(key, *value);
    }
    keys.emplace_back("index", QString::number(index));
    return inlineTable(keys);
}

QString withSheetNumbered(const QString &text, const Description &game, GridIndex layer,
                          const SheetSpec &sheet, const QImage &image, int firstValue)
{
    constexpr int longestRange = 256;
    constexpr std::int64_t mostNumbered = 65'536;
    const bool isOwn = isOwnSheetFree(text, game, layer, sheet);
    const Size places = sheet.cut.placesIn({image.width(), image.height()});
    std::map<int, QString> pictures;
    std::map<int, QString> drawn;
    for (int index = 0; index < std::min(places.area(), mostNumbered); ++index) {
        const QString picture = isOwn ? QString::number(index) : pictureText(sheet, index);
        pictures[firstValue + index] = picture;
        if (!isBlankPart(image, sheet.cut.partAt({index % places.width, index / places.width})))
            drawn[firstValue + index] = picture;
    }
    // What an earlier numbering gave a value that now has no picture lies on the same sheet as the
    // pictures of the other tiles.
    std::set<BlobId> replaced;
    for (const TileKind &tile : game.info.schema.grid(layer).tiles) {
        if (tile.look.picture && tile.look.picture->chief().part
            && pictures.contains(static_cast<int>(numberIn(tile.cell))))
            replaced.insert(tile.look.picture->chief().image.identity());
    }
    const PictureWriter writer(game, layer);
    QString next = writer.withPictures(text, pictures, [&](const TileKind &tile) {
        return tile.look.picture && replaced.contains(tile.look.picture->chief().image.identity());
    });
    next = writer.withNewTiles(next, drawn, longestRange);
    TablePath path = pathOfGame(game.index);
    if (const Size size = sheet.cut.size; layer == GridIndex::Main && size.width != size.height)
        next = withKey(next, path, "cell_size", sizeInToml(size));
    if (!isOwn)
        return next;

    next = withTable(next, path, "sheet");
    path.emplace_back(QString("sheet"));
    for (const auto &[key, value] : keysOfSheet(sheet))
        next = withKey(next, path, key, value);
    return next;
}

QString withPictureFiles(const QString &text, const Description &game, GridIndex layer,
                         const std::map<int, QString> &files)
{
    std::map<int, QString> pictures;
    for (const auto &[value, file] : files)
        pictures[value] = tomlText(file);
    const PictureWriter writer(game, layer);
    return writer.withNewTiles(
        writer.withPictures(text, pictures, [](const TileKind &) { return false; }), pictures, 1);
}

bool isBlankPart(const QImage &sheet, Rect part)
{
    for (int y = part.top(); y < part.bottom(); ++y) {
        for (int x = part.left(); x < part.right(); ++x) {
            if (qAlpha(sheet.pixel(x, y)) != 0)
                return false;
        }
    }
    return true;
}

} // namespace tw::described
