#include "editor/tools/drags.h"
#include "editor/workspace/terrainstudy.h"
#include "model/base/tr.h"
#include "model/edit/paintrules.h"
#include "model/edit/regions.h"

#include <QRandomGenerator>

namespace tw {
namespace {

CellSet cellsWhere(const Grid &grid, const CellSet &cells,
                   const std::function<bool(Cell)> &isWanted)
{
    return filtered(cells, [&](Point p) { return grid.contains(p) && isWanted(grid.at(p)); });
}

class Stroke final : public Drag
{
public:
    Stroke(Workspace &workspace, Point start)
        : Drag(workspace,
               workspace.tools().tool == Tool::Eraser ? Tr::tr("Erase") : Tr::tr("Paint")),
          m_last(start),
          m_ink(isErasing() ? workspace.terrains().erasing(m_grid) : workspace.ink(start))
    {
        const GridSpec &spec = workspace.gridSpec();
        const Grid &grid = m_before.grid(m_grid);
        if (!isErasing() && spec.isPattern && m_tools.cell == spec.solid && grid.contains(start))
            m_ink = grid.at(start) == spec.solid ? spec.blank : spec.solid;
    }

    void moveTo(const Pointer &pointer) override
    {
        std::vector<Point> path = line(std::exchange(m_last, pointer.cell), pointer.cell);
        if (m_tools.stamp && !isErasing()) {
            for (const Point p : path)
                stampAt(*toolFootprint(m_tools, p));
            return;
        }
        for (Point &p : path)
            p = snappedCell(m_tools, p);
        const CellSet cells = thickened(path, m_tools.size);
        paintCells(cells, m_ink);
        if (isErasing())
            eraseEntities(m_selection.cells.isEmpty() ? cells
                                                      : cells.intersected(m_selection.cells));
    }

    /// It touches few cells however large the level, so it need not wait for another thread.
    void commit() override
    {
        m_workspace.bank()->editLevel(m_name, m_level, {m_selection});
        if (std::holds_alternative<Cell>(m_ink) && !isErasing() && m_tools.size == 1)
            m_workspace.terrains().notePainted(snappedCell(m_tools, m_last), m_before.grid(m_grid));
    }

private:
    bool isErasing() const { return m_tools.tool == Tool::Eraser; }

    /// A dragged stamp is laid side by side, not smeared.
    void stampAt(Rect block)
    {
        if (m_lastStamp && !m_lastStamp->intersected(block).isEmpty())
            return;
        m_lastStamp = block;
        if (m_selection.cells.isEmpty())
            stamp(m_level, m_tools.usableStamp(), block.origin, m_tools.mirror);
        else
            paintCells(CellSet(block), Pattern{m_tools.usableStamp(), block.origin});
        if (!m_tools.stamp->entities.empty())
            m_selection.entities.clear();
    }

    void eraseEntities(const CellSet &cells)
    {
        const Selection covered{{}, Selection::of(m_level, m_grid, cells).entities};
        erase(m_level, m_grid, covered);
        if (!covered.isEmpty())
            m_selection.entities.clear();
    }

    Point m_last;
    Ink m_ink;
    std::optional<Rect> m_lastStamp;
};

class Scatter final : public Drag
{
public:
    Scatter(Workspace &workspace, const Pointer &start)
        : Drag(workspace, Tr::tr("Scatter"), start.cell), m_last(start.cell)
    {
        if (m_before.grid(m_grid).contains(m_from) && !start.modifiers.testFlag(Qt::ShiftModifier))
            m_ground = m_before.grid(m_grid).at(m_from);
    }

    void moveTo(const Pointer &pointer) override
    {
        const CellSet covered =
            thickened(line(std::exchange(m_last, pointer.cell), pointer.cell), m_tools.size);
        const GridSpec &spec = m_before.schema->grid(m_grid);
        const auto isGround = [&](Cell cell) {
            return !m_ground || spec.canonical(cell) == spec.canonical(*m_ground);
        };
        paintCells(cellsWhere(m_before.grid(m_grid), scattered(covered, m_tools.density, m_seed),
                              isGround),
                   m_workspace.ink(m_from));
    }

private:
    Point m_last;
    std::optional<Cell> m_ground;
    std::uint32_t m_seed = QRandomGenerator::global()->generate();
};

/// The start follows the pointer. The old one is taken off only once, since that reads every cell.
class StartMove final : public Drag
{
public:
    StartMove(Workspace &workspace, const TileKind &start)
        : Drag(workspace, Tr::tr("Place %1").arg(start.name)), m_without(m_before)
    {
        removeStart(m_without, m_grid, start);
    }

    void moveTo(const Pointer &pointer) override
    {
        if (const Point at = snappedCell(m_tools, pointer.cell);
            m_before.grid(m_grid).contains(at) && mayPaint(at)) {
            m_level = m_without;
            writeCells(m_level, m_grid, CellSet(Rect{at, {1, 1}}), m_tools.cell);
        }
    }

private:
    Level m_without;
};

class Shape final : public Drag
{
public:
    Shape(Workspace &workspace, Point start)
        : Drag(workspace,
               workspace.tools().tool == Tool::Line      ? Tr::tr("Line")
               : workspace.tools().tool == Tool::Ellipse ? Tr::tr("Ellipse")
                                                         : Tr::tr("Rectangle"),
               snappedCell(workspace.tools(), start))
    {}

