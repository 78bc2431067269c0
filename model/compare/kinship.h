#pragma once

#include "model/compare/sheet.h"

namespace tw {

/// Whether a grid is a later version of another.
enum class Kinship : std::uint8_t {
    Same,
    Doubtful, ///< It may be that one, much redrawn.
    Another,
};

/// What two sheets have in common once their lines are paired.
struct Resemblance
{
    int strokes = 0;     ///< How many patches of one value were painted.
    bool isClose = true; ///< So little differs that no other pairing of the lines can be better.
    Kinship kinship = Kinship::Same;
};

Resemblance resemblanceOf(const Sheet &before, const Sheet &after, const LinePairings &lines);

/// The lines whose features have been shifted along them or replaced, rather than painted. A cell
/// there that has the same value as before need not be the same place.
std::vector<int> rearrangedLines(const Sheet &before, const Sheet &after, const LinePairings &lines,
                                 Sheet::Axis axis);

} // namespace tw
