#include "io/codec/rows/rowsspec.h"
#include "io/codec/rows/zeropadding.h"
#include "io/formats/described/description.h"
#include "io/formats/described/toml/fieldreader.h"
#include "io/formats/described/toml/placereader.h"
#include "io/formats/described/toml/playreader.h"
#include "io/formats/described/toml/terrainreader.h"
#include "io/formats/described/toml/tilereader.h"
#include "model/base/limits.h"
#include "model/base/spelling.h"
#include "model/base/tr.h"
#include "model/games/catalogue.h"
#include "model/games/described/repairs.h"

#include <QDir>
#include <QStringDecoder>

namespace tw::described {

namespace {

constexpr int largestNumber = std::numeric_limits<int>::max();

constexpr qsizetype longestTemplate = 4096;

class GameReader
{
public:
    GameReader(const Section &game, const FileFetcher &fetch)
        : m_game(game), m_looks(game, fetch, m_description)
    {}

    Description read()
    {
        readNames();
        m_game.require("files");
        const std::optional<Section> files = m_game.table("files", Table::Files);
        if (!files)
            return {};
        readLayout(*files);
        readLayers(*files);
        for (const Section &property : m_game.tables("properties", Table::Property))
            addProperty(property);
        for (const Section &marker : m_game.tables("markers", Table::Marker))
            readMarker(marker);
        for (const Section &entity : m_game.tables("entities", Table::Entity))
            readEntity(entity);
        requireKnownKinds(m_game, m_info.schema);
        if (m_game.hasFailed())
            return {};
        readPlaces(m_game, *files, m_tileOwners, m_description);
        settleHeader(*files);
        m_looks.readScenery(m_info.schema);
        readCounts();
        readTerrains(m_game, m_info.schema);
        if (const std::optional<Section> checks = m_game.table("checks", Table::Checks))
            readChecks(*checks);
        settleSize(*files);
        m_info.liesInOtherText = m_layout.tree && m_layout.secondFile.isEmpty();
        readPlay(m_game, m_description);
        return m_description;
    }

private:
    void readNames()
    {
        m_info.id = m_game.id("id");
        m_info.name = m_game.text("name", nameFor(m_info.id));
        m_info.summary = m_game.text("summary");
        m_info.needsBorder = m_info.sharesLevelSize = true;
        if (isReservedId(m_info.id))
            m_game.fail(
                "id",
                Tr::tr("Tilewright uses the id \"%1\" itself. Choose another.").arg(m_info.id));
        if (m_game.has("rules") && m_looks.file(m_game, "rules"))
            m_description.rulesFile = QDir::cleanPath(m_game.text("rules").replace(u'\\', u'/'));
    }

    void readLayout(const Section &files)
    {
        files.require("cells");
        files.require("levels");
        m_layout.coding = static_cast<CellCoding>(
            files.choice("cells", QStringList(codingNames.begin(), codingNames.end())).value_or(0));
        for (QString pattern : files.texts("levels")) {
            m_layout.patterns.append(QDir::cleanPath(pattern.replace(u'\\', u'/')));
            if (!staysInside(m_layout.patterns.last()) || pattern.contains(u':'))
                files.fail("levels",
                           Tr::tr("\"%1\" is not inside the description's folder.").arg(pattern));
        }
        if (m_layout.patterns.isEmpty())
            files.fail("levels", Tr::tr("The key \"%1\" is missing.").arg("levels"));
        m_layout.exceptions = files.texts("except");
        m_layout.firstNumber = files.number("first", 0, 1'000'000, 1);
        m_layout.isCollection = files.flag("collection");
        m_layout.isRagged = files.flag("ragged");
        m_layout.hasRemarks = files.flag("remarks", m_layout.isCollection);
        m_layout.comment = files.texts("comment").value(0);
        m_layout.otherComments = files.texts("comment").mid(1);
        m_layout.header = files.texts("header");
        m_layout.footer = files.texts("footer");
        m_layout.separator = files.text("separator");
        const QString mark = m_layout.separator.trimmed();
        if (mark.size() > 1 || (!mark.isEmpty() && !QStringView(u",;|").contains(mark))
            || m_layout.separator.contains(u'\n') || m_layout.separator.contains(u'\r'))
            files.fail("separator", Tr::tr("The separator must be a comma, a semicolon, a bar, a "
                                           "space or a tab (\"\\t\")."));
        readSpelling(files);
        readScript(files);
        for (const char *key : {"collection", "ragged", "remarks", "comment", "header", "footer",
                                "separator", "encoding"}) {
            if (m_layout.coding == CellCoding::Pixel && files.has(key))
                files.fail(key,
                           Tr::tr("The key \"%1\" is only for levels that are text.").arg(key));
        }
    }