    void moveTo(const Pointer &pointer) override
    {
        const Point to = snappedCell(m_tools, pointer.cell);
        const Point end = pointer.modifiers.testFlag(Qt::ShiftModifier) ? constrained(to) : to;
        const Rect block = Rect::spanning(m_from, end);
        const CellSet cells = m_tools.tool == Tool::Line
                                  ? thickened(line(m_from, end), m_tools.size)
                                  : cellsIn(block);
        m_level = m_before;
        paintCells(cells, m_workspace.ink(m_from));
        m_status = sizeText(block.size);
    }

private:
    CellSet cellsIn(Rect block) const
    {
        if (m_tools.tool == Tool::Ellipse)
            return m_tools.fillsRectangle ? ellipse(block) : rimOf(ellipse(block), m_tools.size);
        return m_tools.fillsRectangle ? CellSet(block) : rectangleOutline(block, m_tools.size);
    }

    Point constrained(Point end) const
    {
        if (m_tools.tool == Tool::Line)
            return inLineWith(m_from, end);
        const Point span = end - m_from;
        const int side = std::max(std::abs(span.x), std::abs(span.y));
        return m_from + Point{span.x < 0 ? -side : side, span.y < 0 ? -side : side};
    }
};

class Corridor final : public Drag
{
public:
    Corridor(Workspace &workspace, Point start)
        : Drag(workspace, Tr::tr("Carve Corridor")), m_path{snappedCell(m_tools, start)}
    {}

    bool endsOnRelease() const override { return false; }

    void moveTo(const Pointer &pointer) override { carve(pathTo(pointer)); }

    bool click(const Pointer &pointer) override
    {
        m_corners.push_back(m_path.size());
        m_path = pathTo(pointer);
        return m_path.size() == m_corners.back();
    }

    bool takeBackClick() override
    {
        if (m_corners.empty())
            return false;
        m_path.resize(m_corners.back());
        m_corners.pop_back();
        return true;
    }

    /// The leg that only follows the pointer is left out.
    void commit() override
    {
        carve(m_path);
        Drag::commit();
    }

private:
    std::vector<Point> pathTo(const Pointer &pointer) const
    {
        std::vector<Point> path = m_path;
        const std::vector<Point> leg = elbow(path.back(), snappedCell(m_tools, pointer.cell));
        path.insert(path.end(), leg.begin() + 1, leg.end());
        return path;
    }

    void carve(const std::vector<Point> &path)
    {
        m_level = m_before;
        paintCells(thickened(path, m_tools.size), Carving{});
        m_status = distanceText(m_before, static_cast<int>(path.size()));
    }

    std::vector<Point> m_path;
    std::vector<std::size_t> m_corners; ///< The path's length before each click.
};

} // namespace

DragPointer startStroke(Workspace &workspace, const Pointer &pointer)
{
    if (const TileKind *start = startInHand(workspace))
        return std::make_unique<StartMove>(workspace, *start);
    return std::make_unique<Stroke>(workspace, pointer.cell);
}

DragPointer startScatter(Workspace &workspace, const Pointer &pointer)
{
    return std::make_unique<Scatter>(workspace, pointer);
}

DragPointer startShape(Workspace &workspace, const Pointer &pointer)
{
    return std::make_unique<Shape>(workspace, pointer.cell);
}

DragPointer startFill(Workspace &workspace, const Pointer &pointer)
{
    const Grid &grid = workspace.level()->grid(workspace.grid());
    const GridSpec &spec = workspace.gridSpec();
    if (!grid.contains(pointer.cell))
        return nullptr;
    const Ink ink = workspace.ink(pointer.cell);
    const Cell clicked = grid.at(pointer.cell);
    // Where edges are mended, a lake is one area, shore and all.
    const Terrain *terrain =
        std::holds_alternative<TerrainInk>(ink) ? workspace.terrains().terrainOf(clicked) : nullptr;
    const auto isPiece = [terrain](Cell cell) { return terrain->has(cell); };
    const bool isEverywhere = pointer.modifiers.testFlag(Qt::ShiftModifier);
    const auto filled = [&] {
        if (terrain)
            return isEverywhere ? cellsHolding(grid, isPiece)
                                : Regions(grid).take(pointer.cell, isPiece);
        return isEverywhere ? cellsLike(grid, clicked, spec)
                            : connectedCells(grid, pointer.cell, spec);
    };
    workspace.edit(Tr::tr("Fill"), [&](Level &level) {
        paint(level, workspace.grid(), filled(), ink, workspace.tools().mirror,
              workspace.selection().cells);
    });
    return nullptr;
}

DragPointer startCorridor(Workspace &workspace, const Pointer &pointer)
{
    return std::make_unique<Corridor>(workspace, pointer.cell);
}

} // namespace tw
