#pragma once

#include "model/edit/selection.h"
#include "model/game/gameinfo.h"

/// What is left behind where cells are moved away or cut.
namespace tw {

/// Wall for a level that looks carved out of it, and otherwise blank.
Cell guessedBackground(const Level &level);

bool isSolidCell(const GridSpec &spec, Cell cell);
/// Whether it lies on the floor, as an apple or a gate does: it is neither wall nor floor.
bool isItemCell(const GridSpec &spec, Cell cell);

/// `background`, unless the cells hold items and nothing else. Those leave the floor that they lay
/// on.
Cell cellLeftBy(const Level &level, GridIndex grid, const CellSet &cells, Cell background);

} // namespace tw
