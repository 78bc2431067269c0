#include "model/convert/legendentry.h"

#include "model/base/tr.h"

namespace tw {

QString facingKeyOf(const EntityKind &kind)
{
    QString first;
    for (const FieldSpec &spec : kind.fields) {
        if (spec.holds<Direction>() && (first.isEmpty() || spec.key < first))
            first = spec.key;
    }
    return first;
}

LegendEntry entryOf(const Game &game, Cell cell, GridIndex grid)
{
    const GridSpec &spec = game.grid(grid);
    const TileKind &tile = *spec.tileOf(cell);
    const bool isUpper = game.schema().isLayered && grid != GridIndex::Main;
    const QString key = "tile:" + (isUpper ? spec.id + u'.' : QString()) + tile.id;
    LegendEntry thing{.key = key,
                      .kindKey = key,
                      .name = game.describe(cell, grid),
                      .appearance = spec.canonical(cell),
                      .role = tile.role,
                      .direction = game.schema().directionOf(cell, grid),
                      .grid = grid,
                      .isVariety = tile.cell != spec.blank && tile.cell != spec.solid};
    if (thing.direction)
        thing.key += u':' + QString(wordFor(*thing.direction));
    else if (tile.parameter())
        thing.key += u':' + QString::number(tile.parameterOf(cell));
    return thing;
}

LegendEntry entryOf(const Game &game, const Entity &entity)
{
    const EntityKind &kind = *game.entityKind(entity.kind);
    Entity sample = Entity::of(kind);
    const QString facing = facingKeyOf(kind);
    if (entity.fields.contains(facing))
        sample.fields[facing] = entity.fields.at(facing);
    LegendEntry thing{.key = "entity:" + kind.id,
                      .kindKey = "entity:" + kind.id,
                      .name = kind.name,
                      .appearance = sample,
                      .role = kind.role,
                      .direction = entity.field<Direction>(facing),
                      .isObject = true};
    if (thing.direction) {
        thing.key += u':' + QString(wordFor(*thing.direction));
        thing.name = Tr::tr("%1, %2").arg(kind.name, directionName(*thing.direction));
    }
    return thing;
}

LegendEntry entryOf(Pixel colour)
{
    const QString digits =
        QString::number(bitsOf(opaque(cellOf(colour))), 16).rightJustified(6, u'0');
    return {.key = "colour:" + digits,
            .kindKey = "colour",
            .name = Tr::tr("the colour #%1").arg(digits),
            .appearance = colour};
}

std::vector<LegendEntry> tilesOf(const Game &game, GridIndex grid)
{
    std::vector<LegendEntry> things;
    for (const TileKind &tile : game.grid(grid).tiles) {
        things.push_back(entryOf(game, tile.cell, grid));
        if (!tile.parameter()
            || !(tile.parameter()->holds<Direction>() || tile.parameter()->highestPlayed))
            continue;
        for (int value = tile.parameter()->minimum; value <= tile.parameter()->highestOffered();
             ++value) {
            if (tile.withParameter(value) != tile.cell)
                things.push_back(entryOf(game, tile.withParameter(value), grid));
        }
    }
    return things;
}

std::vector<LegendEntry> entitiesOf(const Game &game)
{
    std::vector<LegendEntry> things;
    for (const EntityKind &kind : game.schema().entityKinds) {
        const QString facing = facingKeyOf(kind);
        if (facing.isEmpty()) {
            things.push_back(entryOf(game, Entity{kind.id}));
            continue;
        }
        for (const Direction direction : allDirections)
            things.push_back(entryOf(game, Entity{kind.id, {}, {{facing, direction}}}));
    }
    return things;
}

std::vector<LegendEntry> choicesOf(const Game &game)
{
    std::vector<LegendEntry> choices{
        {.key = nothingKey, .kindKey = nothingKey, .name = Tr::tr("Nothing"), .role = Role::Floor}};
    std::ranges::move(tilesOf(game), std::back_inserter(choices));
    for (std::size_t i = 1; game.schema().isLayered && i < game.schema().grids.size(); ++i) {
        std::ranges::copy_if(tilesOf(game, static_cast<GridIndex>(i)), std::back_inserter(choices),
                             [](const LegendEntry &tile) { return tile.role != Role::Floor; });
    }
    std::ranges::move(entitiesOf(game), std::back_inserter(choices));
    return choices;
}

} // namespace tw
