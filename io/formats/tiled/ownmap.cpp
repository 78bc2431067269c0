#include "io/formats/tiled/ownmap.h"

#include "io/formats/tiled/entityobjects.h"
#include "io/formats/tiled/fields.h"
#include "io/games/games.h"
#include "io/image/picture.h"
#include "model/base/limits.h"
#include "model/base/memo.h"
#include "model/base/tr.h"
#include "model/convert/layeredmap.h"
#include "model/games/catalogue.h"

namespace tw::tiled {
namespace {

constexpr std::size_t mostEntities = 100'000;

/// What painting a gid on a grid does.
struct Meaning
{
    enum class Kind : std::uint8_t { Nothing, Tile, Entity, Unknown };

    Kind kind = Kind::Nothing;
    Cell cell{};
};

class LevelReader
{
public:
    LevelReader(const Map &map, const Game &game)
        : m_map(map), m_game(game), m_unread(map.properties), m_losses(map.losses)
    {
        m_unread.erase(gameProperty);
        m_unread.erase(descriptionProperty);
    }

    Result<Loaded> read()
    {
        m_level = m_game.emptyLevel(
            Size{takeNumber(widthProperty, 1, limits::cellsPerSide).value_or(m_map.size.width),
                 takeNumber(heightProperty, 1, limits::cellsPerSide).value_or(m_map.size.height)});
        if (m_game.grid().holdsAnySize
            && requireLevelSize(m_map.size.width,
                                m_map.size.height)) { // a wrong size is for its checks to find
            for (std::size_t i = 0; i < m_level.grids.size(); ++i)
                m_level.grids[i] = Grid(m_map.size, m_game.schema().grids[i].blank);
        }
        m_areas = areasOf(m_level);
        const std::optional<int> playCount = takeNumber(
            playCountProperty, std::numeric_limits<int>::min(), std::numeric_limits<int>::max());
        readProperties();
        if (const Status read = readLayers(); !read)
            return read.error();
        if (m_fault)
            return m_fault->in(m_map.file);
        if (const Status read = readObjects(); !read)
            return read.error().in(m_map.file);
        readNotes();
        for (const auto &entry : m_unread)
            m_losses.push_back({.what = Tr::tr("the property %1").arg(entry.first)});
        m_outside.report(m_losses, Loss::Kind::Dropped, Tr::tr("tiles outside the level"));
        m_unknown.report(m_losses, Loss::Kind::Changed,
                         Tr::tr("tiles that %1 does not have become solid").arg(m_game.name()));
        Loaded loaded{.bank = Bank::of(std::move(m_level)), .losses = m_losses};
        loaded.bank.playCount = playCount;
        return loaded;
    }

private:
    void refuse(const QString &name, const Property &property)
    {
        m_fault = m_fault.value_or(badProperty(name, property));
    }

    std::optional<int> takeNumber(const QString &name, int least, int most)
    {
        respellProperty(m_unread, name);
        const auto taken = m_unread.extract(name);
        if (!taken)
            return {};
        const std::optional<int> number = wholeNumberIn(taken.mapped());
        if (number && *number >= least && *number <= most)
            return number;
        refuse(name, taken.mapped());
        return {};
    }

    void readProperties()
    {
        for (const FieldSpec &spec : m_game.schema().properties) {
            respellProperty(m_unread, spec.key);
            const auto taken = m_unread.extract(spec.key);
            if (!taken)
                continue;
            if (const auto value = valueIn(taken.mapped(), spec.defaultValue))
                m_level.properties[spec.key] = *value;
            else
                refuse(spec.key, taken.mapped());
        }
    }

    /// They go into a file of the game's own, which then travels with the level.
    void readNotes()
    {
        if (!gameFilesOf(m_game).takesOtherText || !m_unread.contains(notesProperty))
            return;
        const QStringList notes =
            m_unread.extract(notesProperty).mapped().value.split(u'\n', Qt::SkipEmptyParts);
        m_level.origin = std::make_shared<const Origin>(Origin{.otherText = notes});
        m_level.origin = std::make_shared<const Origin>(gameFilesOf(m_game).codec->review(m_level));
    }

