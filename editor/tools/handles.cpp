#include "editor/tools/handles.h"

#include "editor/art/drawing.h"
#include "model/edit/entities.h"

namespace tw {

std::vector<Handle> handlesOf(const Workspace &workspace, const Level &level,
                              const Selection &selection, double reach)
{
    std::vector<Handle> handles;
    const Tool tool = workspace.tools().tool;
    for (const std::size_t i : selection.entities) {
        const Entity &entity = level.entities[i];
        if ((tool != Tool::Select && tool != Tool::Entity) || !level.grid().contains(entity.at))
            continue;
        if (entity.target && entity.target != entity.at) {
            handles.push_back({draw::centreOf(clamped(*entity.target, level.size())), i});
        } else if (entity.direction || entity.target) {
            const auto facing = level.game->directionOf(entity.direction.value_or(-1));
            const QPointF ahead = draw::cornerOf(offset(facing.value_or(Direction::Right)));
            handles.push_back({draw::centreOf(entity.at) + ahead * (0.5 + reach), i});
        }
    }
    if (!workspace.gridSpec().isResizable)
        return handles;
    const QRectF area = draw::areaOf(level.grid().bounds());
    for (const Direction side : allDirections) {
        const Point out = offset(side);
        const QPointF beyond(out.x * (area.width() / 2 + 1.3 * reach),
                             out.y * (area.height() / 2 + 1.3 * reach));
        handles.push_back({area.center() + beyond, {}, side});
    }
    return handles;
}

std::optional<Handle> handleAt(const Workspace &workspace, const Pointer &pointer)
{
    for (const Handle &handle :
         handlesOf(workspace, *workspace.level(), workspace.selection(), pointer.reach)) {
        if (QLineF(handle.place, pointer.place).length() < 1.3 * pointer.reach)
            return handle;
    }
    return {};
}

} // namespace tw
