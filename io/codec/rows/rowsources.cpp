#include "io/codec/rows/rowsources.h"

#include <numeric>

namespace tw::described {

namespace {

/// The rows or the columns of a grid, each read when it is first wanted.
class CellLines
{
public:
    CellLines(std::size_t count, std::function<std::vector<Cell>(int)> read)
        : m_read(std::move(read)), m_kept(count)
    {}

    std::size_t size() const { return m_kept.size(); }
    std::vector<Cell> glance(std::size_t index) const { return m_read(static_cast<int>(index)); }
    const std::vector<Cell> &kept(std::size_t index)
    {
        return m_kept[index].empty() ? m_kept[index] = glance(index) : m_kept[index];
    }

private:
    std::function<std::vector<Cell>(int)> m_read;
    std::vector<std::vector<Cell>> m_kept;
};

/// How many cells they share, if the longer has got its extra cells at one place, or at both ends.
int sharedCells(const std::vector<Cell> &first, const std::vector<Cell> &second)
{
    const bool isFirstShorter = first.size() < second.size();
    const std::vector<Cell> &shorter = isFirstShorter ? first : second;
    const std::vector<Cell> &longer = isFirstShorter ? second : first;
    const std::size_t extra = longer.size() - shorter.size();
    int fromStart = 0;
    int centred = 0;
    int split = 0;
    for (std::size_t i = 0; i < shorter.size(); ++i) {
        fromStart += shorter[i] == longer[i] ? 1 : 0;
        centred += shorter[i] == longer[i + extra / 2] ? 1 : 0;
        split = std::max(fromStart, split + (shorter[i] == longer[i + extra] ? 1 : 0));
    }
    return std::max(split, centred);
}

ItemSources alignLines(CellLines before, CellLines now, std::size_t length)
{
    constexpr std::size_t mostComparedCells = 30'000'000;
    ItemSources sources = alignItems(
        {before.size(), now.size(),
         [&](std::size_t i, std::size_t j) { return before.glance(i) == now.glance(j); },
         [&](std::size_t i, std::size_t j) { return 1 + sharedCells(before.kept(i), now.kept(j)); },
         mostComparedCells / std::max<std::size_t>(length, 16)});
    // Where too much has changed to tell, the lines are paired in their order.
    std::size_t next = 0;
    for (auto begin = sources.begin(); begin != sources.end();) {
        const auto known =
            std::find_if(begin, sources.end(), [](auto each) { return each.has_value(); });
        const std::size_t taken = known == sources.end() ? before.size() : **known;
        for (; begin != known && next < taken; ++begin)
            *begin = next++;
        next = taken + 1;
        begin = known == sources.end() ? known : known + 1;
    }
    return sources;
}

CellLines rowsOfGrid(const Grid &grid)
{
    return {static_cast<std::size_t>(grid.height()), [&](int y) { return cellsOfRow(grid, y); }};
}

CellLines columnsOfGrid(const Grid &grid, const std::vector<int> &rows)
{
    return {static_cast<std::size_t>(grid.width()), [&](int x) {
                std::vector<Cell> cells(rows.size());
                std::ranges::transform(rows, cells.begin(), [&](int y) { return grid.at({x, y}); });
                return cells;
            }};
}

} // namespace

std::vector<Cell> cellsOfRow(const Grid &grid, int y)
{
    std::vector<Cell> cells(grid.width());
    grid.readRow({0, y}, cells);
    return cells;
}

GridSources GridSources::none(Size size)
{
    return {ItemSources(size.height), ItemSources(size.width)};
}

GridSources GridSources::between(const Grid &before, const Grid &now)
{
    GridSources sources = none(now.size());
    std::iota(sources.rows.begin(), sources.rows.end(), std::size_t{0});
    std::iota(sources.columns.begin(), sources.columns.end(), std::size_t{0});
    if (before.height() != now.height() || before.width() == now.width())
        sources.rows = alignLines(rowsOfGrid(before), rowsOfGrid(now), now.width());
    if (before.width() == now.width())
        return sources;
    std::vector<int> oldRows;
    std::vector<int> newRows;
    for (int y = 0; y < now.height(); ++y) {
        if (sources.rows[y]) {
            oldRows.push_back(static_cast<int>(*sources.rows[y]));
            newRows.push_back(y);
        }
    }
    sources.columns =
        alignLines(columnsOfGrid(before, oldRows), columnsOfGrid(now, newRows), newRows.size());
    return sources;
}

} // namespace tw::described