    /// A tile says its cell; one that a designer has added may just have the type of a tile.
    std::optional<Cell> cellOn(const GridSpec &spec, const Tile &tile) const
    {
        const auto bits = tile.properties.find(cellProperty);
        const auto grid = tile.properties.find(gridProperty);
        if (bits == tile.properties.end() || grid == tile.properties.end()) {
            const auto kind = std::ranges::find(spec.tiles, tile.kind, &TileKind::id);
            return kind == spec.tiles.end() ? std::nullopt : std::optional(kind->cell);
        }
        bool isNumber = false;
        const Cell cell{bits->second.value.toUInt(&isNumber, 16)};
        const std::vector<GridSpec> &grids = m_game.schema().grids;
        const auto home = std::ranges::find(grids, grid->second.value, &GridSpec::id);
        if (!isNumber || home == grids.end())
            return {};
        if (home->id == spec.id)
            return cell;
        return cell == home->blank ? spec.blank : spec.solid;
    }

    /// A tile goes to its own layer, whichever one it was painted on in Tiled.
    GridIndex homeOf(const Tile *tile) const
    {
        const std::vector<GridSpec> &grids = m_game.schema().grids;
        const auto home =
            tile && tile->properties.contains(gridProperty)
                ? std::ranges::find(grids, tile->properties.at(gridProperty).value, &GridSpec::id)
                : grids.end();
        return home == grids.end() ? GridIndex::Main : static_cast<GridIndex>(home - grids.begin());
    }

    Meaning meaningOf(const Tile *tile, const std::vector<Transform> &transforms,
                      GridIndex grid) const
    {
        if (m_game.schema().isLayered && homeOf(tile) != grid)
            return {};
        std::optional<Cell> cell = tile ? cellOn(m_game.grid(grid), *tile) : std::nullopt;
        if (!cell && tile && m_game.entityKind(tile->kind))
            return {Meaning::Kind::Entity};
        if (!cell)
            return {Meaning::Kind::Unknown, m_game.grid(grid).solid};
        for (const Transform transform : transforms)
            cell = m_game.schema().transformed(*cell, grid, transform);
        return {Meaning::Kind::Tile, *cell};
    }

    auto meaningsOn(GridIndex grid) const
    {
        return Memo([this, grid](Gid gid) {
            if (withoutFlags(gid) == 0)
                return Meaning{};
            return meaningOf(m_map.tilesets.find(gid).tile(), transformsOf(flipsIn(gid)), grid);
        });
    }

    /// Hidden layers count too: designers hide one to work on another.
    Status readLayers()
    {
        std::vector<decltype(meaningsOn({}))> meanings;
        for (std::size_t i = 0; i < m_areas.size(); ++i)
            meanings.push_back(meaningsOn(static_cast<GridIndex>(i)));
        const auto paintRow = [&](Point start, std::span<const Gid> gids) {
            const Rect row{start, {static_cast<int>(gids.size()), 1}};
            int done = 0;
            for (std::size_t i = 0; i < m_areas.size(); ++i) {
                const Rect part = row.intersected(m_areas[i]);
                if (part.isEmpty())
                    continue;
                const int first = part.left() - start.x;
                dropTiles(start + Point{done, 0}, gids.subspan(done, std::max(0, first - done)));
                paint(i, part.origin, gids.subspan(first, part.size.width), meanings[i]);
                done = first + part.size.width;
            }
            dropTiles(start + Point{done, 0}, gids.subspan(done));
        };
        for (const Layer &layer : m_map.layers) {
            if (const Status read = m_map.forEachRow(layer, m_outside, paintRow); !read)
                return read;
        }
        return Done{};
    }

    void dropTiles(Point at, std::span<const Gid> gids)
    {
        for (const Gid gid : gids) {
            if (withoutFlags(gid) != 0)
                m_outside.add(at);
            ++at.x;
        }
    }

    void paint(std::size_t grid, Point start, std::span<const Gid> gids, auto &meanings)
    {
        const Point inGrid = start - m_areas[grid].origin;
        m_row.resize(gids.size());
        Cell *const cells = m_row.data();
        for (std::size_t i = 0; i < gids.size(); ++i) {
            const Meaning meaning = meanings(gids[i]);
            cells[i] = meaning.cell;
            if (meaning.kind != Meaning::Kind::Tile) [[unlikely]] {
                const Point step{static_cast<int>(i), 0};
                if (meaning.kind != Meaning::Kind::Unknown)
                    cells[i] = m_level.grids[grid].at(inGrid + step);
                if (meaning.kind != Meaning::Kind::Nothing)
                    paintOdd(meaning, gids[i], start + step);
            }
        }
        m_level.grids[grid].writeRow(inGrid, m_row);
    }

