#pragma once

#include "model/bot/bots.h"

/// Recorded wins, as regression tests of a level.
namespace tw {

/// "Won by hand"
QString wonByText(Winner winner);

/// Nothing unless the moves win. Those after the win are left out.
std::optional<RecordedWin> recordWin(const Level &level, Winner winner, const PlayOptions &options,
                                     const Moves &moves);

/// The solver's route or, for a game with chance, the best of some runs of the expert. An error
/// in the game's script that the search meets goes into `fault`.
std::optional<RecordedWin> findWin(const Level &level, const std::stop_token &stop = {},
                                   std::optional<Error> *fault = nullptr);

/// What became of a recorded win when it was played again.
struct WinResult
{
    Winner winner = Winner::Player;
    bool passes = false;
    int move = 0;            ///< The winning one, or else the first at which it went wrong.
    Seconds time{0};         ///< Up to the end.
    std::optional<Point> at; ///< Where it went wrong.
    QString reason;
};

WinResult replayWin(const Level &level, const RecordedWin &win);
/// One result for each win in the level's notes.
std::vector<WinResult> replayWins(const Level &level);
/// Takes the wins that fail out of the level's notes, and says how many.
int dropFailingWins(Level &level);

/// A level keeps one win of each winner: this takes the place of that one.
void keepWin(Notes &notes, const RecordedWin &win);

} // namespace tw
