#pragma once

#include "io/codec/rows/leveltext.h"

namespace tw::rows {

/// The sizes in the declaration of an array that holds a level, as in `int map[3][W]`.
class ArrayBounds
{
public:
    using Side = int Size::*;
    /// Whether a bound that is no number of the old size, such as `W`, is right for that side of
    /// the new size.
    using Follows = std::function<bool(QStringView bound, Side side)>;

    /// `label` has the brackets. A lone bound counts rows, unless the array `holdsCells` itself.
    ArrayBounds(QStringView text, TextRange label, bool holdsCells, Size before, Size now);

    /// For the numbers that state the old size.
    std::vector<Replacement> restated() const;
    /// Refuses the new size if any other bound is in its way.
    Status requireRoom(const Follows &follows) const;
    /// Whether its one bound is the number of cells.
    bool isFlat() const { return m_isFlat; }

private:
    struct Bound
    {
        TextRange range;
        QStringView text;
        Side side = nullptr;
    };

    std::optional<qint64> newNumberOf(const Bound &bound) const;

    std::vector<Bound> m_bounds;
    bool m_isFlat = false;
    Size m_before;
    Size m_now;
};

} // namespace tw::rows
