#pragma once

#include "model/game/game.h"
#include "model/games/defektris/play.h"

namespace tw::defektris {

constexpr GridIndex blockGrid = GridIndex::Main;
constexpr GridIndex bonusGrid{1};
constexpr GridIndex backgroundGrid{2};
constexpr Size backgroundSize{32, 16};

/// The two cells of all three patterns.
constexpr Cell clearCell{0};
constexpr Cell setCell{1};

constexpr const char *linesKey = "lines";
constexpr const char *speedKey = "speed";
constexpr const char *bonusKey = "bonus";
constexpr const char *paletteKey = "palette";

const Game &game();

Setup setupOf(const Level &level, const PlayOptions &options = {});
/// The set cells of a pattern, in reading order.
std::vector<Point> patternOf(const Level &level, GridIndex grid);
Pixel colourIn(const Level &level, ColourUse use);

GameInfo makeInfo();
Problems checkLevel(const Level &level, Purpose purpose);
/// Applies the fix of every error, and leaves the first pieces room to fall.
void removeErrors(Level &level);
/// Try the falling piece in every turn and column, and keep the pile low, even and without holes.
std::unique_ptr<Coach> makeCoach();

} // namespace tw::defektris
