#include "editor/tools/entitydrags.h"

#include "model/base/tr.h"
#include "model/edit/entities.h"

namespace tw {
namespace {

class Aim final : public Drag
{
public:
    Aim(Workspace &workspace, std::size_t entity)
        : Drag(workspace, workspace.level()->entities[entity].target ? Tr::tr("Move Far End")
                                                                     : Tr::tr("Turn")),
          m_entity(entity)
    {}

    Aim(Workspace &workspace, const EntityKind &kind, Point at, Point pressed)
        : Drag(workspace, Tr::tr("Place %1").arg(kind.name)),
          m_entity(addEntity(m_level, makeEntity(m_before, kind, at))), m_pressed(pressed)
    {
        m_selection = {{}, {m_entity}};
    }

    void moveTo(const Pointer &pointer) override
    {
        Entity &entity = m_level.entities[m_entity];
        const Point end = inLineWith(entity.at, pointer.cell);
        if (end != entity.at && pointer.cell != m_pressed) {
            if (entity.target)
                entity.target = clamped(end, m_level.size());
            if (entity.direction)
                entity.direction = m_level.game->codeOf(directionOf(end - entity.at));
        }
        m_status = m_level.game->describe(entity);
    }

private:
    static Direction directionOf(Point step)
    {
        if (step.x != 0)
            return step.x > 0 ? Direction::Right : Direction::Left;
        return step.y > 0 ? Direction::Down : Direction::Up;
    }

    std::size_t m_entity;
    std::optional<Point> m_pressed;
};

} // namespace

DragPointer startPlacing(Workspace &workspace, const Pointer &pointer)
{
    const Level &level = *workspace.level();
    const EntityKind *kind = level.game->entityKind(workspace.tools().entityKind);
    const Point at = toolFootprint(workspace.tools(), pointer.cell)->origin;
    if (!kind || !level.grid().contains(at))
        return nullptr;
    return std::make_unique<Aim>(workspace, *kind, at, pointer.cell);
}

DragPointer startAiming(Workspace &workspace, std::size_t entity)
{
    return std::make_unique<Aim>(workspace, entity);
}

} // namespace tw
