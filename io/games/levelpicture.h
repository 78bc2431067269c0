#pragma once

#include "model/bank/bank.h"

/// The picture file behind a level, in whichever game.
namespace tw {

/// Where the layers are the channels of a picture: its pixels, as a save would store them.
std::optional<Grid> joinedChannels(const Level &level);
/// The cell of each such layer for a pixel. Empty for any other game.
std::vector<Cell> channelsOfPixel(const Game &game, Cell pixel);

/// The level with its file changed to a form that holds any colour. Its cells stay as they are.
Result<Level> inFullColour(Level level);
/// In full colour, those of the bank's levels that cannot be saved otherwise.
std::map<Slot, Level> outgrownLevels(const Bank &bank);

/// For each cell, all that the picture stores and no grid of the level shows: channels that are no
/// layer, which of two equal entries of a palette it is, or the low bits of a deep colour. It is 0
/// for a cell that was added. The grid is empty if there is nothing of the kind.
Grid unshownValues(const Level &level);
/// Gives the level a picture in the form of its present one, with these values.
Status storeUnshownValues(Level &level, const Grid &values);

/// The origin's files for a container, which does not keep `FilePlaces`: a picture that was
/// reshaped has its pixels where the level's cells are now.
FileSet settledOriginFiles(const Level &level);
/// Has the cells of a level that was given such files followed again.
void followPlaces(Level &level);

} // namespace tw
