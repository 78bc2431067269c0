#pragma once

#include "io/formats/described/draft/kindguess.h"

namespace tw::described {

/// What is known of the levels that records lie in.
struct Setting
{
    Syntax syntax = Syntax::Text;
    std::optional<Size> ground; ///< The size of the largest, if they have grids.
    bool isByColumn = false;
};

/// What the numbers in records mean.
struct Units
{
    int scale = 1;
    bool isScaleUnsure = false;
    bool countsFromOne = false;
    bool areCentres = false;
    QString doubt; ///< Why things may be shown in the wrong places; empty if they will not.
};

/// It also marks the kinds that have units of their own.
Units guessUnits(std::vector<Kind> &kinds, const std::vector<const LevelGuess *> &levels,
                 const Setting &setting);

} // namespace tw::described
