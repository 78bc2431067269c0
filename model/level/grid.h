#pragma once

#include "model/base/geometry.h"
#include "model/schema/cell.h"

#include <algorithm>
#include <memory>
#include <span>
#include <vector>

namespace tw {

/// A rectangle of cells. Copies share square chunks until one is written, so a snapshot is cheap.
class Grid
{
public:
    static constexpr int chunkSide = 64;
    using Chunk = std::array<Cell, std::size_t{chunkSide} * chunkSide>;

    Grid() = default;
    explicit Grid(Size size, Cell fill = {});

    Size size() const { return m_size; }
    int width() const { return m_size.width; }
    int height() const { return m_size.height; }
    Rect bounds() const { return {{}, m_size}; }
    bool contains(Point p) const { return m_size.contains(p); }

    /// `p` must lie inside, here and below.
    Cell at(Point p) const { return (*m_chunks[chunkIndex(p)])[cellIndex(p)]; }
    void set(Point p, Cell cell);
    void fillRow(Point start, int length, Cell cell);
    void readRow(Point start, std::span<Cell> cells) const;
    void writeRow(Point start, std::span<const Cell> cells);

    /// The cells from `start` rightwards that lie together in memory: at most one chunk's width.
    std::span<const Cell> segment(Point start) const;
    bool sharesChunk(const Grid &other, Point p) const;

    /// Calls `visit(start, length, cell)` for runs of equal cells, in reading order.
    template<typename Visitor>
    void forEachRun(Visitor visit) const
    {
        for (int y = 0; y < height(); ++y) {
            for (int x = 0; x < width();) {
                const Cell cell = at({x, y});
                const bool isAlone = x + 1 == width() || at({x + 1, y}) != cell;
                const int length = isAlone ? 1 : runLength({x, y});
                visit(Point{x, y}, length, cell);
                x += length;
            }
        }
    }
    /// Replaces each cell by `replacement(cell)`, which is asked once for a run of equal cells.
    template<typename Replacement>
    void replaceEach(Replacement replacement)
    {
        std::vector<Cell> row(width());
        forEachRun([&](Point start, int length, Cell cell) {
            std::fill_n(row.begin() + start.x, length, replacement(cell));
            if (start.x + length == width())
                writeRow({0, start.y}, row);
        });
    }
    /// How many cells from `start` rightwards are equal to it.
    int runLength(Point start) const;

    friend bool operator==(const Grid &a, const Grid &b);

private:
    std::size_t chunkIndex(Point p) const
    {
        return static_cast<std::size_t>(p.y) / chunkSide * m_chunksAcross
               + static_cast<std::size_t>(p.x) / chunkSide;
    }
    static std::size_t cellIndex(Point p)
    {
        return static_cast<std::size_t>(p.y) % chunkSide * chunkSide
               + static_cast<std::size_t>(p.x) % chunkSide;
    }
    Cell *detachedAt(Point p);

    Size m_size;
    std::size_t m_chunksAcross = 0;
    std::vector<std::shared_ptr<Chunk>> m_chunks;
};

} // namespace tw
