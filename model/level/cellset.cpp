#include "model/level/cellset.h"

#include <iterator>

namespace tw {
namespace {

/// The same cells with x and y exchanged. A column's run starts or ends only where a row differs
/// from the one above, so the work follows the outline and not the area.
CellSet transposed(const CellSet &cells)
{
    std::vector<Point> tops;
    std::vector<Point> bottoms;
    const CellSet below = cells.translated({0, 1});
    cells.subtracted(below).forEach([&](Point p) { tops.push_back({p.y, p.x}); });
    below.subtracted(cells).forEach([&](Point p) { bottoms.push_back({p.y, p.x}); });
    std::ranges::sort(tops);
    std::ranges::sort(bottoms);
    std::vector<Span> spans(tops.size());
    for (std::size_t i = 0; i < tops.size(); ++i)
        spans[i] = {tops[i].y, tops[i].x, bottoms[i].x};
    return CellSet(std::move(spans));
}

CellSet mirrored(const CellSet &cells, Size size, Transform flip)
{
    std::vector<Span> spans = cells.spans();
    for (Span &span : spans) {
        if (flip == Transform::FlipHorizontal)
            span = {span.y, size.width - span.right, size.width - span.left};
        else
            span.y = size.height - 1 - span.y;
    }
    return CellSet(std::move(spans));
}

} // namespace

CellSet::CellSet(Rect rect)
{
    std::vector<Span> rows;
    for (int y = rect.top(); y < rect.bottom() && !rect.isEmpty(); ++y)
        rows.push_back({y, rect.left(), rect.right()});
    *this = CellSet(std::move(rows));
}

CellSet::CellSet(std::vector<Span> spans)
{
    if (!std::is_sorted(spans.begin(), spans.end()))
        std::stable_sort(spans.begin(), spans.end()); // quicker on the long runs of a flood
    std::size_t kept = 0;
    for (const Span span : spans) {
        if (span.length() <= 0)
            continue;
        if (kept > 0 && spans[kept - 1].y == span.y && spans[kept - 1].right >= span.left)
            spans[kept - 1].right = std::max(spans[kept - 1].right, span.right);
        else
            spans[kept++] = span;
    }
    spans.resize(kept);
    if (kept > 0)
        m_shared = std::make_shared<const std::vector<Span>>(std::move(spans));
}

const std::vector<Span> &CellSet::spans() const
{
    static const std::vector<Span> none;
    return m_shared ? *m_shared : none;
}

CellSet CellSet::of(std::span<const Point> points)
{
    std::vector<Span> spans;
    spans.reserve(points.size());
    for (const Point p : points)
        spans.push_back({p.y, p.x, p.x + 1});
    return CellSet(std::move(spans));
}

std::span<const Span> CellSet::rows(int top, int bottom) const
{
    const auto first = std::ranges::lower_bound(spans(), top, {}, &Span::y);
    return {first, std::ranges::lower_bound(first, spans().end(), bottom, {}, &Span::y)};
}

bool CellSet::contains(Point p) const
{
    const auto after = std::ranges::upper_bound(spans(), p, {}, &Span::start);
    return after != spans().begin() && (after - 1)->y == p.y && (after - 1)->right > p.x;
}

std::int64_t CellSet::count() const
{
    std::int64_t total = 0;
    for (const Span &span : spans())
        total += span.length();
    return total;
}

Rect CellSet::bounds() const
{
    if (isEmpty())
        return {};
    const int left = std::ranges::min(spans(), {}, &Span::left).left;
    const int right = std::ranges::max(spans(), {}, &Span::right).right;
    return Rect::spanning({left, spans().front().y}, {right - 1, spans().back().y});
}

CellSet CellSet::united(const CellSet &other) const
{
    std::vector<Span> both;
    both.reserve(spans().size() + other.spans().size());
    std::ranges::merge(spans(), other.spans(), std::back_inserter(both));
    return CellSet(std::move(both));
}

CellSet CellSet::subtracted(const CellSet &other) const
{
    std::vector<Span> rest;
    auto cut = other.spans().begin();
    const auto end = other.spans().end();
    for (Span span : spans()) {
        while (cut != end && Point{cut->right, cut->y} <= span.start())
            ++cut;
        for (auto next = cut; next != end && next->y == span.y && next->left < span.right; ++next) {
            if (next->left > span.left)
                rest.push_back({span.y, span.left, next->left});
            span.left = next->right;
        }
        if (span.length() > 0)
            rest.push_back(span);
    }
    return CellSet(std::move(rest));
}

CellSet CellSet::intersected(const CellSet &other) const
{
    return subtracted(subtracted(other));
}

CellSet CellSet::translated(Point by) const
{
    std::vector<Span> moved = spans();
    for (Span &span : moved)
        span = {span.y + by.y, span.left + by.x, span.right + by.x};
    return CellSet(std::move(moved));
}

CellSet CellSet::transformed(Size size, Transform transform) const
{
    if (transform == Transform::RotateRight)
        return transposed(mirrored(*this, size, Transform::FlipVertical));
    if (transform == Transform::RotateLeft)
        return transposed(mirrored(*this, size, Transform::FlipHorizontal));
    return mirrored(*this, size, transform);
}

} // namespace tw
