#include "model/fit/scaling.h"

namespace tw {
namespace {

Rect crossing(const std::vector<int> &columns, const std::vector<int> &rows, Point block)
{
    return Rect::spanning({columns[block.x], rows[block.y]},
                          {columns[block.x + 1] - 1, rows[block.y + 1] - 1});
}

} // namespace

int Bands::holding(int line) const
{
    const auto next = std::ranges::upper_bound(before, line) - before.begin();
    return std::clamp(static_cast<int>(next) - 1, 0, count() - 1);
}

double Bands::stretched(double place) const
{
    const int band = holding(static_cast<int>(std::floor(place)));
    return std::lerp(after[band], after[band + 1],
                     (place - before[band]) / (before[band + 1] - before[band]));
}

std::vector<int> evenCuts(int first, int length, int count)
{
    std::vector<int> cuts;
    for (int i = 0; i <= count; ++i)
        cuts.push_back(first + (i * length + count / 2) / count);
    return cuts;
}

Rect Scaling::before(Point block) const
{
    return crossing(columns.before, rows.before, block);
}

Rect Scaling::after(Point block) const
{
    return crossing(columns.after, rows.after, block);
}

Point Scaling::apply(Point cell) const
{
    const Rect area = after(blockOf(cell));
    return area.origin + Point{(area.size.width - 1) / 2, (area.size.height - 1) / 2};
}

CellSet Scaling::apply(const CellSet &cells) const
{
    std::vector<Span> spans;
    for (const Span &span : cells.spans()) {
        const Rect first = after(blockOf(span.start()));
        const Rect last = after(blockOf({span.right - 1, span.y}));
        for (int y = first.top(); y < first.bottom(); ++y)
            spans.push_back({y, first.left(), last.right()});
    }
    return CellSet(std::move(spans));
}

Position Scaling::apply(Position point) const
{
    return Position::of(apply(point.cell())) + (corner(point) - corner(Position::of(point.cell())));
}

Position Scaling::corner(Position point) const
{
    return {tidied(columns.stretched(point.x)), tidied(rows.stretched(point.y))};
}

Scaling Scaling::inverse() const
{
    return {{columns.after, columns.before}, {rows.after, rows.before}};
}

} // namespace tw
