#pragma once

#include "model/game/gameinfo.h"

namespace tw::described {

/// A chunk's width of cells, each of which is the grid's blank or its solid.
using PlainStretch = std::span<const Cell, Grid::chunkSide>;

inline int countIn(PlainStretch cells, Cell wanted)
{
    int count = 0;
    for (const Cell cell : cells)
        count += cell == wanted ? 1 : 0;
    return count;
}

/// Goes through a grid in reading order. Most of a level is floor and wall in short runs, which is
/// slow to take run by run. So such cells go to `visitPlain(start, cells, solidCount)`, and the
/// rest to `visitRun(start, length, cell)`.
template<typename PlainVisitor, typename RunVisitor>
void forEachStretch(const Grid &grid, const GridSpec &spec, PlainVisitor visitPlain,
                    RunVisitor visitRun)
{
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); x += Grid::chunkSide) {
            const std::span<const Cell> cells = grid.segment({x, y});
            const bool isWhole = cells.size() == Grid::chunkSide && spec.blank != spec.solid;
            if (const int solids = isWhole ? countIn(PlainStretch(cells), spec.solid) : 0;
                isWhole && solids + countIn(PlainStretch(cells), spec.blank) == Grid::chunkSide) {
                visitPlain(Point{x, y}, PlainStretch(cells), solids);
                continue;
            }
            for (int first = 0, end = 0; first < std::ssize(cells); first = end) {
                while (end < std::ssize(cells) && cells[end] == cells[first])
                    ++end;
                visitRun(Point{x + first, y}, end - first, cells[first]);
            }
        }
    }
}

} // namespace tw::described
