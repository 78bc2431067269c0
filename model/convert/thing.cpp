#include "model/convert/thing.h"

#include "model/tr.h"

namespace tw {

Thing thingOf(const Game &game, Cell cell, GridIndex grid)
{
    const TileKind &tile = *game.grid(grid).tileOf(cell);
    Thing thing{.key = "tile:" + tile.id,
                .kindKey = "tile:" + tile.id,
                .name = game.describe(cell, grid),
                .appearance = opaque(cell),
                .role = tile.role,
                .direction = game.directionOf(cell, grid)};
    if (thing.direction)
        thing.key += u':' + directionKey(*thing.direction);
    else if (tile.parameter)
        thing.key += u':' + QString::number(tile.parameterOf(cell));
    return thing;
}

Thing thingOf(const Game &game, const Entity &entity)
{
    const EntityKind &kind = *game.entityKind(entity.kind);
    Thing thing{.key = "entity:" + kind.id,
                .kindKey = "entity:" + kind.id,
                .name = kind.name,
                .appearance = Entity{kind.id,
                                     {},
                                     entity.direction,
                                     kind.hasTarget ? std::optional(Point{}) : std::nullopt},
                .role = kind.role,
                .direction = entity.direction ? game.directionOf(*entity.direction) : std::nullopt,
                .isObject = true};
    if (thing.direction) {
        thing.key += u':' + directionKey(*thing.direction);
        thing.name = Tr::tr("%1, %2").arg(kind.name, directionName(*thing.direction));
    }
    return thing;
}

Thing thingOf(Pixel colour)
{
    const QString digits =
        QString::number(bitsOf(opaque(cellOf(colour))), 16).rightJustified(6, u'0');
    return {.key = "colour:" + digits,
            .kindKey = "colour",
            .name = Tr::tr("the colour #%1").arg(digits),
            .appearance = colour};
}

std::vector<Thing> tilesOf(const Game &game, GridIndex grid)
{
    constexpr int highestOffered = 3;
    std::vector<Thing> things;
    for (const TileKind &tile : game.grid(grid).tiles) {
        things.push_back(thingOf(game, tile.cell, grid));
        const int highest = tile.parameter ? std::min(tile.parameter->maximum, highestOffered) : 0;
        for (int value = 0; value <= highest; ++value) {
            if (tile.withParameter(value) != tile.cell)
                things.push_back(thingOf(game, tile.withParameter(value), grid));
        }
    }
    return things;
}

std::vector<Thing> entitiesOf(const Game &game)
{
    std::vector<Thing> things;
    for (const EntityKind &kind : game.info().entityKinds) {
        if (!kind.hasDirection) {
            things.push_back(thingOf(game, Entity{kind.id}));
            continue;
        }
        for (const Direction direction : allDirections)
            things.push_back(thingOf(game, Entity{kind.id, {}, game.codeOf(direction)}));
    }
    return things;
}

std::vector<Thing> choicesOf(const Game &game)
{
    std::vector<Thing> choices{
        {.key = nothingKey, .kindKey = nothingKey, .name = Tr::tr("Nothing"), .role = Role::Floor}};
    std::ranges::move(tilesOf(game), std::back_inserter(choices));
    std::ranges::move(entitiesOf(game), std::back_inserter(choices));
    return choices;
}

QString directionKey(Direction direction)
{
    constexpr std::array keys{"right", "up", "left", "down"};
    return keys[static_cast<std::size_t>(direction)];
}

} // namespace tw
