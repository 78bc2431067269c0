#pragma once

#include "model/level/grid.h"
#include "model/schema/gridspec.h"

#include <unordered_map>

namespace tw {

/// A value's place in `Survey::values`. The first few are no values: they stand for what lies
/// beyond each side of a level, and for all values that came too late to get a place.
enum class Kind : std::uint16_t { North, East, South, West, Unlisted, FirstValue };

constexpr std::size_t indexOf(Kind kind)
{
    return static_cast<std::size_t>(kind);
}

/// Which side of a grid a cell lies beyond. It must lie outside.
constexpr Kind sideBeyond(Point cell, Size size)
{
    return cell.y < 0              ? Kind::North
           : cell.y >= size.height ? Kind::South
           : cell.x < 0            ? Kind::West
                                   : Kind::East;
}

/// Every block of three by three cells that some levels have, with how often they have it. All that
/// is learnt of terrains comes from this, so the levels are gone through only once.
class Survey
{
public:
    static constexpr int quarters = 4;

    struct Block
    {
        std::array<Kind, 8> around{}; ///< In the order of `neighbourOffsets`.
        Kind middle{};
        std::uint8_t quarter = 0; ///< Of its level, in patches that are spread over all of it.
        int level = 0;
        int count = 0;
    };

    /// `spec` must outlive it.
    explicit Survey(const GridSpec &spec) : m_spec(&spec) {}

    /// Takes in one level's grid.
    void add(const Grid &grid);
    /// Whether it has seen so much that more levels would only cost time.
    bool isFull() const;

    const GridSpec &spec() const { return *m_spec; }
    const std::vector<Block> &blocks() const { return m_blocks; }
    /// Of about `mostKept` blocks, from levels that are spread over all.
    Survey thinned(std::size_t mostKept) const;
    /// The blocks of all levels together, each only once.
    std::vector<Block> pooled() const;
    std::size_t kindCount() const { return indexOf(Kind::FirstValue) + m_values.size(); }
    /// Nothing for the kinds that are no value.
    std::optional<Cell> valueOf(Kind kind) const;

private:
    Kind kindOf(Cell value);
    void readRow(const Grid &grid, int y, std::vector<Kind> &row);

    const GridSpec *m_spec;
    std::vector<Block> m_blocks;
    std::vector<Cell> m_values;
    std::unordered_map<Cell, Kind> m_kinds;
    int m_levels = 0;
    std::int64_t m_cells = 0;
};

} // namespace tw
