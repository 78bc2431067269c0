#pragma once

#include "model/convert/source.h"

#include <QImage>

namespace tw {

/// Draws the things of a conversion, whether they come from a game, a tileset or a picture.
class EntryPainter
{
public:
    /// `level` gives the game and colours of tiles and entities, if the thing is one.
    QImage picture(const LegendEntry &thing, const Level *level, int side);
    /// The whole source, about as large as `room`.
    QImage picture(const Source &source, QSize room);
};

/// A picture of any kind that Qt reads. PNG and BMP keep their stored samples.
Result<Grid> readAnyPicture(const QString &path);

} // namespace tw
