#include "model/compare/groundmerge.h"

#include "model/base/limits.h"
#include "model/compare/gridmerge.h"
#include "model/compare/leveldiff.h"
#include "model/compare/levelplaces.h"
#include "model/edit/clip.h"
#include "model/edit/reshape.h"

namespace tw {

namespace {

/// One version of a level, seen as some of its grids and, with the main one, its unshown values.
struct Stack
{
    Level level;
    Planes planes;
    Sheet sheet{planes};
};

Grid transformedValues(const Grid &grid, Transform transform)
{
    Grid next(transformed(grid.size(), transform));
    CellSet(grid.bounds()).forEach([&](Point p) {
        next.set(transformed(p, grid.size(), transform), grid.at(p));
    });
    return next;
}

/// Rooms with few walls are told apart by who is in them.
bool isAnotherLevel(const Level &base, const Level &side, Alignment alignment)
{
    alignment.turn.clear(); // the base has been turned already
    return alignment.kinship == Kinship::Another
           || (base.entities.size() > 2 && side.entities.size() > 1 && base.grid() != side.grid()
               && entitiesInPlace(base, side, alignment) * 4 < std::ssize(base.entities));
}

/// Merges one grid and those that lie over it.
class StackMerger
{
public:
    StackMerger(GroundMerge &merged, GridIndex first, const Three<Grid> &unshown)
        : m_merged(merged), m_game(*merged.levels.ours.game), m_first(first),
          m_count(first == GridIndex::Main ? groundOf(merged.levels.ours).size() : 1),
          m_stacks{stackOf(merged.levels.base, unshown.base),
                   stackOf(merged.levels.ours, unshown.ours),
                   stackOf(merged.levels.theirs, unshown.theirs)}
    {}

    Status run(bool isRagged)
    {
        std::optional<GridMerge> grids = isRagged ? mergedRaggedRows() : std::nullopt;
        if (!grids) {
            const bool isTurned = alignSides();
            if (isMain() && isAnotherLevel(m_stacks.base.level, m_stacks.ours.level, m_ours))
                return Error{.cause =
                                 Tr::tr("They edited this level, and ours seems to be another.")};
            if (isMain() && isAnotherLevel(m_stacks.base.level, m_stacks.theirs.level, m_theirs))
                return Error{.cause =
                                 Tr::tr("We edited this level, and theirs seems to be another.")};
            grids = isTurned ? mergedStacks(m_stacks) : std::nullopt;
            if (isTurned && !grids)
                grids = mergedAsText(m_stacks);
        }
        if (!grids || !fits(grids->planes.front().size()))
            return Error{
                .cause = Tr::tr(
                    "It is not certain where the edits belong. One side has moved or redrawn much, "
                    "or has inserted or deleted among equal rows or columns.")};
        take(*grids);
        return Done{};
    }

private:
    bool isMain() const { return m_first == GridIndex::Main; }
    GridIndex gridOf(std::size_t plane) const
    {
        return static_cast<GridIndex>(static_cast<std::size_t>(m_first) + plane);
    }
    bool fits(Size size) const
    {
        return m_game.grid(m_first).isResizable
                   ? std::max(size.width, size.height) <= limits::cellsPerSide
                   : size == m_stacks.ours.sheet.size();
    }

    Stack stackOf(const Level &level, const Grid &unshown) const
    {
        Planes planes = isMain() ? groundOf(level) : Planes{level.grid(m_first)};
        if (unshown.width() > 0)
            planes.push_back(unshown);
        return {level, planes};
    }

    void turn(Stack &stack, const Turn &how) const
    {
        Grid unshown = stack.planes.size() > m_count ? stack.planes.back() : Grid();
        for (const Transform transform : how) {
            stack.level = transformed(stack.level, m_first, transform);
            if (unshown.width() > 0)
                unshown = transformedValues(unshown, transform);
        }
        stack = stackOf(stack.level, unshown);
    }

