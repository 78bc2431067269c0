#pragma once

#include "io/formats/described/game.h"

/// Levels whose cells are pixels, or channels of pixels.
namespace tw::described {

Grid channelOf(const Grid &pixels, Channel channel);
Result<Level> levelOfPicture(const DescribedGame &game, const QByteArray &bytes);

/// `original` is the file that the level was read from. If the pixels are the same, so are the
/// bytes. A new level has none, and takes the form of the file `neighbour`, unless that is empty
/// too.
Result<QByteArray> pictureOfLevel(const DescribedGame &game, const Level &level,
                                  const QByteArray &original, const QByteArray &neighbour,
                                  const QString &fileName);

/// The layers put together, as a save would store them.
Grid storedPixels(const DescribedGame &game, const Level &level);

} // namespace tw::described
