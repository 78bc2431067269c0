#pragma once

#include "model/compare/pairing.h"
#include "model/level/grid.h"

namespace tw {

/// Grids of one size that lie over each other.
using Planes = std::vector<Grid>;

/// Planes as one value a cell, kept so that it is quick to go along rows and along columns.
class Sheet
{
public:
    using Value = std::uint32_t;
    enum Axis : std::uint8_t { Rows, Columns };
    static constexpr std::array axes{Rows, Columns};
    static constexpr Axis across(Axis axis) { return axis == Rows ? Columns : Rows; }

    explicit Sheet(const Planes &planes);

    Size size() const { return m_size; }
    int count(Axis axis) const { return axis == Rows ? m_size.height : m_size.width; }
    std::span<const Value> line(Axis axis, int index) const
    {
        const auto length = static_cast<std::size_t>(count(across(axis)));
        return {m_values[axis].data() + length * index, length};
    }
    bool repeatsNeighbour(Axis axis, int index) const;
    /// What most of it is, apart from its outermost cells.
    Value background() const { return m_background; }
    Sheet transformed(Transform transform) const;

    friend bool operator==(const Sheet &a, const Sheet &b)
    {
        return a.m_size == b.m_size && a.m_values[Rows] == b.m_values[Rows];
    }

private:
    Size m_size;
    std::array<std::vector<Value>, 2> m_values; ///< Line after line, for each axis.
    Value m_background = 0;
};

/// For each axis.
using LinePairings = std::array<Pairing, 2>;

} // namespace tw
