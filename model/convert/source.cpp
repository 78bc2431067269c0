#include "model/convert/source.h"

#include "model/convert/memo.h"
#include "model/games.h"
#include "model/tr.h"

#include <QHash>
#include <QSet>

namespace tw {
namespace {

/// More rows than these are of no use in a table.
constexpr int mostColours = 256;

/// Gives each thing of a source one index.
class ThingIndex
{
public:
    explicit ThingIndex(std::vector<Thing> &things) : m_things(things) {}

    bool contains(const QString &key) const { return m_indices.contains(key); }
    std::size_t of(const Thing &thing)
    {
        if (!contains(thing.key)) {
            m_indices[thing.key] = m_things.size();
            m_things.push_back(thing);
        }
        return m_indices[thing.key];
    }

private:
    std::vector<Thing> &m_things;
    QHash<QString, std::size_t> m_indices;
};

/// `classify` sorts cells into a few classes, and `thingFor` is asked once for each.
template<typename Classify, typename ThingFor>
Grid indexed(const Grid &grid, ThingIndex &index, Classify classify, ThingFor thingFor)
{
    std::map<decltype(classify(Cell{})), Cell> classes;
    Memo cellFor([&](std::uint32_t bits) {
        const auto [entry, isNew] = classes.try_emplace(classify(Cell{bits}));
        if (isNew)
            entry->second = Source::cellFor(index.of(thingFor(entry->first)));
        return entry->second;
    });
    Grid cells(grid.size());
    std::vector<Cell> row(grid.width());
    for (int y = 0; y < grid.height(); ++y) {
        grid.readRow({0, y}, row);
        for (Cell &cell : row)
            cell = cellFor(bitsOf(cell));
        cells.writeRow({0, y}, row);
    }
    return cells;
}

bool hasFewColours(const Grid &pixels)
{
    QSet<std::uint32_t> colours;
    for (int y = 0; y < pixels.height(); ++y) {
        for (int x = 0; x < pixels.width(); x += pixels.runLength({x, y}))
            colours.insert(bitsOf(opaque(pixels.at({x, y}))));
        if (colours.size() > mostColours)
            return false;
    }
    return true;
}

/// The game whose tiles are colours gives pictures their meaning.
const Game &pictureGame()
{
    return **std::ranges::find(allGames(), CellCoding::Pixel,
                               [](const Game *game) { return game->grid().coding; });
}

Thing strayThing(const GridSpec &spec, std::optional<Cell> cell)
{
    if (!cell)
        return {.key = "colour:other", .kindKey = "colour", .name = Tr::tr("other colours")};
    if (spec.coding == CellCoding::Pixel) {
        Thing thing = thingOf(pixelOf(*cell));
        thing.appearance = *cell;
        return thing;
    }
    return {.key = "unknown",
            .kindKey = "unknown",
            .name = Tr::tr("cells that are no tile"),
            .appearance = *cell};
}

void reportTransparency(const Grid &grid, Losses &losses)
{
    LossTally tally;
    grid.forEachRun([&](Point start, int length, Cell cell) {
        if (cell != opaque(cell))
            tally.add(start, length);
    });
    tally.report(losses, Loss::Kind::Dropped, Tr::tr("transparency"));
}

enum class Likeness : std::uint8_t { Exact, Near, Transparent };

Thing colourThing(std::pair<Likeness, Cell> colours)
{
    const auto [likeness, cell] = colours;
    if (likeness == Likeness::Transparent) {
        return {.key = "empty",
                .kindKey = "empty",
                .name = Tr::tr("transparent pixels"),
                .role = Role::Floor};
    }
    Thing thing = thingOf(pixelOf(cell));
    if (likeness == Likeness::Near) {
        thing.key.replace("colour:", "near:");
        thing.name = Tr::tr("colours near #%1").arg(thing.key.right(6));
    } else if (const TileKind *tile = pictureGame().grid().tileOf(cell)) {
        thing.role = tile->role;
        thing.direction = pictureGame().directionOf(cell, GridIndex::Main);
    }
    return thing;
}

} // namespace

std::vector<Transform> transformsOf(Flips flips)
{
    std::vector<Transform> transforms;
    if (has(flips, Flips::Diagonal))
        transforms = {Transform::RotateRight, Transform::FlipHorizontal};
    if (has(flips, Flips::Horizontal))
        transforms.push_back(Transform::FlipHorizontal);
    if (has(flips, Flips::Vertical))
        transforms.push_back(Transform::FlipVertical);
    return transforms;
}

void Source::countThings()
{
    for (Thing &thing : things)
        thing.count = 0;
    cells.forEachRun(
        [&](Point start, int length, Cell) { things[placedAt(start).thing].count += length; });
    for (const Placed &object : objects)
        ++things[object.thing].count;
}

Source sourceOf(const Level &level)
{
    const Game &game = *level.game;
    const GridSpec &spec = game.grid();
    Source source{.id = game.id(), .level = level};
    ThingIndex index(source.things);
    const bool isPixels = spec.coding == CellCoding::Pixel;
    const bool listsStrays = !isPixels || hasFewColours(level.grid());
    source.cells = indexed(
        level.grid(), index,
        [&](Cell cell) {
            return listsStrays || spec.tileOf(cell) ? std::optional(opaque(cell)) : std::nullopt;
        },
        [&](std::optional<Cell> cell) {
            return cell && spec.tileOf(*cell) ? thingOf(game, *cell) : strayThing(spec, cell);
        });
    for (const Entity &entity : level.entities)
        source.objects.push_back({index.of(thingOf(game, entity)), entity.at, {}, entity.target});
    if (isPixels)
        reportTransparency(level.grid(), source.losses);
    source.countThings();
    return source;
}

Source sourceOfPicture(const Grid &pixels)
{
    const GridSpec &spec = pictureGame().grid();
    const bool listsColours = hasFewColours(pixels);
    const auto classify = [&](Cell cell) {
        constexpr int halfOpaque = 128;
        if (pixelOf(cell).alpha < halfOpaque)
            return std::pair(Likeness::Transparent, Cell{});
        const Cell nearest = listsColours ? opaque(cell) : spec.nearestTile(cell);
        return std::pair(nearest == opaque(cell) ? Likeness::Exact : Likeness::Near, nearest);
    };
    Source source{.id = Source::pictureId, .pixels = pixels};
    ThingIndex index(source.things);
    source.cells = indexed(pixels, index, classify, colourThing);
    reportTransparency(pixels, source.losses);
    source.countThings();
    return source;
}

} // namespace tw
