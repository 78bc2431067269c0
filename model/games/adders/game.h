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

GameInfo makeInfo();
Problems checkLevel(const Level &level, Purpose purpose);
/// An open floor with a wall round it, if there is room for one.
Level walledLevel(std::optional<Size> size);
/// Leaves one start that survives its first step. One that cannot stay goes where there is most
/// room.
void repairStart(Level &level);
/// The same, but a start that must move goes only to the nearest cell of the largest room.
void rescueStart(Level &level);
/// Lowers the count of numbers, and then the length, until the snake fits on its floor.
void fitToRoom(Level &level);
/// Leaves no error in a level of two cells or more.
void makePlayable(Level &level);
/// Go for the nearest number by few turns, and keep room for the whole snake.
std::unique_ptr<Coach> makeCoach();

} // namespace tw::adders
