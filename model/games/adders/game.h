#pragma once

#include "model/game/game.h"
#include "model/games/adders/play.h"

namespace tw::adders {

constexpr const char *startKind = "start";

constexpr const char *speedKey = "speed";
constexpr const char *lengthKey = "length";
constexpr const char *numbersKey = "numbers";
constexpr const char *countdownKey = "countdown";
constexpr const char *mostAtOnceKey = "mostAtOnce";
constexpr const char *extraChanceKey = "extraChance";
constexpr const char *mysteryChanceKey = "mysteryChance";
constexpr const char *speedUpKey = "speedUp";
constexpr const char *slowDownKey = "slowDown";
constexpr const char *reverseKey = "reverseControls";

const Game &game();

/// The first start, which is the one that counts. Without a good direction it faces right.
std::optional<Start> findStart(const Level &level);
/// Makes this the level's only start.
void putStart(Level &level, Start start);
Setup setupOf(const Level &level, Start start, Seed seed);

} // namespace tw::adders
