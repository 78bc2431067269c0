#pragma once

#include "model/games/snakepp/game.h"
#include "tests/support/levels.h"

#include <random>

/// A plain search that shares nothing with the solver, and levels to compare the two on.
namespace tw::test {

struct Puzzle
{
    QStringList rows;
    int speed = 7;
    int length = 3;
    bool wraps = false;
    CellSet avoid;

    Level level() const { return snakeLevel(rows, speed, length, wraps); }
    QString text() const;
};

Puzzle randomPuzzle(std::mt19937 &random, int longestSide);

/// Tries every input in every state of `SnakePlay`. Unknown if there are more than `mostStates`.
Verdict searchExhaustively(const Level &level, const CellSet &avoid, bool allowsDoubleTaps,
                           std::size_t mostStates);

/// Whether the last of `moves`, and no earlier one, wins, with no avoided cell entered.
bool winsWith(const Level &level, const Moves &moves, const CellSet &avoid = {});
bool usesDoubleTap(const Moves &moves);

} // namespace tw::test