    void readScript(const Section &files)
    {
        m_isRows = !files.has("syntax") && !files.has("script");
        if (!files.has("script"))
            return;
        m_layout.scriptFile = files.text("script");
        if (const std::optional<Blob> script = m_looks.file(files, "script"))
            m_layout.script = *script->read();
        else if (!m_description.warnings.empty())
            files.fail("script", m_description.warnings.back().message);
    }

    void readSpelling(const Section &files)
    {
        m_layout.encoding = files.text("encoding").toUtf8();
        if (files.has("encoding") && !QStringDecoder(m_layout.encoding.constData()).isValid())
            files.fail("encoding",
                       Tr::tr("\"%1\" is not an encoding that is known here. Try a name "
                              "such as \"ISO-8859-1\" or \"windows-1251\".")
                           .arg(files.text("encoding")));
        m_layout.digits = files.number("digits", 1, rows::ZeroPadding::mostDigits, 0);
        if (files.has("digits") && m_layout.coding != CellCoding::Number)
            files.fail("digits", Tr::tr("The key \"digits\" is only for cells that are numbers."));
        m_layout.hasRunLengths = files.flag("run_lengths");
        if (m_layout.hasRunLengths
            && (m_layout.coding != CellCoding::Character || !m_layout.isRagged
                || !m_layout.separator.isEmpty()))
            files.fail("run_lengths", Tr::tr("The key \"run_lengths\" is only for ragged rows of "
                                             "characters with no separator."));
    }

    void readLayers(const Section &files)
    {
        std::vector<Section> layers = m_game.tables("layers", Table::Layer);
        if (!layers.empty() && m_game.has("tiles"))
            m_game.fail(
                "tiles",
                Tr::tr("Where there are layers, each has its own tiles: write [[layers.tiles]]."));
        if (std::ssize(layers) > limits::layersPerGame)
            m_game.fail(
                "layers",
                Tr::tr("There are too many layers: the limit is %1.").arg(limits::layersPerGame));
        LayerTraits traits;
        if (const std::optional<Section> alpha = files.table("alpha", Table::Field))
            traits.alpha = readField(*alpha, Channel::Transparency);
        if (traits.alpha && (m_layout.coding != CellCoding::Pixel || layers.size() > 1))
            files.fail("alpha", Tr::tr("The key \"alpha\" is only for pictures of one layer."));
        m_info.schema.isLayered = layers.size() > 1;
        m_description.hasLayerTables = !layers.empty();
        m_tileOwners = layers.empty() ? std::vector{m_game} : layers;
        for (const Section &layer : m_tileOwners) {
            GridSpec grid{.id = layers.empty() ? "tiles" : layer.id("id"),
                          .coding = m_layout.coding};
            grid.name = layers.empty() ? Tr::tr("Tiles") : layer.text("name", nameFor(grid.id));
            if (std::ranges::count(m_info.schema.grids, grid.id, &GridSpec::id) > 0)
                layer.fail("id", Tr::tr("Another layer has the id \"%1\" already.").arg(grid.id));
            m_layout.headings.append(layer.text("heading").trimmed());
            readChannel(layer);
            traits.isChannel = !m_layout.channels.empty();
            grid.coding = traits.isChannel ? CellCoding::Number : grid.coding;
            if (m_game.hasFailed())
                return;
            readTiles(layer, traits, m_looks, grid);
            m_info.schema.grids.push_back(std::move(grid));
        }
    }

    void readChannel(const Section &layer)
    {
        const auto index = layer.choice("channel", {"red", "green", "blue", "alpha"});
        const bool isPicture = m_layout.coding == CellCoding::Pixel;
        if (isPicture && m_info.schema.isLayered)
            layer.require("channel");
        if (!isPicture && m_isRows && m_layout.headings.size() > 1
            && m_layout.headings.last().isEmpty())
            layer.fail("heading", Tr::tr("The key \"%1\" is missing.").arg("heading"));
        if (!index)
            return;
        const Channel channel =
            std::array{Channel::Red, Channel::Green, Channel::Blue, Channel::Transparency}[*index];
        if (!isPicture || std::ranges::count(m_layout.channels, channel) > 0)
            layer.fail("channel",
                       Tr::tr("A channel can hold one layer, and only pictures have channels."));
        m_layout.channels.push_back(channel);
    }

    void addProperty(const Section &property)
    {
        const FieldSpec spec = readProperty(property);
        if (m_isRows)
            requireInHeader(property, spec.key);
        else if (m_info.schema.property(spec.key))
            property.fail("id", Tr::tr("The id \"%1\" is taken. Choose another.").arg(spec.key));
        m_info.schema.properties.push_back(spec);
    }

