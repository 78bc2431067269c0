#pragma once

#include "model/game/game.h"
#include "model/games/described/requirements.h"

/// The edits that bring a described game's level to what its description demands.
namespace tw::described {

/// On free floor. A start goes near the top left, anything else as far from it as it can be walked
/// to.
void addTiles(Level &level, const QString &family, std::int64_t count);
/// The last ones in reading order. What lay under one in a pile stays.
void removeTiles(Level &level, const QString &family, std::int64_t count);
/// Makes solid those of the cells that hold nothing but floor.
void wallUp(Level &level, const CellSet &cells);
void digThrough(Level &level, const std::vector<Point> &walls);
/// The nearest size that is allowed.
Size allowedSize(Size size, const Requirements &requirements);

/// Adds what is missing, and takes away what is too much.
void meetRequirements(Level &level, const Requirements &requirements);

} // namespace tw::described
