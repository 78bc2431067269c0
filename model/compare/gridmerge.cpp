#include "model/compare/gridmerge.h"

#include <QHash>

namespace tw {

namespace {

using LineIndex = std::optional<int>;

/// What one side has done along one axis. Gap `i` lies ahead of the base's line `i`.
struct LineChanges
{
    Pairing pairing;
    std::vector<std::vector<int>> inserted; ///< For each gap.
    /// Hashes of what was done, equal where both sides did the same, and 0 where nothing was.
    std::vector<std::size_t> inGaps;
    std::vector<std::size_t> inLines;
    std::vector<bool> isAnchored;

    bool isDeleted(int line) const { return !pairing.partners[line]; }
    bool isEdited(int line) const
    {
        return !isDeleted(line) && (inLines[line] != 0 || isAnchored[line]);
    }
    bool isUnsure(int line) const
    {
        return line >= 0 && line < pairing.earlierCount() && !pairing.isSure[line];
    }
    bool insertsAny() const { return std::ranges::count(inGaps, 0U) != std::ssize(inGaps); }
};

std::size_t hashOfPaint(std::span<const Sheet::Value> before, std::span<const Sheet::Value> after,
                        const Pairing &crossing)
{
    std::size_t hash = 0;
    for (int i = 0; i < crossing.earlierCount(); ++i) {
        if (const LineIndex to = crossing.partners[i]; to && before[i] != after[*to])
            hash = qHashMulti(hash, i, after[*to]) | 1U;
    }
    return hash;
}

/// A line that was deleted here and inserted there is not gone, and nothing can follow it.
void markMoves(const Sheet &base, Sheet::Axis axis,
               const std::map<std::size_t, std::size_t> &gapsByContent, LineChanges &changes)
{
    for (int i = 0; i < base.count(axis); ++i) {
        const std::span<const Sheet::Value> line = base.line(axis, i);
        if (!changes.isDeleted(i) || base.repeatsNeighbour(axis, i))
            continue;
        if (const auto gap = valueIn(gapsByContent, qHashBits(line.data(), line.size_bytes()))) {
            changes.inLines[i] = qHashMulti(0, *gap) | 1U;
            changes.pairing.isSure[i] = false;
        }
    }
}

LineChanges changesOf(const Sheet &base, const GridSide &side, const GridSide &other,
                      Sheet::Axis axis)
{
    constexpr std::size_t deletion = 2;
    const Pairing &lines = side.alignment.lines[axis];
    const Pairing &crossing = side.alignment.lines[Sheet::across(axis)];
    const auto count = static_cast<std::size_t>(lines.earlierCount());
    LineChanges changes{lines, std::vector<std::vector<int>>(count + 1),
                        std::vector<std::size_t>(count + 1),
                        std::vector<std::size_t>(count, deletion), std::vector<bool>(count)};
    const std::vector<LineIndex> sources = lines.sources();
    std::map<std::size_t, std::size_t> gapsByContent;
    for (int index = 0, gap = 0; index < lines.laterCount; ++index) {
        const std::span<const Sheet::Value> line = side.sheet.line(axis, index);
        if (const LineIndex source = sources[index]) {
            changes.inLines[*source] = hashOfPaint(base.line(axis, *source), line, crossing);
            gap = *source + 1;
            continue;
        }
        changes.inserted[gap].push_back(index);
        gapsByContent[qHashBits(line.data(), line.size_bytes())] = gap;
        std::size_t &hash = changes.inGaps[gap];
        for (int i = 0; i < crossing.earlierCount(); ++i) {
            if (crossing.partners[i] && other.alignment.lines[Sheet::across(axis)].partners[i])
                hash = qHashMulti(hash, line[*crossing.partners[i]]);
        }
        hash |= 1U;
    }
    markMoves(base, axis, gapsByContent, changes);
    for (const Point anchor : side.anchors) {
        const int index = axis == Sheet::Rows ? anchor.y : anchor.x;
        if (side.sheet.size().contains(anchor) && sources[index])
            changes.isAnchored[*sources[index]] = true;
    }
    return changes;
}

class AxisMerge
{
public:
    AxisMerge(const Sheet &base, const GridSide &ours, const GridSide &theirs, Sheet::Axis axis)
        : m_axis(axis), m_count(base.count(axis)), m_ours(changesOf(base, ours, theirs, axis)),
          m_theirs(changesOf(base, theirs, ours, axis))
    {}

    /// By git's rule: no change of one side touches one of the other.
    bool areSidesApart() const
    {
        for (int gap = 0; gap <= m_count; ++gap) {
            if (touches(m_ours, m_theirs, gap) && touches(m_theirs, m_ours, gap))
                return false;
        }
        return true;
    }

    /// Whether one side has changed something among lines that the other may have moved.
    bool isInDoubt(const AxisMerge &crossing) const
    {
        return doubts(m_ours, m_theirs, crossing.m_theirs)
               || doubts(m_theirs, m_ours, crossing.m_ours);
    }

