#include "io/image/picture.h"

#include "model/base/limits.h"
#include "model/base/tr.h"

namespace tw {

Result<Picture> readPicture(const QByteArray &bytes)
{
    if (looksLikePng(bytes))
        return readPng(bytes);
    if (looksLikeBmp(bytes))
        return readBmp(bytes);
    if (bytes.isEmpty())
        return Error{.cause = Tr::tr("The file is empty.")};
    if (bytes.startsWith("\xff\xd8\xff"))
        return Error{.cause = Tr::tr("This is a JPEG, which keeps no exact colours. Use PNG.")};
    return Error{.byteOffset = 0, .cause = Tr::tr("This is not a PNG picture.")};
}

bool hasTransparency(const Grid &pixels)
{
    bool isFound = false;
    pixels.forEachRun([&](Point, int, Cell cell) { isFound = isFound || cell != opaque(cell); });
    return isFound;
}

Status requireLevelSize(std::int64_t width, std::int64_t height)
{
    if (std::min(width, height) >= 1 && std::max(width, height) <= limits::cellsPerSide)
        return Done{};
    return Error{.cause = Tr::tr("The size is %1 x %2, but a side must be from 1 to %3 cells.")
                              .arg(width)
                              .arg(height)
                              .arg(limits::cellsPerSide)};
}

} // namespace tw
