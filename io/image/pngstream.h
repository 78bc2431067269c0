#pragma once

#include "model/base/geometry.h"
#include "model/base/result.h"

#include <QByteArray>

#include <functional>

#include <png.h>

/// libpng, in memory. It reports errors by longjmp, so a function that is given here must own
/// nothing with a destructor while it calls libpng.
namespace tw {

/// Reads the header, and lets `readRest` go on from there.
Status readPngWith(const QByteArray &bytes,
                   const std::function<void(png_structp, png_infop)> &readRest);

struct PngShape
{
    Size size;
    int type = PNG_COLOR_TYPE_RGB;
    int depth = 8;
    int interlace = PNG_INTERLACE_NONE;
};

/// `prepare` tells libpng how the rows are laid out that `rowAt` gives. A palette is all black.
Result<QByteArray> writePngWith(const PngShape &shape, void (*prepare)(png_structp),
                                const std::function<const void *(int y)> &rowAt);

} // namespace tw
