#include "editor/tools/drags.h"
#include "editor/tools/entitydrags.h"
#include "model/base/tr.h"
#include "model/edit/entities.h"
#include "model/edit/reshape.h"

namespace tw {
namespace {

Selection combined(const Selection &present, Selection chosen, Qt::KeyboardModifiers modifiers)
{
    if (modifiers.testFlag(Qt::ControlModifier)) {
        Selection rest{present.cells.subtracted(chosen.cells), present.entities};
        std::erase_if(rest.entities, [&](std::size_t i) { return chosen.entities.contains(i); });
        return rest;
    }
    if (modifiers.testFlag(Qt::ShiftModifier)) {
        chosen.cells = chosen.cells.united(present.cells);
        chosen.entities.insert(present.entities.begin(), present.entities.end());
    }
    return chosen;
}

class Marquee final : public Drag
{
public:
    Marquee(Workspace &workspace, const Pointer &start)
        : Drag(workspace, {}), m_start(start), m_present(m_selection)
    {}

    void moveTo(const Pointer &pointer) override
    {
        const Rect block =
            Rect::spanning(m_start.cell, pointer.cell).intersected(m_before.grid(m_grid).bounds());
        m_selection = combined(m_present, Selection::of(m_before, m_tools.layers, CellSet(block)),
                               m_start.modifiers);
        m_status = sizeText(block.size);
    }

private:
    Pointer m_start;
    Selection m_present;
};

Selection sameAs(const Level &level, GridIndex index, Point cell)
{
    const Grid &grid = level.grid(index);
    const auto entity = entityAt(level, index, cell);
    if (!entity)
        return {grid.contains(cell) ? cellsLike(grid, grid.at(cell), level.schema->grid(index))
                                    : CellSet()};
    Selection kin;
    for (std::size_t i = 0; i < level.entities.size(); ++i) {
        if (level.entities[i].kind == level.entities[*entity].kind)
            kin.entities.insert(i);
    }
    return kin;
}

class Move final : public Drag
{
public:
    Move(Workspace &workspace, Point start)
        : Drag(workspace, Tr::tr("Move"), start), m_selected(m_selection)
    {
        // Carrying more cells would take longer than a frame, so then only their outline moves.
        constexpr std::int64_t mostCellsCarried = 1'000'000;
        if (m_selection.cells.bounds().size.area() <= mostCellsCarried)
            m_lifted = workspace.liftSelection();
    }

    void moveTo(const Pointer &pointer) override
    {
        m_by = Lattice{m_tools.snaps ? m_tools.lattice.pitch : Size{1, 1}}.nearest(pointer.cell
                                                                                   - m_from);
        m_isClick = m_isClick && pointer.cell == m_from;
        m_status = Tr::tr("by %1, %2").arg(m_by.x).arg(m_by.y);
        if (!m_lifted) {
            m_selection.cells = m_selected.cells.translated(m_by);
            return;
        }
        const Lifted lifted = moved();
        m_level = m_by != Point{} ? lifted.level() : m_before;
        m_selection = lifted.selection();
    }

    void commit() override
    {
        if (m_by != Point{})
            m_workspace.putDown(m_name, Workspace::Landing::Moved, [this] { return moved(); });
        else if (m_isClick)
            m_workspace.bank()->setSelection(clicked());
    }

private:
    Lifted moved() const
    {
        Lifted lifted = m_lifted ? *m_lifted : m_workspace.liftSelection();
        lifted.moveBy(m_by);
        return lifted;
    }

    Selection clicked() const
    {
        const auto entity = entityAt(m_before, m_grid, m_from);
        return entity ? Selection{{}, {*entity}} : Selection{CellSet(Rect{m_from, {1, 1}})};
    }

    bool m_isClick = true;
    Point m_by;
    Selection m_selected;
    std::optional<Lifted> m_lifted;
};

class Pick final : public Drag
{
public:
    Pick(Workspace &workspace, Point start) : Drag(workspace, {}, start) {}

    void moveTo(const Pointer &pointer) override
    {
        m_frame = Rect::spanning(m_from, pointer.cell).intersected(m_before.grid(m_grid).bounds());
        m_status = sizeText(m_frame->size);
    }

