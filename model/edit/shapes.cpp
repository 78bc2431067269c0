#include "model/edit/shapes.h"

#include "model/edit/regions.h"
#include "model/play/dice.h"

#include <cmath>
#include <cstdlib>

namespace tw {
namespace {

auto likenessTo(Cell cell, const GridSpec &spec)
{
    return [&spec, cell, canonical = spec.canonical(cell)](Cell other) {
        return other == cell || spec.canonical(other) == canonical;
    };
}

int nearestMultiple(int value, int pitch)
{
    const int below = value - (value % pitch + pitch) % pitch;
    return 2 * (value - below) <= pitch ? below : below + pitch;
}

} // namespace

std::vector<Point> line(Point from, Point to)
{
    const Point span = to - from;
    const int steps = std::max(std::abs(span.x), std::abs(span.y));
    const auto along = [steps](int length, int step) {
        const std::int64_t rounded =
            (2 * std::int64_t{std::abs(length)} * step + steps) / (2 * steps);
        return static_cast<int>(length < 0 ? -rounded : rounded);
    };
    std::vector<Point> points{from};
    for (int step = 1; step <= steps; ++step)
        points.push_back(from + Point{along(span.x, step), along(span.y, step)});
    return points;
}

Point inLineWith(Point from, Point to)
{
    return std::abs(to.x - from.x) >= std::abs(to.y - from.y) ? Point{to.x, from.y}
                                                              : Point{from.x, to.y};
}

std::vector<Point> elbow(Point from, Point to)
{
    const Point corner = inLineWith(from, to);
    std::vector<Point> points = line(from, corner);
    const std::vector<Point> secondLeg = line(corner, to);
    points.insert(points.end(), secondLeg.begin() + 1, secondLeg.end());
    return points;
}

Rect brushSquare(Point centre, int side)
{
    return {centre - Point{(side - 1) / 2, (side - 1) / 2}, {side, side}};
}

CellSet thickened(std::span<const Point> points, int side)
{
    std::vector<Span> spans;
    for (const Point p : points) {
        const Rect square = brushSquare(p, side);
        for (int y = square.top(); y < square.bottom(); ++y)
            spans.push_back({y, square.left(), square.right()});
    }
    return CellSet(std::move(spans));
}

CellSet rectangleOutline(Rect rect, int thickness)
{
    const Rect inside{rect.origin + Point{thickness, thickness},
                      {rect.size.width - 2 * thickness, rect.size.height - 2 * thickness}};
    return CellSet(rect).subtracted(CellSet(inside));
}

CellSet borderOf(Size size)
{
    return rectangleOutline({{}, size}, 1);
}

CellSet ellipse(Rect rect)
{
    std::vector<Span> spans;
    const double halfWidth = rect.size.width / 2.0;
    for (int row = 0; row < rect.size.height; ++row) {
        const double up = (2.0 * row + 1) / rect.size.height - 1;
        const auto inset = static_cast<int>(std::lround(halfWidth * (1 - std::sqrt(1 - up * up))));
        const bool isMiddle = std::abs(2 * row + 1 - rect.size.height) <= 1;
        const int margin = isMiddle ? 0 : std::min(inset, (rect.size.width - 1) / 2);
        spans.push_back({rect.top() + row, rect.left() + margin, rect.right() - margin});
    }
    return CellSet(std::move(spans));
}

CellSet rimOf(const CellSet &cells, int thickness)
{
    CellSet inside = cells;
    for (int i = 0; i < thickness; ++i) {
        for (const Point axis : {Point{1, 0}, Point{0, 1}})
            inside =
                inside.intersected(inside.translated(axis)).intersected(inside.translated(-axis));
    }
    return cells.subtracted(inside);
}

CellSet scattered(const CellSet &cells, int percent, std::uint32_t seed)
{
    return filtered(cells, [&](Point p) {
        Dice dice(Seed{seed});
        dice.skip(std::uint64_t{static_cast<std::uint32_t>(p.y)} << 32U
                  | static_cast<std::uint32_t>(p.x));
        return dice.succeeds(percent);
    });
}

CellSet connectedCells(const Grid &grid, Point start, const GridSpec &spec)
{
    if (!grid.contains(start))
        return {};
    return Regions(grid).take(start, likenessTo(grid.at(start), spec));
}

CellSet cellsLike(const Grid &grid, Cell cell, const GridSpec &spec)
{
    return cellsHolding(grid, likenessTo(cell, spec));
}

Point Lattice::nearest(Point p) const
{
    return offset
           + Point{nearestMultiple(p.x - offset.x, pitch.width),
                   nearestMultiple(p.y - offset.y, pitch.height)};
}

} // namespace tw
