#include "model/game/editions.h"

namespace tw {

bool areEditions(const Game &a, const Game &b)
{
    const auto storage = [](const GridSpec &grid) {
        return std::tuple(grid.id, grid.coding, grid.legend != nullptr);
    };
    const auto type = [](const PropertySpec &spec) {
        return std::pair(spec.key, spec.defaultValue.index());
    };
    return a.id() == b.id()
           && std::ranges::equal(a.info().grids, b.info().grids, {}, storage, storage)
           && std::ranges::equal(a.info().properties, b.info().properties, {}, type, type)
           && std::ranges::equal(a.info().entityKinds, b.info().entityKinds, {}, &EntityKind::id,
                                 &EntityKind::id);
}

Level asLevelOf(const Game &game, Level level)
{
    level.game = &game;
    return level;
}

} // namespace tw