    void paintOdd(Meaning meaning, Gid gid, Point at)
    {
        if (meaning.kind == Meaning::Kind::Unknown) {
            m_unknown.add(at);
        } else if (m_objects.size() < mostEntities) {
            const TileId tile = m_map.tilesets.find(gid);
            m_objects.push_back({.kind = tile.tile()->kind,
                                 .tile = tile,
                                 .flips = flipsIn(gid),
                                 .middle = {at.x + 0.5, at.y + 0.5}});
        } else if (!m_fault) {
            m_fault = Error{
                .cause = Tr::tr("There are too many entities: the limit is %1.").arg(mostEntities)};
        }
    }

    Status readObjects()
    {
        m_objects.insert(m_objects.end(), m_map.objects.begin(), m_map.objects.end());
        Result<ObjectEntities> found =
            entitiesAmong(std::move(m_objects), *m_level.schema, m_losses);
        if (!found)
            return found.error();
        m_level.entities = std::move(found->entities);
        std::map<QString, LossTally> strangers;
        for (const Object &object : found->others) {
            if (!stamp(object))
                strangers[object.kind].add(object.at());
        }
        for (const auto &[kind, tally] : strangers) {
            tally.report(m_losses, Loss::Kind::Dropped,
                         kind.isEmpty() ? Tr::tr("objects without a type")
                                        : Tr::tr("objects of the type \"%1\"").arg(kind));
        }

        m_shrunk.report(m_losses, Loss::Kind::Changed,
                        Tr::tr("objects of several cells become one cell"));
        return Done{};
    }

    /// A tile that was placed as an object counts as painted on the cells that it covers.
    bool stamp(const Object &object)
    {
        for (std::size_t i = 0; object.tile && i < m_areas.size(); ++i) {
            const Meaning meaning = meaningOf(object.tile->tile(), transformsOf(object.flips),
                                              static_cast<GridIndex>(i));
            if (meaning.kind == Meaning::Kind::Tile && fill(i, object, meaning.cell))
                return true;
        }
        return false;
    }

    /// False if it lies on no cell of that grid.
    bool fill(std::size_t grid, const Object &object, Cell cell)
    {
        const Rect area = m_areas[grid];
        bool fillsAny = false;
        const auto fillRun = [&](Point start, int length) {
            const Rect run = Rect{start, {length, 1}}.intersected(area);
            if (!run.isEmpty())
                m_level.grids[grid].fillRow(run.origin - area.origin, run.size.width, cell);
            fillsAny = fillsAny || !run.isEmpty();
            m_filled += length;
        };
        // A file of thousands of objects, each as large as the map, must not take for ever.
        if (object.isLarge && !object.outline.empty() && m_filled < limits::fileBytes)
            forEachRunInside(object.outline, {area.right(), area.bottom()}, fillRun);
        if (!fillsAny) {
            fillRun(object.at(), 1);
            if (fillsAny && object.isLarge)
                m_shrunk.add(object.at());
        }
        return fillsAny;
    }

    const Map &m_map;
    const Game &m_game;
    PropertyMap m_unread;
    Losses m_losses;
    Level m_level;
    std::vector<Rect> m_areas;
    std::vector<Cell> m_row;
    std::vector<Object> m_objects; ///< At first, the entities that are painted as tiles.
    LossTally m_outside;
    LossTally m_unknown;

    LossTally m_shrunk;
    std::int64_t m_filled = 0;
    std::optional<Error> m_fault;
};

} // namespace

Result<Loaded> readOwnMap(const Map &map)
{
    const Property &named = map.properties.at(gameProperty);
    const auto carried = map.properties.find(descriptionProperty);
    const auto own =
        carried == map.properties.end() ? nullptr : unpackGame(carried->second.value.toUtf8());
    if (!own)
        return Error{.file = map.file, .line = carried->second.line, .cause = own.error().cause};
    const Game *game = *own ? *own : findGame(named.value.trimmed());
    if (!game) {
        return Error{.file = map.file,
                     .line = named.line,
                     .cause = Tr::tr("The map is for \"%1\", which is not a game that this "
                                     "Tilewright knows.")
                                  .arg(named.value.left(40))};
    }
    for (const auto &entry : map.tilesets.byFirstGid) {
        if (entry.second->isMissing) {
            return Error{.file = entry.second->file,
                         .cause = Tr::tr("The tileset is missing, and only it says what the tiles "
                                         "of %1 are.")
                                      .arg(map.file)};
        }
    }
    return LevelReader(map, *game).read();
}

} // namespace tw::tiled