    /// The cells of a bare or symmetric room do not say how it was turned, or which of its rows is
    /// new. The entities may.
    Alignment alignmentOf(const Stack &side) const
    {
        const Stack &base = m_stacks.base;
        Alignment byCells = align(base.sheet, side.sheet);
        const auto inPlace = [&](const Alignment &each) {
            return entitiesInPlace(base.level, side.level, each);
        };
        // One entity that stands at its mirror image was just moved.
        const auto least = inPlace(byCells) + (byCells.keepsShape() ? 2 : 1);
        if (!isMain() || least > std::ssize(base.level.entities))
            return byCells;
        const auto withEntities = [](const Stack &stack) {
            Planes planes = stack.planes;
            planes.push_back(planeOfEntities(stack.level));
            return Sheet(planes);
        };
        const Alignment hint = align(withEntities(base), withEntities(side));
        return inPlace(hint) < least
                   ? byCells
                   : ifAsSimple(hint, byCells, base.sheet, side.sheet).value_or(byCells);
    }

    /// Turns all three as one side was turned. False if the sides were turned in different ways.
    bool alignSides()
    {
        m_ours = alignmentOf(m_stacks.ours);
        m_theirs = alignmentOf(m_stacks.theirs);
        const Turn how = m_ours.turn.empty() ? m_theirs.turn : m_ours.turn;
        if (how.empty())
            return true;
        turn(m_stacks.base, how);
        for (const auto &[stack, alignment] :
             {std::pair(&m_stacks.ours, &m_ours), std::pair(&m_stacks.theirs, &m_theirs)}) {
            if (!alignment->isTurnSure || (!alignment->turn.empty() && alignment->turn != how))
                return false;
            if (alignment->turn.empty()) {
                turn(*stack, how);
                *alignment = alignmentOf(*stack);
                if (!alignment->turn.empty())
                    return false;
            }
        }
        return true;
    }

    std::optional<GridMerge> mergedStacks(const Three<Stack> &stacks) const
    {
        const auto sideOf = [&](const Stack &stack, const Alignment &alignment) {
            return GridSide{stack.planes, stack.sheet, alignment,
                            isMain() ? anchorsOf(stacks.base.level, stack.level, alignment)
                                     : std::vector<Point>()};
        };
        return mergeGrids(stacks.base.planes, stacks.base.sheet, sideOf(stacks.ours, m_ours),
                          sideOf(stacks.theirs, m_theirs),
                          std::bind_front(&StackMerger::conflictOver, this));
    }

    /// Where the cells leave a doubt about rows that git would merge, it goes by git's reading.
    std::optional<GridMerge> mergedAsText(const Three<Stack> &stacks)
    {
        m_ours = withRowsAsText(m_ours, stacks.base.sheet, stacks.ours.sheet);
        m_theirs = withRowsAsText(m_theirs, stacks.base.sheet, stacks.theirs.sheet);
        const std::optional<GridMerge> grids = mergedStacks(stacks);
        return grids && grids->areSidesApart ? grids : std::nullopt;
    }

    Planes planesWithWidth(Planes planes, int width) const
    {
        for (std::size_t i = 0; i < planes.size(); ++i) {
            const Clip old{.cells = planes[i], .mask = CellSet(planes[i].bounds())};
            planes[i] = Grid({width, old.cells.height()}, m_game.grid(gridOf(i)).blank);
            old.pasteCells(planes[i], {});
        }
        return planes;
    }

    int widthInUse(const Planes &planes, int least) const
    {
        for (std::size_t i = 0; i < planes.size(); ++i) {
            planes[i].forEachRun([&](Point start, int length, Cell cell) {
                if (cell != m_game.grid(gridOf(i)).blank)
                    least = std::max(least, start.x + length);
            });
        }
        return least;
    }

