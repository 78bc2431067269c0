#pragma once

#include "model/base/result.h"
#include "model/level/grid.h"

#include <QImage>

namespace tw {

/// The samples stored in a picture file, with no gamma, colour or alpha transform.
struct Picture
{
    Grid pixels;
    bool isGreyscale = false;
    /// What is irregular about a file that still opened; empty for a sound PNG.
    QString oddity;
    /// Greys of 1, 2 or 4 bits, which Java reads as a palette and so leaves as they are.
    bool isReadAsPalette = false;
    /// Why Java's decoder fails on the file or reads other pixels, if it does.
    QString javaFault;
};

bool looksLikePng(const QByteArray &bytes);
bool looksLikeBmp(const QByteArray &bytes);

/// Reads a PNG or a BMP, whichever the bytes are.
Result<Picture> readPicture(const QByteArray &bytes);
Result<Picture> readPng(const QByteArray &bytes);
Result<Picture> readBmp(const QByteArray &bytes);

/// Whether a picture is given an alpha channel.
enum class Alpha : std::uint8_t { IfNeeded, Always };
bool hasTransparency(const Grid &pixels);

/// With 8 bits a channel. The same pixels always give the same bytes.
Result<QByteArray> writePng(const Grid &pixels, Alpha alpha = Alpha::IfNeeded);
Result<QByteArray> writeBmp(const Grid &pixels, Alpha alpha = Alpha::IfNeeded);

/// Fills `row` with the pixels of row `y`. Rows are asked for from the top down.
using RowSource = std::function<void(int y, std::span<Cell> row)>;
/// A PNG of pixels that need not all be in memory at once. They are opaque, unless `Always`.
Result<QByteArray> writePng(Size size, const RowSource &rows, Alpha alpha = Alpha::IfNeeded);

/// Refuses a size that is empty or past the limit.
Status requireLevelSize(std::int64_t width, std::int64_t height);

Grid toPixels(const QImage &image);
QImage toImage(const Grid &pixels);

} // namespace tw
