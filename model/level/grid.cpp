#include "model/level/grid.h"

#include <atomic>
#include <cstring>

namespace tw {
namespace {

std::size_t chunksFor(int cells)
{
    return static_cast<std::size_t>((cells + Grid::chunkSide - 1) / Grid::chunkSide);
}

bool areSame(std::span<const Cell> a, std::span<const Cell> b)
{
    return std::memcmp(a.data(), b.data(), a.size_bytes()) == 0;
}

bool areAll(std::span<const Cell> cells, Cell cell)
{
    // Comparing a row with itself one cell along lets memcmp do the work.
    return cells.front() == cell && areSame(cells.first(cells.size() - 1), cells.subspan(1));
}

} // namespace

Grid::Grid(Size size, Cell fill) : m_size(size), m_chunksAcross(chunksFor(size.width))
{
    const auto chunk = std::make_shared<Chunk>();
    chunk->fill(fill);
    m_chunks.assign(m_chunksAcross * chunksFor(size.height), chunk);
}

Cell *Grid::detachedAt(Point p)
{
    std::shared_ptr<Chunk> &chunk = m_chunks[chunkIndex(p)];
    if (chunk.use_count() > 1)
        chunk = std::make_shared<Chunk>(*chunk);
    else // Another thread may only just have let go of it: its reads must come before our write.
        std::atomic_thread_fence(std::memory_order_acquire);
    return &(*chunk)[cellIndex(p)];
}

void Grid::set(Point p, Cell cell)
{
    if (at(p) != cell)
        *detachedAt(p) = cell;
}

std::span<const Cell> Grid::segment(Point start) const
{
    const int length = std::min(chunkSide - start.x % chunkSide, width() - start.x);
    return {&(*m_chunks[chunkIndex(start)])[cellIndex(start)], static_cast<std::size_t>(length)};
}

bool Grid::sharesChunk(const Grid &other, Point p) const
{
    return m_chunks[chunkIndex(p)] == other.m_chunks[other.chunkIndex(p)];
}

void Grid::fillRow(Point start, int length, Cell cell)
{
    while (length > 0) {
        const std::span<const Cell> present = segment(start);
        const int count = std::min(length, static_cast<int>(present.size()));
        if (!areAll(present.first(count), cell))
            std::fill_n(detachedAt(start), count, cell);
        start.x += count;
        length -= count;
    }
}

void Grid::readRow(Point start, std::span<Cell> cells) const
{
    while (!cells.empty()) {
        const std::span<const Cell> present = segment(start);
        const std::size_t count = std::min(cells.size(), present.size());
        std::copy_n(present.data(), count, cells.data());
        start.x += static_cast<int>(count);
        cells = cells.subspan(count);
    }
}

void Grid::writeRow(Point start, std::span<const Cell> cells)
{
    while (!cells.empty()) {
        const std::span<const Cell> present = segment(start);
        const std::size_t count = std::min(cells.size(), present.size());
        if (!areSame(cells.first(count), present))
            std::copy_n(cells.data(), count, detachedAt(start));
        start.x += static_cast<int>(count);
        cells = cells.subspan(count);
    }
}

int Grid::runLength(Point start) const
{
    const Cell cell = at(start);
    for (Point p = start;;) {
        const Cell *first = &(*m_chunks[chunkIndex(p)])[cellIndex(p)];
        const int count = std::min(chunkSide - p.x % chunkSide, width() - p.x);
        int same = count == chunkSide && areAll({first, chunkSide}, cell) ? count : 0;
        while (same < count && first[same] == cell)
            ++same;
        p.x += same;
        if (same < count || p.x == width())
            return p.x - start.x;
    }
}

bool operator==(const Grid &a, const Grid &b)
{
    if (a.size() != b.size())
        return false;
    for (int top = 0; top < a.height(); top += Grid::chunkSide) {
        const int bottom = std::min(top + Grid::chunkSide, a.height());
        for (int x = 0; x < a.width(); x += Grid::chunkSide) {
            if (a.sharesChunk(b, {x, top}))
                continue;
            for (int y = top; y < bottom; ++y) {
                if (!areSame(a.segment({x, y}), b.segment({x, y})))
                    return false;
            }
        }
    }
    return true;
}

} // namespace tw