    void readMarker(const Section &marker)
    {
        EntityKind kind = readEntityKind(marker, Role::Start, m_looks);
        kind.isUnique = true;
        m_layout.markerScales[kind.id] = marker.number("scale", 1, 65536, 1);
        requireInHeader(marker, kind.id + ".x");
        requireInHeader(marker, kind.id + ".y");
        for (const FieldSpec &field : kind.fields)
            m_headerNames.append(kind.id + u'.' + field.key);
        m_info.schema.entityKinds.push_back(kind);
    }

    void readEntity(const Section &entity)
    {
        const EntityKind &kind =
            m_info.schema.entityKinds.emplace_back(readFreeEntityKind(entity, m_looks));
        if (!entity.has("line"))
            return;
        const QString line = m_layout.entityLines[kind.id] = entity.text("line");
        if (m_layout.coding == CellCoding::Pixel)
            entity.fail("line",
                        Tr::tr("The key \"%1\" is only for levels that are text.").arg("line"));
        if (m_layout.isCollection && m_layout.isComment(line))
            entity.fail(
                "line",
                Tr::tr(
                    "In a collection, a comment may be a title, so this cannot begin like one."));
        QStringList known;
        for (const auto &value : rows::lineValuesOf(Entity::of(kind), kind))
            known.append(value.first);
        QStringList names = rows::LineTemplate::namesIn({line});
        for (const QString &name : std::as_const(names)) {
            if (!known.contains(name))
                entity.fail("line",
                            Tr::tr("Nothing is called {%1}. %2").arg(name, adviceFor(name, known)));
        }
        if (line.size() > longestTemplate || countLineEnds(line) > 0 || !names.contains("x")
            || !names.contains("y") || names.removeDuplicates() > 0
            || !rows::LineTemplate({line}, {}).hasFixedText())
            entity.fail("line",
                        Tr::tr("This must be one line with a word of its own, with {x} and {y}, "
                               "and with no name twice, such as \"chest {x} {y} {gold}\"."));
        if (std::ranges::count(m_layout.entityLines, line,
                               [](const auto &each) { return each.second; })
            > 1)
            entity.fail("line", Tr::tr("Another entity has this line already."));
    }

    void requireInHeader(const Section &owner, const QString &name)
    {
        if (!rows::LineTemplate::namesIn(m_layout.header).contains(name)
            || m_headerNames.contains(name))
            owner.fail("id",
                       Tr::tr("The header must have {%1}, and nothing else may have that name.")
                           .arg(name));
        m_headerNames.append(name);
    }

    /// A name in braces that nothing else explains is a text.
    void settleHeader(const Section &files)
    {
        for (const QString &name : rows::LineTemplate::namesIn(m_layout.header)) {
            if (m_headerNames.contains(name))
                continue;
            if (name.contains(u'.') || isMisspelling(name.toLower(), "width")
                || isMisspelling(name.toLower(), "height"))
                files.fail(
                    "header",
                    Tr::tr("Nothing is called {%1}. %2").arg(name, adviceFor(name, m_headerNames)));
            m_info.schema.properties.push_back(
                {.key = name, .name = nameFor(name), .defaultValue = QString()});
            m_headerNames.append(name);
        }
        if (const QString all = m_layout.header.join(u' ');
            all.contains(u'\n') || all.contains(u'\r') || all.size() > longestTemplate)
            files.fail(
                "header",
                Tr::tr(
                    "The header is a short list of lines, such as [\"width {width}\", \"map\"]."));
    }

    QString family(const Section &owner, const char *key, const QString &typed) const
    {
        QStringList families;
        for (const GridSpec &grid : m_info.schema.grids)
            std::ranges::transform(grid.tiles, std::back_inserter(families), &TileKind::family);
        families.removeDuplicates();
        if (!families.contains(typed))
            owner.fail(
                key, Tr::tr("There is no tile \"%1\". %2").arg(typed, adviceFor(typed, families)));
        return typed;
    }

    void readCount(const Section &tile)
    {
        CountRule rule{tile.text("id")};
        if (const auto range =
                tile.node("count")->is_table() ? tile.table("count", Table::Count) : std::nullopt) {
            rule.least = range->number("min", 0, largestNumber, 0);
            if (range->has("max"))
                rule.most = range->number("max", static_cast<int>(rule.least), largestNumber, 0);
            if (range->has("same_as"))
                rule.sameAs = family(*range, "same_as", range->text("same_as"));
        } else {
            rule.most = rule.least = tile.number("count", 0, largestNumber, 0);
        }
        m_description.requirements.counts.push_back(rule);
    }

