#pragma once

#include "model/level/grid.h"

#include <QImage>

namespace tw {

Grid toPixels(const QImage &image);
QImage toImage(const Grid &pixels);

} // namespace tw
