#pragma once

#include "model/schema/schema.h"

#include <set>

namespace tw {

/// The grids that an edit takes: just one, or several layers that lie over each other.
class GridSet
{
public:
    GridSet() = default;
    // NOLINTNEXTLINE(google-explicit-constructor): most edits are of one grid
    GridSet(GridIndex grid) : m_grids{grid} {}
    /// That grid, and all that lie over or under it.
    static GridSet around(const Schema &schema, GridIndex grid)
    {
        GridSet all(grid);
        for (std::size_t i = 0; schema.isLayered && i < schema.grids.size(); ++i)
            all.insert(static_cast<GridIndex>(i));
        return all;
    }

    bool contains(GridIndex grid) const { return m_grids.contains(grid); }
    /// There must be one.
    GridIndex lowest() const { return *m_grids.begin(); }
    void insert(GridIndex grid) { m_grids.insert(grid); }
    /// From the lowest up.
    auto begin() const { return m_grids.begin(); }
    auto end() const { return m_grids.end(); }

    friend bool operator==(const GridSet &, const GridSet &) = default;

private:
    std::set<GridIndex> m_grids;
};

} // namespace tw