    void readCounts()
    {
        for (const Section &owner : m_tileOwners) {
            for (const Section &tile : owner.tables("tiles", Table::Tile)) {
                if (tile.has("count"))
                    readCount(tile);
                if (roleOf(tile, Role::Mark) == Role::Start && !tile.has("stack")
                    && (!tile.has("count") || m_description.requirements.counts.back().most != 1))
                    m_info.schema.allowsSeveralStarts = true;
            }
        }
    }

    void readChecks(const Section &checks)
    {
        Requirements &requirements = m_description.requirements;
        for (const QString &typed : checks.texts("reachable"))
            requirements.reachable.append(family(checks, "reachable", typed));
        if (checks.flag("closed"))
            requirements.closure = m_layout.isRagged ? Closure::AroundStart : Closure::Border;
        requirements.smallest = checks.size("min_size", limits::cellsPerSide).value_or(Size{1, 1});
        requirements.largest = checks.size("max_size", limits::cellsPerSide);
        if (checks.choice("unknown", {"warning", "error"}) == 0)
            requirements.unknownValues = Severity::Warning;
    }

    void settleSize(const Section &files)
    {
        Requirements &requirements = m_description.requirements;
        const std::optional<Size> fixed = files.size("size", limits::cellsPerSide);
        if (fixed)
            requirements.largest = requirements.smallest = *fixed;
        for (const auto &[side, length] : {std::pair(&tree::TreeForm::width, &Size::width),
                                           {&tree::TreeForm::height, &Size::height}}) {
            if (const std::optional<int> cells =
                    m_layout.tree ? (*m_layout.tree.*side).fixed : std::nullopt) {
                requirements.largest =
                    requirements.largest.value_or(Size{limits::cellsPerSide, limits::cellsPerSide});
                *requirements.largest.*length = requirements.smallest.*length = *cells;
            }
        }
        for (GridSpec &grid : m_info.schema.grids) {
            grid.isResizable = !fixed;
            grid.holdsAnySize = true;
            grid.defaultSize = allowedSize({20, 15}, requirements);
        }
    }

    const Section &m_game;
    Description m_description;
    GameInfo &m_info = m_description.info;
    Layout &m_layout = m_description.layout;
    LookReader m_looks;
    bool m_isRows = true;              ///< Or pictures: they lie in no code and are not packed.
    std::vector<Section> m_tileOwners; ///< The layers, or the game if it has none.
    QStringList m_headerNames{"width", "height"};
};

} // namespace

bool isReservedId(const QString &id)
{
    return std::ranges::count(allGames(), id, &Game::id) > 0
           || QStringList{"tiled", "picture", "dlv", "tmx", "tmj", "zip"}.contains(id);
}

Result<std::vector<Description>> readDescriptions(const QByteArray &bytes, const FileFetcher &fetch)
{
    constexpr std::size_t mostGames = 16;
    if (bytes.size() > limits::descriptionBytes)
        return Blob(bytes).read(limits::descriptionBytes).error();
    const Result<toml::table> table = parseToml(bytes);
    if (!table)
        return table.error();
    if (const toml::node *version = table->get("format");
        version && version->value_or(0) != descriptionVersion) {
        const QString cause =
            version->value_or(0) > descriptionVersion
                ? Tr::tr("This Tilewright reads descriptions with format = %1. A newer one may "
                         "open it.")
                : Tr::tr("\"format\" must be a whole number without quotes. Write format = %1.");
        return Error{.line = static_cast<int>(version->source().begin.line),
                     .cause = cause.arg(descriptionVersion)};
    }
    std::optional<Error> fault;
    const Section top(*table, Table::Game, fault);
    const bool hasSeveral = top.has("games");
    const std::vector<Section> games =
        hasSeveral ? top.tables("games", Table::Game) : std::vector{top};
    if (hasSeveral
        && (games.empty() || games.size() > mostGames
            || table->size() > (top.has("format") ? 2U : 1U)))
        top.fail(
            "games",
            Tr::tr(
                "A file with [[games]] has from 1 to %1 of them, and beside them only \"format\".")
                .arg(mostGames));
    std::vector<Description> descriptions;
    for (const Section &game : games) {
        if (fault)
            break;
        Description description = GameReader(game, fetch).read();
        if (std::ranges::count(descriptions, description.info.id,
                               [](const Description &other) { return other.info.id; })
            > 0)
            game.fail("id",
                      Tr::tr("Another game has the id \"%1\" already.").arg(description.info.id));
        description.files[descriptionName] = Blob(bytes);
        if (hasSeveral)
            description.index = static_cast<int>(descriptions.size());
        descriptions.push_back(std::move(description));
    }
    return fault ? Result<std::vector<Description>>(*fault) : descriptions;
}

} // namespace tw::described
