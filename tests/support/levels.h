#pragma once

#include "model/game/game.h"

namespace tw::test {

/// A Snake++ level from letters: # Wall, . Blank, E End, R U L D Start, F f speed up and down,
/// + - length up and down, S Switch, A B on/off gates, a Apple, 0-9 Apple Gate, > ^ < v One-Way.
Level snakeLevel(const QStringList &rows, int speed = 7, int length = 3, bool wraps = false);
/// The same letters back; ? for anything else.
QStringList snakeRows(const Level &level);

/// Sorted, each once.
QStringList codesOf(const Problems &problems);
/// The trace of playing `moves`, from line 0; or the error.
QStringList traceOf(const Level &level, const QString &moves, const PlayOptions &options = {});

} // namespace tw::test
