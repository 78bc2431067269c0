#pragma once

#include "model/convert/legendentry.h"

#include <random>

namespace tw::test {

/// A level of any game, strewn with its tiles and entities, with properties anywhere in range.
inline Level scrambledLevel(const Game &game, unsigned seed)
{
    std::mt19937 random(seed);
    const auto below = [&](std::size_t limit) { return static_cast<int>(random() % limit); };
    Level level = game.emptyLevel(Size{3 + below(70), 3 + below(30)});
    for (std::size_t i = 0; i < level.grids.size(); ++i) {
        const std::vector<LegendEntry> tiles = tilesOf(game, static_cast<GridIndex>(i));
        CellSet(level.grids[i].bounds()).forEach([&](Point at) {
            if (below(3) == 0)
                level.grids[i].set(at, std::get<Cell>(tiles[below(tiles.size())].appearance));
        });
    }
    for (const LegendEntry &thing : entitiesOf(game)) {
        Entity entity = std::get<Entity>(thing.appearance);
        entity.at = {below(level.size().width), below(level.size().height)};
        if (entity.target())
            entity.setTarget(Point{below(level.size().width), entity.at.y});
        if (game.entityKind(entity.kind)->isUnique)
            std::erase_if(level.entities, [&](const Entity &e) { return e.kind == entity.kind; });
        level.entities.push_back(entity);
    }
    for (const FieldSpec &spec : game.schema().properties) {
        Value &value = level.properties[spec.key];
        if (std::holds_alternative<int>(value))
            value = spec.minimum + below(spec.maximum - spec.minimum + 1);
        else if (std::holds_alternative<bool>(value))
            value = below(2) == 0;
        else if (auto *cosine = std::get_if<CosinePalette>(&value))
            cosine->numbers[below(12)] = below(1000) / 7.0;
        else
            std::get<IndexedPalette>(value).colours[below(16)][below(3)] = below(16) & 0xf;
    }
    return level;
}

} // namespace tw::test
