#pragma once

#include "model/compare/sheet.h"

#include <unordered_map>

namespace tw {

/// Whether a grid is a later version of another.
enum class Kinship : std::uint8_t {
    Same,
    Doubtful, ///< It may be that one, much redrawn.
    Another,
};

/// What two sheets have in common once their lines are paired. A feature is a cell that is not the
/// background. A plain border does not count, since most levels of a game have the same.
class Resemblance
{
public:
    Resemblance(const Sheet &before, const Sheet &after, const LinePairings &lines);

    /// How many patches of one value were painted.
    int strokes() const { return m_strokes; }
    /// Whether so little differs that no other pairing of the lines can be better.
    bool isClose() const { return m_strokes * std::int64_t{8} <= m_kept; }
    Kinship kinship() const;

private:
    void addRow(std::span<const Sheet::Value> before, std::span<const Sheet::Value> after);
    /// 1 if all cells agree, and about 0 if no more do than chance would have it.
    double agreement() const;

    Sheet::Value m_background;
    int m_gaps = 0;
    int m_strokes = 0;
    int m_linesLost = 0; ///< Unpaired lines that repeat no neighbour, here and below.
    int m_linesGained = 0;
    int m_rowsKept = 0; ///< Those with features, and without a change.
    std::int64_t m_cells = 0;
    std::int64_t m_equal = 0;
    std::int64_t m_kept = 0; ///< Features, here and below.
    std::int64_t m_lost = 0;
    std::int64_t m_gained = 0;
    std::unordered_map<Sheet::Value, std::array<std::int64_t, 2>> m_counts; ///< Before and after.
};

/// The lines whose features have been shifted along them or replaced, rather than painted. A cell
/// there that has the same value as before need not be the same place.
std::vector<int> rearrangedLines(const Sheet &before, const Sheet &after, const LinePairings &lines,
                                 Sheet::Axis axis);

} // namespace tw
