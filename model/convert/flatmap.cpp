#include "model/convert/flatmap.h"

#include "model/base/memo.h"
#include "model/base/tr.h"
#include "model/games/catalogue.h"

#include <QSet>

namespace tw {
namespace {

/// More rows than these are of no use in a table.
constexpr int mostColours = 256;

/// `classify` sorts cells into a few classes, and `entryFor` is asked once for each.
template<typename Classify, typename EntryFor>
Grid indexed(const Grid &grid, FlatMap &source, Classify classify, EntryFor entryFor)
{
    std::map<decltype(classify(Cell{})), Cell> classes;
    Memo cellFor([&](std::uint32_t bits) {
        const auto [entry, isNew] = classes.try_emplace(classify(Cell{bits}));
        if (isNew)
            entry->second = FlatMap::cellFor(source.add(entryFor(entry->first)));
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

LegendEntry strayEntry(const GridSpec &spec, std::optional<Cell> cell)
{
    if (!cell)
        return {.key = "colour:other", .kindKey = "colour", .name = Tr::tr("other colours")};
    if (spec.coding == CellCoding::Pixel) {
        LegendEntry thing = entryOf(pixelOf(*cell));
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

/// What lies in the layers above the first is taken as objects on it.
void addUpperLayers(const Level &level, FlatMap &source)
{
    for (std::size_t i = 1; i < level.grids.size(); ++i) {
        const GridSpec &spec = level.schema->grids[i];
        Memo entryFor([&](std::uint32_t bits) -> std::optional<std::size_t> {
            const Cell cell = spec.canonical(Cell{bits});
            if (cell == spec.blank)
                return {};
            return source.add(spec.tileOf(cell)
                                  ? entryOf(*level.game, cell, static_cast<GridIndex>(i))
                                  : strayEntry(spec, cell));
        });
        level.grids[i].forEachRun([&](Point start, int length, Cell cell) {
            for (int x = 0; x < length && entryFor(bitsOf(cell)); ++x)
                source.objects.push_back({*entryFor(bitsOf(cell)), start + Point{x, 0}});
        });
    }
}

enum class Likeness : std::uint8_t { Exact, Near, Transparent };

LegendEntry colourEntry(std::pair<Likeness, Cell> colours)
{
    const auto [likeness, cell] = colours;
    if (likeness == Likeness::Transparent) {
        return {.key = "empty",
                .kindKey = "empty",
                .name = Tr::tr("transparent pixels"),
                .role = Role::Floor};
    }
    LegendEntry thing = entryOf(pixelOf(cell));
    if (likeness == Likeness::Near) {
        thing.key.replace("colour:", "near:");
        thing.name = Tr::tr("colours near #%1").arg(thing.key.right(6));
    } else if (const TileKind *tile = catalogue().pictureGame().grid().tileOf(cell)) {
        thing.role = tile->role;
        thing.direction = catalogue().pictureGame().schema().directionOf(cell, GridIndex::Main);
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

std::size_t FlatMap::add(const LegendEntry &thing)
{
    if (!thingsByKey.contains(thing.key)) {
        thingsByKey[thing.key] = things.size();
        things.push_back(thing);
    }
    return thingsByKey[thing.key];
}

void FlatMap::countThings()
{
    for (LegendEntry &thing : things)
        thing.count = 0;
    cells.forEachRun(
        [&](Point start, int length, Cell) { things[placedAt(start).thing].count += length; });
    for (const Placed &object : objects)
        ++things[object.thing].count;
}

FlatMap flatMapOf(const Level &level)
{
    const Game &game = *level.game;
    const GridSpec &spec = game.grid();
    FlatMap source{.id = game.id(), .level = level};
    const bool isPixels = spec.coding == CellCoding::Pixel;
    const bool listsStrays = !isPixels || hasFewColours(level.grid());
    source.cells = indexed(
        level.grid(), source,
        [&](Cell cell) {
            return listsStrays || spec.tileOf(cell) ? std::optional(spec.canonical(cell))
                                                    : std::nullopt;
        },
        [&](std::optional<Cell> cell) {
            return cell && spec.tileOf(*cell) ? entryOf(game, *cell) : strayEntry(spec, cell);
        });
    for (std::size_t i = 0; const Entity &entity : level.entities)
        source.objects.push_back({source.add(entryOf(game, entity)), entity.at, {}, i++});
    if (game.schema().isLayered)
        addUpperLayers(level, source);
    if (spec.ignoresAlpha)
        reportTransparency(level.grid(), source.losses);
    source.countThings();
    return source;
}

FlatMap flatMapOfPicture(const Grid &pixels)
{
    const GridSpec &spec = catalogue().pictureGame().grid();
    const bool listsColours = hasFewColours(pixels);
    const auto classify = [&](Cell cell) {
        constexpr int halfOpaque = 128;
        if (pixelOf(cell).alpha < halfOpaque)
            return std::pair(Likeness::Transparent, Cell{});
        const Cell nearest = listsColours ? opaque(cell) : spec.nearestTile(cell);
        return std::pair(nearest == opaque(cell) ? Likeness::Exact : Likeness::Near, nearest);
    };
    FlatMap source{.id = FlatMap::pictureId};
    source.cells = indexed(pixels, source, classify, colourEntry);
    reportTransparency(pixels, source.losses);
    source.countThings();
    return source;
}

} // namespace tw
