#pragma once

#include "model/base/limits.h"
#include "model/level/cellset.h"
#include "model/play/play.h"

#include <QString>

#include <stop_token>

namespace tw {

enum class Verdict : std::uint8_t { Solved, Impossible, Unknown };

/// "solved", "impossible" or "unknown", as in JSON.
constexpr const char *wordFor(Verdict verdict)
{
    constexpr std::array words{"solved", "impossible", "unknown"};
    return words[static_cast<std::size_t>(verdict)];
}

struct SolveOptions
{
    Seconds timeLimit{10};
    std::int64_t memoryLimit = 200 * limits::megabyte;
    CellSet avoid; ///< Cells that the route must never enter.
    std::stop_token stop;
    // Only a game that has a script heeds these. With neither, it gives the shortest win where that
    // is cheap to find.
    bool wantsShortest = false;
    bool takesAnyWin = false;
};

struct Solution
{
    Verdict verdict = Verdict::Unknown;
    Moves moves;                   ///< A win, if solved.
    QString reason;                ///< For people, if not.
    std::optional<Point> obstacle; ///< The cell in the way, where one can be named.
    std::int64_t states = 0;
    std::int64_t peakBytes = 0;
    /// An error in the game's script that ended the search. A win may have been found before it.
    std::optional<Error> fault;
    Moves movesToFault;
    bool isShortest = false; ///< No win has fewer moves.
};

} // namespace tw
