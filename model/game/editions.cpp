#include "model/game/editions.h"

namespace tw {

bool areEditions(const Game &a, const Game &b)
{
    const auto storage = [](const GridSpec &grid) { return std::tuple(grid.id, grid.coding); };
    const auto type = [](const FieldSpec &spec) {
        return std::pair(spec.key, spec.defaultValue.index());
    };
    const auto areAlike = [&](const EntityKind &one, const EntityKind &other) {
        return one.id == other.id && std::ranges::equal(one.fields, other.fields, {}, type, type);
    };
    return a.id() == b.id()
           && std::ranges::equal(a.schema().grids, b.schema().grids, {}, storage, storage)
           && std::ranges::equal(a.schema().properties, b.schema().properties, {}, type, type)
           && std::ranges::equal(a.schema().entityKinds, b.schema().entityKinds, areAlike);
}

Level asLevelOf(const Game &game, Level level)
{
    level.game = &game;
    level.schema = game.sharedSchema();
    return level;
}

} // namespace tw
