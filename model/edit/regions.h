#pragma once

#include "model/level/cellset.h"
#include "model/level/grid.h"

/// Finding sets of cells: by what they hold, and by what they join.
namespace tw {

/// The cells whose value passes `test`.
template<typename Test>
CellSet cellsHolding(const Grid &grid, Test test)
{
    std::vector<Span> spans;
    grid.forEachRun([&](Point start, int length, Cell cell) {
        if (test(cell))
            spans.push_back({start.y, start.x, start.x + length});
    });
    return CellSet(std::move(spans));
}

/// The cells whose place passes `test`.
template<typename Test>
CellSet filtered(const CellSet &cells, Test test)
{
    std::vector<Span> spans;
    for (const Span span : cells.spans()) {
        for (int x = span.left; x < span.right; ++x) {
            const int left = x;
            while (x < span.right && test(Point{x, span.y}))
                ++x;
            if (x > left)
                spans.push_back({span.y, left, x});
        }
    }
    return CellSet(std::move(spans));
}

/// Gives `take` each span of open cells that is joined to a seed; it must close them. `runAt` says
/// how many cells from one rightwards are sure to be alike, so that open ground costs little.
template<typename IsOpen, typename RunAt, typename Take>
void floodBySpans(Size size, std::vector<Point> seeds, IsOpen isOpen, RunAt runAt, Take take)
{
    const auto sow = [&](Span row) {
        bool wasOpen = false;
        for (Point p = row.start(); p.x < row.right; p.x += row.right - p.x > 1 ? runAt(p) : 1) {
            if (!std::exchange(wasOpen, isOpen(p)) && wasOpen)
                seeds.push_back(p);
        }
    };
    while (!seeds.empty()) {
        Span span{seeds.back().y, seeds.back().x, seeds.back().x};
        seeds.pop_back();
        if (!isOpen(span.start()))
            continue;
        while (span.left > 0 && isOpen(Point{span.left - 1, span.y}))
            --span.left;
        while (span.right < size.width && isOpen(Point{span.right, span.y}))
            span.right += runAt(Point{span.right, span.y});
        take(span);
        if (span.y > 0)
            sow({span.y - 1, span.left, span.right});
        if (span.y + 1 < size.height)
            sow({span.y + 1, span.left, span.right});
    }
}

/// Splits a grid into regions of cells that lie side by side.
class Regions
{
public:
    explicit Regions(const Grid &grid)
        : m_grid(grid), m_isTaken(static_cast<std::size_t>(grid.size().area()))
    {}

    /// The cells around `start` whose value passes `test`. None if they have been taken before.
    template<typename Test>
    CellSet take(Point start, Test test)
    {
        const auto indexOf = [this](Point p) { return std::ptrdiff_t{p.y} * m_grid.width() + p.x; };
        const auto isOpen = [&](Point p) { return !m_isTaken[indexOf(p)] && test(m_grid.at(p)); };
        const auto runAt = [this](Point p) { return m_grid.runLength(p); };
        if (!m_grid.contains(start) || !isOpen(start))
            return {};
        std::vector<Span> spans;
        floodBySpans(m_grid.size(), {start}, isOpen, runAt, [&](Span span) {
            std::fill_n(m_isTaken.begin() + indexOf(span.start()), span.length(), true);
            spans.push_back(span);
        });
        return CellSet(std::move(spans));
    }

private:
    const Grid &m_grid;
    std::vector<bool> m_isTaken;
};

} // namespace tw