    std::vector<History> lines(Conflicts &conflicts) const
    {
        std::vector<History> all;
        for (int i = 0; i <= m_count; ++i) {
            addInserted(i, all, conflicts);
            if (i < m_count)
                addOld(i, all, conflicts);
        }
        return all;
    }

private:
    static bool changesLine(const LineChanges &side, const LineChanges &other, int line)
    {
        return line >= 0 && line < std::ssize(side.inLines) && side.inLines[line] != 0
               && side.inLines[line] != other.inLines[line];
    }
    static bool changesGap(const LineChanges &side, const LineChanges &other, int gap)
    {
        return side.inGaps[gap] != 0 && side.inGaps[gap] != other.inGaps[gap];
    }
    static bool touches(const LineChanges &side, const LineChanges &other, int gap)
    {
        return changesGap(side, other, gap) || changesLine(side, other, gap - 1)
               || changesLine(side, other, gap);
    }

    bool doubts(const LineChanges &side, const LineChanges &other,
                const LineChanges &otherCrossing) const
    {
        const bool isCrossed = otherCrossing.insertsAny();
        for (int i = 0; i <= m_count; ++i) {
            if ((side.isUnsure(i - 1) || side.isUnsure(i)) && changesGap(other, side, i))
                return true;
            if (side.isUnsure(i)
                && (isCrossed || other.isAnchored[i] || changesLine(other, side, i)))
                return true;
        }
        return false;
    }

    Conflict conflictAt(std::size_t line, const QString &ofRow, const QString &ofColumn) const
    {
        const int index = static_cast<int>(line);
        return m_axis == Sheet::Rows ? Conflict{ofRow, Point{0, index}}
                                     : Conflict{ofColumn, Point{index, 0}};
    }

    bool isAmongDeleted(const LineChanges &side, int gap) const
    {
        return (gap == 0 || side.isDeleted(gap - 1)) && (gap == m_count || side.isDeleted(gap));
    }

    void addInserted(int gap, std::vector<History> &all, Conflicts &conflicts) const
    {
        const std::vector<int> &ours = m_ours.inserted[gap];
        const std::vector<int> &theirs = m_theirs.inserted[gap];
        const bool areTwins =
            ours.size() == theirs.size() && m_ours.inGaps[gap] == m_theirs.inGaps[gap];
        if ((!ours.empty() && isAmongDeleted(m_theirs, gap))
            || (!theirs.empty() && isAmongDeleted(m_ours, gap)))
            conflicts.push_back(conflictAt(
                all.size(),
                Tr::tr("One side inserted this row among rows that the other deleted. It stays."),
                Tr::tr("One side inserted this column among columns that the other deleted. It "
                       "stays.")));
        for (std::size_t i = 0; i < ours.size(); ++i)
            all.push_back({{}, ours[i], areTwins ? LineIndex(theirs[i]) : std::nullopt});
        if (areTwins)
            return;
        if (!ours.empty() && !theirs.empty())
            conflicts.push_back(
                conflictAt(all.size(), Tr::tr("Both sides inserted rows here. Theirs follow ours."),
                           Tr::tr("Both sides inserted columns here. Theirs follow ours.")));
        for (const int index : theirs)
            all.push_back({{}, {}, index});
    }

    void addOld(int line, std::vector<History> &all, Conflicts &conflicts) const
    {
        if (m_ours.isDeleted(line) || m_theirs.isDeleted(line)) {
            if (!m_ours.isEdited(line) && !m_theirs.isEdited(line))
                return;
            conflicts.push_back(conflictAt(
                all.size(), Tr::tr("One side deleted this row, and the other edited it. It stays."),
                Tr::tr("One side deleted this column, and the other edited it. It stays.")));
        }
        all.push_back({line, m_ours.pairing.partners[line], m_theirs.pairing.partners[line]});
    }

    Sheet::Axis m_axis;
    int m_count;
    LineChanges m_ours;
    LineChanges m_theirs;
};

class CellMerge
{
public:
    CellMerge(const std::vector<History> &rows, const std::vector<History> &columns,
              const CellClash &clash, GridMerge &merged)
        : m_rows(rows), m_columns(columns), m_clash(clash), m_merged(merged)
    {}

    void addPlane(const Three<Grid> &grids)
    {
        Grid merged({static_cast<int>(m_columns.size()), static_cast<int>(m_rows.size())});
        std::vector<Point> crossings;
        std::vector<Cell> cells(m_columns.size());
        for (int y = 0; y < merged.height(); ++y) {
            const Three<std::vector<Cell>> row{rowOf(grids.base, m_rows[y].base),
                                               rowOf(grids.ours, m_rows[y].ours),
                                               rowOf(grids.theirs, m_rows[y].theirs)};
            for (int x = 0; x < merged.width(); ++x) {
                const Three<const Cell *> cell{cellIn(row.base, m_columns[x].base),
                                               cellIn(row.ours, m_columns[x].ours),
                                               cellIn(row.theirs, m_columns[x].theirs)};
                if (!cell.ours && !cell.theirs && !cell.base)
                    crossings.push_back({x, y});
                else
                    cells[x] = mergedCell(cell, {x, y});
            }
            merged.writeRow({0, y}, cells);
        }
        fill(merged, crossings);
        m_merged.planes.push_back(merged);
    }

