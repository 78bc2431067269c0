#pragma once

#include "model/base/geometry.h"

#include <memory>
#include <span>
#include <vector>

namespace tw {

/// The cells of row `y` from `left` up to, but without, `right`.
struct Span
{
    int y = 0;
    int left = 0;
    int right = 0;

    friend constexpr auto operator<=>(Span, Span) = default;
    constexpr Point start() const { return {left, y}; }
    constexpr int length() const { return right - left; }
};

/// Any set of cells, kept as spans in reading order that neither touch nor overlap.
class CellSet
{
public:
    CellSet() = default;
    explicit CellSet(Rect rect);
    /// The spans may come in any order, and overlap.
    explicit CellSet(std::vector<Span> spans);
    static CellSet of(std::span<const Point> points);

    const std::vector<Span> &spans() const;
    /// The spans in rows `top` up to, but without, `bottom`.
    std::span<const Span> rows(int top, int bottom) const;
    bool isEmpty() const { return !m_shared; }
    bool contains(Point p) const;
    std::int64_t count() const;
    Rect bounds() const;

    CellSet united(const CellSet &other) const;
    CellSet subtracted(const CellSet &other) const;
    CellSet intersected(const CellSet &other) const;
    CellSet translated(Point by) const;
    /// Flipped or turned as part of a block of `size` at the origin.
    CellSet transformed(Size size, Transform transform) const;

    template<typename Visitor>
    void forEach(Visitor visit) const
    {
        for (const Span &span : spans()) {
            for (int x = span.left; x < span.right; ++x)
                visit(Point{x, span.y});
        }
    }

    friend bool operator==(const CellSet &a, const CellSet &b)
    {
        return a.m_shared == b.m_shared || a.spans() == b.spans();
    }

private:
    /// Null if there are none. Copies share them, since a selection can have millions.
    std::shared_ptr<const std::vector<Span>> m_shared;
};

} // namespace tw
