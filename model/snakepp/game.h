#pragma once

#include "model/game/game.h"
#include "model/snakepp/play.h"

namespace tw::snakepp {

// The names that data.txt and the level's folder use.
constexpr const char *speedKey = "snakeSpeed";
constexpr const char *lengthKey = "snakeLength";
constexpr const char *paletteKey = "palette";
constexpr const char *wrapKey = "wrap";
constexpr const char *pictureFile = "level.png";
constexpr const char *dataFile = "data.txt";
constexpr const char *musicFile = "music.wav";

const Game &game();

/// The level as the game starts it: without a Start, at the bottom left, facing right.
Setup setupOf(const Level &level);
Setup setupOf(const Level &level, Start start);
/// A heading that does not lose at once from `at`: the one with the longest clear run.
std::optional<Direction> freeSide(const Level &level, Point at);

} // namespace tw::snakepp
