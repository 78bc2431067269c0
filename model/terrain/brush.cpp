#include "model/terrain/brush.h"

#include "model/terrain/survey.h"

#include <numeric>

namespace tw {
namespace {

/// Evenly spread, with no stripes along rows, columns or diagonals.
std::uint32_t scatterOf(Point place)
{
    std::uint32_t bits = static_cast<std::uint32_t>(place.x) * 0x9e3779b1U
                         + static_cast<std::uint32_t>(place.y) * 0x85ebca77U + 0x27d4eb2fU;
    bits = (bits ^ bits >> 16U) * 0x7feb352dU;
    bits = (bits ^ bits >> 15U) * 0x846ca68bU;
    return bits ^ bits >> 16U;
}

bool belongsTo(const TerrainBrush &brush, Cell cell)
{
    return brush.terrain.has(cell) || std::ranges::count(brush.joined, cell) > 0;
}

/// The patterns along one span, for which three rows are read only once.
class SpanPatterns
{
public:
    void read(const TerrainBrush &brush, const Grid &grid, Span span)
    {
        m_origin = {span.left - 1, span.y - 1};
        m_width = span.length() + 2;
        m_belongs.resize(std::size_t{3} * m_width);
        auto out = m_belongs.begin();
        for (int y = span.y - 1; y <= span.y + 1; ++y) {
            for (int x = span.left - 1; x <= span.right;) {
                if (!grid.contains({x, y})) {
                    *out++ = brush.runsOutside[indexOf(sideBeyond({x++, y}, grid.size()))] ? 1 : 0;
                    continue;
                }
                const std::span<const Cell> segment = grid.segment({x, y});
                const int length = std::min(static_cast<int>(segment.size()), span.right + 1 - x);
                std::ranges::transform(segment.first(length), out,
                                       [&](Cell cell) { return belongsTo(brush, cell) ? 1 : 0; });
                out += length;
                x += length;
            }
        }
    }

    Neighbours at(Point cell) const
    {
        return patternAround(cell - m_origin,
                             [this](Point p) { return m_belongs[p.y * m_width + p.x] != 0; });
    }

private:
    Point m_origin;
    int m_width = 0;
    std::vector<std::uint8_t> m_belongs;
};

/// The cells and all their neighbours.
CellSet grownInside(const CellSet &cells, Size size)
{
    std::vector<Span> spans;
    for (const Span &span : cells.spans()) {
        for (int y = std::max(0, span.y - 1); y <= std::min(size.height - 1, span.y + 1); ++y)
            spans.push_back({y, std::max(0, span.left - 1), std::min(size.width, span.right + 1)});
    }
    return CellSet(std::move(spans));
}

/// One call of `mendTerrains`.
class TerrainMender
{
public:
    TerrainMender(Grid &grid, const Grid &before, const TerrainInk &ink)
        : m_grid(grid), m_before(before), m_written(grid), m_ink(ink)
    {}

    void mend(Span span, bool isPainted)
    {
        const TerrainBrush *read = nullptr;
        for (Point p = span.start(); p.x < span.right; ++p.x) {
            const TerrainBrush *brush = ownerOf(m_written.at(p));
            if (!brush)
                continue;
            // A chunk at a time, since another terrain may begin at any cell.
            if (std::exchange(read, brush) != brush || p.x >= m_readUpTo) {
                m_readUpTo = std::min(span.right, p.x + Grid::chunkSide);
                m_now.read(*brush, m_written, {p.y, p.x, m_readUpTo});
                m_then.read(*brush, m_before, {p.y, p.x, m_readUpTo});
            }
            const Neighbours pattern = m_now.at(p);
            const Cell former = m_before.at(p);
            const bool stays = (!isPainted || brush->suits(former, pattern))
                               && brush->choiceFor(pattern) == brush->choiceFor(m_then.at(p));
            const std::uint32_t alpha = brush->keepsAlpha && brush->terrain.has(former)
                                            ? bitsOf(former) ^ bitsOf(opaque(former))
                                            : 0;
            if (const Cell piece =
                    stays ? former : Cell{bitsOf(brush->pieceFor(pattern, p)) | alpha};
                piece != m_grid.at(p))
                m_grid.set(p, piece);
        }
    }

private:
    const TerrainBrush *ownerOf(Cell cell) const
    {
        const TerrainBrushes &brushes = *m_ink.brushes;
        if (m_ink.chosen && brushes[*m_ink.chosen].terrain.has(cell))
            return &brushes[*m_ink.chosen];
        const auto owner = std::ranges::find_if(brushes, [cell](const TerrainBrush &brush) {
            return brush.canPaint() && brush.terrain.has(cell);
        });
        return owner == brushes.end() ? nullptr : &*owner;
    }

    Grid &m_grid;
    const Grid &m_before;
    const Grid m_written; ///< Before any mending, so that its order cannot matter.
    const TerrainInk &m_ink;
    SpanPatterns m_now;
    SpanPatterns m_then;
    int m_readUpTo = 0;
};

} // namespace

Cell TerrainBrush::pieceFor(Neighbours pattern, Point place) const
{
    const PieceChoice &choice = choiceFor(pattern);
    const std::uint64_t total =
        std::transform_reduce(choice.begin(), choice.end(), std::uint64_t{0}, std::plus(),
                              std::mem_fn(&WeightedPiece::weight));
    auto left = static_cast<std::int64_t>(scatterOf(place) * total >> 32U);
    return std::ranges::find_if(choice,
                                [&](WeightedPiece piece) { return (left -= piece.weight) < 0; })
        ->cell;
}

bool TerrainBrush::suits(Cell piece, Neighbours pattern) const
{
    return std::ranges::count(choiceFor(pattern), keepsAlpha ? opaque(piece) : piece,
                              &WeightedPiece::cell)
           > 0;
}

Neighbours TerrainBrush::patternAt(const Grid &grid, Point cell) const
{
    SpanPatterns patterns;
    patterns.read(*this, grid, {cell.y, cell.x, cell.x + 1});
    return patterns.at(cell);
}

TerrainInk TerrainInk::of(std::shared_ptr<const TerrainBrushes> brushes, std::size_t chosen)
{
    const Cell piece = (*brushes)[chosen].middlePiece();
    return {std::move(brushes), piece, chosen};
}

void mendTerrains(Grid &grid, const Grid &before, const CellSet &painted, const TerrainInk &ink)
{
    TerrainMender mender(grid, before, ink);
    for (const Span &span : painted.spans())
        mender.mend(span, true);
    const CellSet neighbours = grownInside(painted, grid.size()).subtracted(painted);
    for (const Span &span : neighbours.spans())
        mender.mend(span, false);
}

} // namespace tw