    int unlistedClashes() const { return m_clashes - mostListed; }

private:
    static constexpr int mostListed = 500;

    static std::vector<Cell> rowOf(const Grid &grid, LineIndex y)
    {
        std::vector<Cell> cells(y ? grid.width() : 0);
        if (y)
            grid.readRow({0, *y}, cells);
        return cells;
    }

    static const Cell *cellIn(const std::vector<Cell> &row, LineIndex x)
    {
        return x && !row.empty() ? &row[*x] : nullptr;
    }

    Cell mergedCell(const Three<const Cell *> &cell, Point at)
    {
        if (!cell.ours || !cell.theirs)
            return cell.ours ? *cell.ours : cell.theirs ? *cell.theirs : *cell.base;
        if (*cell.ours == *cell.theirs || (cell.base && *cell.base == *cell.ours))
            return *cell.theirs;
        if (cell.base && *cell.base == *cell.theirs)
            return *cell.ours;
        if (m_clashes++ < mostListed)
            m_merged.conflicts.push_back(
                m_clash(m_merged.planes.size(), *cell.ours, *cell.theirs, at));
        return *cell.ours;
    }

    /// Nobody has drawn the cells where one side's new row crosses the other's new column. They
    /// take after their neighbours, which is a conflict unless those all agree.
    void fill(Grid &grid, const std::vector<Point> &crossings)
    {
        std::optional<Point> disputed;
        const auto isCrossing = [&](Point p) { return std::ranges::binary_search(crossings, p); };
        for (const Point at : crossings) {
            std::set<Cell> around;
            for (const Direction direction : allDirections) {
                if (const Point p = at + offset(direction);
                    grid.contains(p) && (p < at || !isCrossing(p)))
                    around.insert(grid.at(p));
            }
            grid.set(at, around.empty() ? Cell{} : *around.begin());
            if (around.size() != 1 && !disputed)
                disputed = at;
        }
        if (disputed)
            m_merged.conflicts.push_back(
                {Tr::tr("One side's new row crosses the other's new column here, and neither has "
                        "drawn this cell."),
                 disputed});
    }

    const std::vector<History> &m_rows;
    const std::vector<History> &m_columns;
    const CellClash &m_clash;
    GridMerge &m_merged;
    int m_clashes = 0;
};

Alignment placesOf(LineIndex History::*version, const Sheet &sheet,
                   const std::array<std::vector<History>, 2> &lines)
{
    Alignment places;
    for (const Sheet::Axis axis : Sheet::axes) {
        Pairing &pairing = places.lines[axis];
        pairing.partners.resize(sheet.count(axis));
        for (const History &line : lines[axis]) {
            if (line.*version)
                pairing.partners[*(line.*version)] = pairing.laterCount;
            ++pairing.laterCount;
        }
    }
    return places;
}

} // namespace

std::optional<GridMerge> mergeGrids(const Planes &base, const Sheet &baseSheet,
                                    const GridSide &ours, const GridSide &theirs,
                                    const CellClash &clash)
{
    const auto both = [&](auto holds) { return holds(ours.alignment) && holds(theirs.alignment); };
    const auto isIdle = [&](const GridSide &side) {
        return side.anchors.empty() && side.sheet == baseSheet;
    };
    const AxisMerge rows(baseSheet, ours, theirs, Sheet::Rows);
    const AxisMerge columns(baseSheet, ours, theirs, Sheet::Columns);
    GridMerge merged;
    merged.areSidesApart =
        both([](const Alignment &side) {
            return side.turn.empty() && side.isTurnSure && side.lines[Sheet::Columns].isUnmoved();
        })
        && rows.areSidesApart();
    const bool isSure =
        both([](const Alignment &side) { return side.kinship == Kinship::Same && side.isTurnSure; })
        && !rows.isInDoubt(columns) && !columns.isInDoubt(rows);
    if (!isSure && !merged.areSidesApart && !isIdle(ours) && !isIdle(theirs)
        && ours.sheet != theirs.sheet)
        return {};
    const std::array lines{rows.lines(merged.conflicts), columns.lines(merged.conflicts)};
    if (lines[Sheet::Rows].empty() || lines[Sheet::Columns].empty())
        return {};
    CellMerge cells(lines[Sheet::Rows], lines[Sheet::Columns], clash, merged);
    for (std::size_t i = 0; i < base.size(); ++i)
        cells.addPlane({base[i], ours.planes[i], theirs.planes[i]});
    if (const int more = cells.unlistedClashes(); more > 0)
        merged.conflicts.push_back(
            {Tr::tr("%n more cell(s) were changed on both sides.", nullptr, more)});
    merged.places = {placesOf(&History::base, baseSheet, lines),
                     placesOf(&History::ours, ours.sheet, lines),
                     placesOf(&History::theirs, theirs.sheet, lines)};
    return merged;
}

} // namespace tw