    /// Where rows end anywhere, making the longest one longer or shorter is no change of columns.
    std::optional<GridMerge> mergedRaggedRows()
    {
        const auto [least, most] =
            std::minmax({m_stacks.base.sheet.size().width, m_stacks.ours.sheet.size().width,
                         m_stacks.theirs.sheet.size().width});
        if (least == most)
            return {};
        const Three<Stack> padded = m_stacks.map([&, width = most](const Stack &stack) {
            return Stack{stack.level, planesWithWidth(stack.planes, width)};
        });
        m_ours = align(padded.base.sheet, padded.ours.sheet);
        m_theirs = align(padded.base.sheet, padded.theirs.sheet);
        if (!m_ours.turn.empty() || !m_theirs.turn.empty() || m_ours.kinship == Kinship::Another
            || m_theirs.kinship == Kinship::Another)
            return {};
        std::optional<GridMerge> grids = mergedAsText(padded);
        if (!grids)
            return {};
        grids->planes = planesWithWidth(grids->planes, widthInUse(grids->planes, least));
        return grids;
    }

    Conflict conflictOver(std::size_t plane, Cell ours, Cell theirs, Point at) const
    {
        const auto hex = [](Cell cell) { return QString::number(bitsOf(cell), 16); };
        if (plane >= m_count)
            return clashOver(Tr::tr("A value that no layer shows"), hex(ours), hex(theirs), at);
        const GridIndex grid = gridOf(plane);
        return clashOver(m_game.schema().grids.size() > 1 ? m_game.grid(grid).name
                                                          : Tr::tr("The cell"),
                         cellWords(m_game, grid, ours), cellWords(m_game, grid, theirs), at);
    }

    void take(const GridMerge &grids)
    {
        std::ranges::copy(grids.conflicts, std::back_inserter(m_merged.conflicts));
        Three<Level> &levels = m_merged.levels = m_stacks.map(&Stack::level);
        for (const auto &[level, places] : {std::pair(&levels.base, &grids.places.base),
                                            std::pair(&levels.ours, &grids.places.ours),
                                            std::pair(&levels.theirs, &grids.places.theirs)}) {
            for (std::size_t i = 0; i < m_count; ++i)
                level->grid(gridOf(i)) = grids.planes[i];
            if (isMain())
                carryPlaces(*level, m_stacks.base.level.notes, grids.places.base, *places);
        }
        if (grids.planes.size() > m_count)
            m_merged.unshown = grids.planes.back();
        for (const Alignment *side : {&m_ours, &m_theirs}) {
            m_merged.reshapedRows += side->lines[Sheet::Rows].isUnmoved() ? 0 : 1;
            m_merged.keepsColumns = m_merged.keepsColumns && side->turn.empty()
                                    && side->lines[Sheet::Columns].isUnmoved();
        }
    }

    GroundMerge &m_merged;
    const Game &m_game;
    GridIndex m_first;
    std::size_t m_count; ///< How many of the level's grids are among the planes.
    Three<Stack> m_stacks;
    Alignment m_ours;
    Alignment m_theirs;
};

} // namespace

Planes groundOf(const Level &level)
{
    return level.schema->isLayered ? level.grids : Planes{level.grid()};
}

Result<GroundMerge> mergeGround(const Three<Level> &levels, const Storage &storage)
{
    Three<Grid> unshown = levels.map(storage.unshown);
    const bool hasUnshown =
        unshown.base.width() + unshown.ours.width() + unshown.theirs.width() > 0;
    for (const auto &[grid, level] :
         {std::pair(&unshown.base, &levels.base), std::pair(&unshown.ours, &levels.ours),
          std::pair(&unshown.theirs, &levels.theirs)}) {
        if (hasUnshown && grid->size() != level->size())
            *grid = Grid(level->size());
    }
    GroundMerge merged{levels};
    if (const Status done =
            StackMerger(merged, GridIndex::Main, unshown).run(storage.isRagged(levels.ours));
        !done)
        return done.error();
    for (std::size_t i = groundOf(levels.ours).size(); i < levels.ours.grids.size(); ++i) {
        if (const Status done = StackMerger(merged, static_cast<GridIndex>(i), {}).run(false);
            !done)
            return done.error();
    }
    return merged;
}

} // namespace tw
