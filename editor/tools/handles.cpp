#include "editor/tools/handles.h"

#include "editor/art/drawing.h"
#include "editor/art/pictures.h"
#include "model/edit/entities.h"

namespace tw {

namespace {

/// A handle that would lie on its entity waits beside it, where the entity can still be dragged.
void addHandles(std::vector<Handle> &handles, const Level &level, std::size_t index, double reach)
{
    const Entity &entity = level.entities[index];
    const EntityKind &kind = *level.schema->entityKind(entity.kind);
    const QRectF area = draw::areaOf(entity);
    const std::size_t first = handles.size();
    const auto beside = [&](Direction side) {
        const Point out = offset(side);
        return area.center()
               + QPointF(out.x * (area.width() / 2 + reach), out.y * (area.height() / 2 + reach));
    };
    const auto add = [&](QPointF place, const FieldSpec *field, std::size_t point = 0,
                         bool adds = false) {
        const auto isCovering = [&](const Handle &other) {
            return QLineF(other.place, place).length() < 2 * reach;
        };
        while (std::ranges::any_of(std::span(handles).subspan(first), isCovering))
            place.rx() += 2.2 * reach;
        handles.push_back({place, index, {}, field, point, adds});
    };
    const auto placeOf = [&](Position point) {
        const Point inside = clamped(point.cell(), level.size());
        return point == entity.position() ? beside(Direction::Right)
               : inside == point.cell()   ? draw::centreOf(point)
                                          : draw::centreOf(inside);
    };
    if (kind.size)
        add(area.bottomRight(), nullptr);
    for (const FieldSpec &spec : kind.fields) {
        if (spec.holds<Direction>()) {
            add(beside(entity.field<Direction>(spec.key).value_or(Direction::Right)), &spec);
        } else if (spec.holds<Position>()) {
            add(placeOf(entity.field<Position>(spec.key).value_or(entity.position())), &spec);
        } else if (spec.holds<Path>()) {
            const Path path = entity.field<Path>(spec.key).value_or(Path());
            for (std::size_t i = 0; i < path.size(); ++i)
                add(placeOf(path[i]), &spec, i);
            add(placeOf(path.empty() ? entity.position() : path.back()), &spec, path.size(), true);
        } else if (spec.holds<EntityId>()) {
            const EntityId id = entity.field<EntityId>(spec.key).value_or(EntityId::None);
            const auto target = std::ranges::find(level.entities, id, &Entity::id);
            const bool leadsAway =
                id != EntityId::None && id != entity.id && target != level.entities.end();
            add(leadsAway ? edgeTowards(draw::areaOf(*target), area.center())
                          : beside(Direction::Right),
                &spec);
        }
    }
}

} // namespace

std::vector<Handle> handlesOf(const Workspace &workspace, const Level &level,
                              const Selection &selection, double reach)
{
    std::vector<Handle> handles;
    const Tool tool = workspace.tools().tool;
    for (const std::size_t i : selection.entities) {
        const Entity &entity = level.entities[i];
        if ((tool != Tool::Select && tool != Tool::Entity) || !level.grid().contains(entity.at))
            continue;
        addHandles(handles, level, i, reach);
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
