#include "model/convert/conversion.h"
#include "model/edit/shapes.h"
#include "model/games/catalogue.h"

namespace tw {
namespace {

std::optional<bool> isLightColour(const LegendEntry &thing)
{
    const Pixel *colour = std::get_if<Pixel>(&thing.appearance);
    return colour ? std::optional(isLight(*colour)) : std::nullopt;
}

/// Nothing for a colour that marks something, such as the start.
std::optional<Cell> groundWithDarkWalls(const LegendEntry &thing, const GridSpec &target)
{
    const Pixel *colour = std::get_if<Pixel>(&thing.appearance);
    if (!colour)
        return {};
    const GridSpec &own = catalogue().pictureGame().grid();
    const Role nearest = own.tileOf(own.nearestTile(cellOf(*colour)))->role;
    if (nearest == Role::Start || nearest == Role::Exit
        || (thing.role && nearest != Role::Floor && nearest != Role::Solid))
        return {};
    return isLight(*colour) ? target.blank : target.solid;
}

/// For each thing, how many of its cells have another of it beside them.
std::vector<std::int64_t> cellsInStretches(const FlatMap &source)
{
    std::vector<std::int64_t> counts(source.things.size());
    source.cells.forEachRun([&](Point, int length, Cell cell) {
        counts[FlatMap::thingIn(cell)] += length > 1 ? length : 0;
    });
    // The tiles of upper layers are objects, in reading order.
    for (std::size_t i = 1; i < source.objects.size(); ++i) {
        const Placed &left = source.objects[i - 1];
        const Placed &right = source.objects[i];
        if (left.thing == right.thing && !source.things[left.thing].isObject
            && left.at + Point{1, 0} == right.at)
            counts[left.thing] += 2;
    }
    return counts;
}

void addRulesForFitting(const FlatMap &source, Mapping &mapping)
{
    const Game &game = *mapping.to;
    const std::vector<LegendEntry> usual = mapping.choicesFor(source);
    const std::vector<std::int64_t> stretched = cellsInStretches(source);
    const auto prize = std::ranges::find_if(game.grid().tiles, [&](const TileKind &tile) {
        return tile.role == Role::PickUp && game.isAudited(tile);
    });
    for (std::size_t i = 0; i < usual.size(); ++i) {
        const LegendEntry &thing = source.things[i];
        if (mapping.ruleFor(thing) || usual[i].kindKey == thing.kindKey)
            continue;
        // A lake must not become a pack of wolves, nor a tree a goal, nor a gem a change of speed.
        if (thing.role == Role::Hazard && usual[i].isObject && 2 * stretched[i] > thing.count)
            mapping.rules[thing.key] = entryOf(game, game.grid().solid).kindKey;
        else if (thing.role == Role::Mark)
            mapping.rules[thing.key] = nothingKey;
        else if (thing.role == Role::PickUp && prize != game.grid().tiles.end())
            mapping.rules[thing.key] = entryOf(game, prize->cell).kindKey;
    }
}

} // namespace

Mapping withImpliedRules(const FlatMap &source, const ConversionOptions &options)
{
    const bool fitsLevel =
        options.fits && source.id != FlatMap::pictureId && !FlatMap::isMap(source.id);
    const bool inverts = options.hasDarkWalls && source.id == FlatMap::pictureId;
    if (!fitsLevel && !inverts)
        return options.mapping;
    Mapping mapping = FlatMap::areAlike(options.mapping.from, source.id)
                          ? options.mapping
                          : Mapping{source.id, options.mapping.to};
    if (fitsLevel) {
        addRulesForFitting(source, mapping);
        return mapping;
    }
    for (const LegendEntry &thing : source.things) {
        if (const std::optional<Cell> cell = groundWithDarkWalls(thing, mapping.to->grid());
            cell && !mapping.ruleFor(thing))
            mapping.rules[thing.key] = entryOf(*mapping.to, *cell).kindKey;
    }
    return mapping;
}

bool seemsToHaveDarkWalls(const FlatMap &source)
{
    const auto shadeAt = [&](Point at) {
        return isLightColour(source.things[source.placedAt(at).thing]);
    };
    std::map<std::optional<bool>, std::int64_t> cells;
    for (const LegendEntry &thing : source.things)
        cells[isLightColour(thing)] += thing.count;
    const Size size = source.cells.size();
    const CellSet rim = rectangleOutline(source.cells.bounds(), 1);
    std::int64_t darkRim = 0;
    rim.forEach([&](Point at) { darkRim += shadeAt(at) == false ? 1 : 0; });
    const bool isOnClearGround =
        3 * cells[std::nullopt] > size.area() && cells[false] > cells[true];
    return isOnClearGround || (4 * darkRim > 3 * rim.count() && 3 * cells[true] > size.area());
}

} // namespace tw
