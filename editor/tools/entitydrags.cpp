#include "editor/tools/entitydrags.h"

#include "editor/art/drawing.h"
#include "model/base/tr.h"
#include "model/edit/entities.h"
#include "model/edit/placing.h"

namespace tw {
namespace {

/// What a drag that places an entity goes on to set: its size, or else the first field that can be
/// aimed.
std::optional<Handle> firstHandleOf(const EntityKind &kind)
{
    const auto field = std::ranges::find_if(kind.fields, [](const FieldSpec &spec) {
        return spec.holds<Direction>() || spec.holds<Position>() || spec.holds<Path>()
               || spec.holds<EntityId>();
    });
    if (!kind.size && field == kind.fields.end())
        return {};
    return Handle{.field = kind.size ? nullptr : &*field};
}

class Aim final : public Drag
{
public:
    Aim(Workspace &workspace, const Handle &handle)
        : Drag(workspace,
               Tr::tr("Change %1").arg(handle.field ? handle.field->name : Tr::tr("Size"))),
          m_entity(*handle.entity), m_handle(handle), m_start(m_level.entities[m_entity]),
          m_pressedAt(handle.place)
    {}

    Aim(Workspace &workspace, const EntityKind &kind, Point at, Point pressed)
        : Drag(workspace, Tr::tr("Place %1").arg(kind.name)),
          m_entity(addEntity(m_level, makeValidEntity(m_before, kind, Position::of(at)))),
          m_handle(firstHandleOf(kind)), m_start(m_level.entities[m_entity]), m_pressed(pressed)
    {
        m_selection = {{}, {m_entity}};
    }

    void moveTo(const Pointer &pointer) override
    {
        // A click on a handle must not move a point that lies between cells, or add one.
        if (m_pressedAt && QLineF(*m_pressedAt, pointer.place).length() >= 1.3 * pointer.reach)
            m_pressedAt.reset();
        if (m_handle && !m_pressedAt && pointer.cell != m_pressed)
            aim(pointer);
        m_status = describe(m_level.entities[m_entity], *m_level.schema);
        if (m_handle && m_handle->field
            && m_level.schema->entityKind(m_level.entities[m_entity].kind)->isFree)
            m_status = m_handle->field->name;
    }

private:
    void aim(const Pointer &pointer)
    {
        Entity &entity = m_level.entities[m_entity];
        const Point cell = clamped(pointer.cell, m_level.size());
        const FieldSpec *spec = m_handle->field;
        if (!spec) {
            // The handle is a corner of cells, where the pointer of a new entity is in one.
            const Position end = Position::of(
                m_pressed ? cell + Point{1, 1}
                          : Point{qRound(pointer.place.x()), qRound(pointer.place.y())});
            const Position size = end - entity.position();
            entity.size = {std::clamp<double>(size.x, 1, m_level.size().width),
                           std::clamp<double>(size.y, 1, m_level.size().height)};
        } else if (spec->holds<Direction>()) {
            const QPointF away = pointer.place - draw::areaOf(entity).center();
            if (!entity.cells().contains(pointer.cell))
                entity.fields[spec->key] = towards({}, {qRound(away.x()), qRound(away.y())});
        } else if (spec->holds<Position>()) {
            const Point end = spec->isInLine ? inLineWith(entity.at, pointer.cell) : cell;
            if (end != entity.at || !spec->isInLine)
                entity.fields[spec->key] = Position::of(clamped(end, m_level.size()));
        } else if (spec->holds<Path>()) {
            entity.fields[spec->key] = pathThrough(cell);
        } else {
            const std::optional<std::size_t> target =
                entityAt(m_level, GridIndex::Main, pointer.cell);
            const bool fits =
                target && target != m_entity && spec->mayLeadTo(m_level.entities[*target].kind);
            entity.fields[spec->key] = fits ? linkTo(m_level.entities[*target]) : EntityId::None;
        }
    }

    /// A point that is dropped on the one before it, or the first on its entity, is removed.
    Path pathThrough(Point cell) const
    {
        const Entity &entity = m_start;
        Path path = entity.field<Path>(m_handle->field->key).value_or(Path());
        const std::size_t index = m_handle->point;
        path.resize(std::max(path.size(), index + 1));
        path[index] = Position::of(cell);
        if (cell == (index == 0 ? entity.at : path[index - 1].cell()))
            path.erase(path.begin() + static_cast<std::ptrdiff_t>(index));
        return path;
    }

    std::size_t m_entity;
    std::optional<Handle> m_handle;
    Entity m_start;
    std::optional<QPointF> m_pressedAt; ///< Until the pointer has left the handle.
    std::optional<Point> m_pressed;     ///< Where a new entity was put.
};

} // namespace

DragPointer startPlacing(Workspace &workspace, const Pointer &pointer)
{
    const Level &level = *workspace.level();
    const EntityKind *kind = level.schema->entityKind(workspace.tools().entityKind);
    const Point at = toolFootprint(workspace.tools(), pointer.cell)->origin;
    if (!kind || !level.grid().contains(at))
        return nullptr;
    return std::make_unique<Aim>(workspace, *kind, at, pointer.cell);
}

DragPointer startAiming(Workspace &workspace, const Handle &handle)
{
    return std::make_unique<Aim>(workspace, handle);
}

} // namespace tw
