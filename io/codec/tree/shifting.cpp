#include "io/codec/tree/shifting.h"

#include "io/codec/rows/levelpatch.h"

#include <set>

namespace tw::tree {
namespace {

/// The edit is not known, so this asks which explains the new cells better: that each kept its
/// place, which is `offset` from the old one, or that lines were put in or taken out.
bool haveCellsShifted(const Grid &before, const Grid &now, Point offset, Cell blank)
{
    const rows::GridSources sources = rows::sourcesBetween(before, now);
    std::int64_t lead = 0;
    for (int y = 0; y < now.height(); ++y) {
        for (int x = 0; x < now.width(); ++x) {
            const Point at{x, y};
            const Point moved{sources.columns[x].value_or(-1), sources.rows[y].value_or(-1)};
            const auto explains = [&](Point source) {
                return now.at(at) != blank && before.contains(source)
                       && before.at(source) == now.at(at);
            };
            lead += (explains(moved) ? 1 : 0) - (explains(at - offset) ? 1 : 0);
        }
    }
    return lead > 0;
}

/// Whether an entity has left its place for one that the change of size can account for.
bool haveEntitiesShifted(const Level &before, const Level &now, Point offset)
{
    const Point growth{now.size().width - before.size().width,
                       now.size().height - before.size().height};
    const auto isWithin = [](int step, int most) {
        return std::clamp(step, std::min(0, most), std::max(0, most)) == step;
    };
    std::set<std::tuple<QString, int, int>> present;
    for (const Entity &entity : now.entities)
        present.emplace(entity.kind, entity.at.x, entity.at.y);
    return std::ranges::any_of(before.entities, [&](const Entity &old) {
        const Point kept = old.at + offset;
        return !present.contains({old.kind, kept.x, kept.y})
               && std::ranges::any_of(now.entities, [&](const Entity &entity) {
                      const Point step = entity.at - old.at;
                      return isWithin(step.x, growth.x) && isWithin(step.y, growth.y)
                             && entity.kind == old.kind;
                  });
    });
}

} // namespace

bool hasShifted(const Level &before, const Level &now, bool isYUpwards)
{
    if (before.size() == now.size())
        return false;
    const Point offset{0, isYUpwards ? now.size().height - before.size().height : 0};
    for (std::size_t i = 0; i < now.grids.size(); ++i) {
        if (haveCellsShifted(before.grids[i], now.grids[i], offset, now.schema->grids[i].blank))
            return true;
    }
    return haveEntitiesShifted(before, now, offset);
}

} // namespace tw::tree