    void commit() override
    {
        if (m_frame->isEmpty())
            return;
        const bool isStamp = m_frame->size.area() > 1;
        const GridSet grids = isStamp ? m_tools.layers : m_grid;
        const Selection block = Selection::of(m_before, grids, CellSet(*m_frame));
        m_workspace.changeTools([&](Toolbox &tools) {
            if (isStamp) {
                tools.take(Clip::of(m_before, grids, block));
            } else if (block.entities.empty()) {
                tools.take(m_before.schema->grid(m_grid).significant(
                    m_before.grid(m_grid).at(m_frame->origin)));
            } else {
                tools.tool = Tool::Entity;
                tools.entityKind = m_before.entities[*block.entities.rbegin()].kind;
            }
        });
    }
};

class EdgeDrag final : public Drag
{
public:
    EdgeDrag(Workspace &workspace, Direction side) : Drag(workspace, Tr::tr("Resize")), m_side(side)
    {}

    void moveTo(const Pointer &pointer) override
    {
        const Size size = m_before.size();
        const int present = isHorizontal(m_side) ? size.width : size.height;
        const double place = isHorizontal(m_side) ? pointer.place.x() : pointer.place.y();
        m_grabbed = m_grabbed.value_or(place);
        const bool isFarSide = m_side == Direction::Right || m_side == Direction::Down;
        const int growth = qRound(isFarSide ? place - *m_grabbed : *m_grabbed - place);
        const int length = std::clamp(present + growth, 1, limits::cellsPerSide);
        const Size wanted =
            isHorizontal(m_side) ? Size{length, size.height} : Size{size.width, length};
        m_frame = resizeFrame(size, wanted, isFarSide ? Anchor{0, 0} : Anchor{2, 2});
        m_status = sizeText(wanted);
        if (const auto lost = static_cast<int>(entitiesOutside(m_before, *m_frame).size());
            lost > 0)
            m_status = Tr::tr("%1, cutting off %n entity(s)", nullptr, lost).arg(m_status);
    }

    void commit() override
    {
        const Cell fill = isSideSolid() && !m_before.notes.background
                              ? m_before.schema->grid().solid
                              : m_workspace.background();
        m_workspace.edit(m_name, [&](Level &level) { level = reframed(m_before, *m_frame, fill); },
                         {Selection()});
    }

private:
    /// A level that is carved out of wall grows more wall.
    bool isSideSolid() const
    {
        const Rect all = m_before.grid().bounds();
        const CellSet edge = CellSet(all).subtracted(CellSet(Rect{-offset(m_side), all.size}));
        bool isSolid = true;
        edge.forEach([&](Point p) {
            isSolid = isSolid && m_before.grid().at(p) == m_before.schema->grid().solid;
        });
        return isSolid;
    }

    Direction m_side;
    std::optional<double> m_grabbed;
};

} // namespace

DragPointer startOnEntityOrCells(Workspace &workspace, const Pointer &pointer)
{
    const bool isAdding = pointer.modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    const bool isSelecting = workspace.tools().tool == Tool::Select;
    const Level &level = *workspace.level();
    if (isSelecting && !isAdding && workspace.selection().cells.contains(pointer.cell))
        return std::make_unique<Move>(workspace, pointer.cell);
    const auto entity = entityAt(level, workspace.layers().lowest(), pointer.cell);
    // A large entity is room for others.
    const bool isRoom = entity && !isSelecting && !isAdding
                        && level.entities[*entity].size != Extent()
                        && level.entities[*entity].kind != workspace.tools().entityKind;
    if (!entity || isRoom)
        return isSelecting ? std::make_unique<Marquee>(workspace, pointer)
                           : startPlacing(workspace, pointer);

    Selection selection = workspace.selection();
    if (!isAdding && !selection.entities.contains(*entity))
        selection = {};
    if (!selection.entities.insert(*entity).second && isAdding)
        selection.entities.erase(*entity);
    workspace.bank()->setSelection(selection);
    return isAdding ? nullptr : std::make_unique<Move>(workspace, pointer.cell);
}

DragPointer startSelectSame(Workspace &workspace, const Pointer &pointer)
{
    Selection chosen;
    const auto choose = [&] {
        chosen =
            combined(workspace.selection(),
                     sameAs(*workspace.level(), workspace.grid(), pointer.cell), pointer.modifiers);
    };
    if (workspace.compute(Tr::tr("Select Same"), choose))
        workspace.bank()->setSelection(chosen);
    return nullptr;
}

DragPointer startPick(Workspace &workspace, const Pointer &pointer)
{
    return std::make_unique<Pick>(workspace, pointer.cell);
}

DragPointer startEdgeDrag(Workspace &workspace, Direction side)
{
    return std::make_unique<EdgeDrag>(workspace, side);
}

} // namespace tw
