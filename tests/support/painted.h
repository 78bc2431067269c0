#pragma once

#include "tests/support/files.h"

#include <QBuffer>
#include <QImage>

namespace tw::test {

/// A picture in which every pixel has a colour of its own, so that any slip shows.
inline QImage speckled(QSize size, int alpha = 255)
{
    QImage image(size, QImage::Format_ARGB32);
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x)
            image.setPixel(x, y, qRgba(x * 7 % 256, y * 13 % 256, (x * y + 40) % 256, alpha));
    }
    return image;
}

inline QByteArray pngOf(const QImage &image)
{
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

/// A game of characters with one level, `1.txt`. `keys` come before its `[files]`.
inline Tree paintedGame(const QByteArray &keys, const QByteArray &level, Tree pictures = {})
{
    pictures["tilewright.toml"] = "format = 1\nid = \"painted\"\n" + keys
                                  + "\n[files]\ncells = \"characters\"\nlevels = \"{n}.txt\"\n";
    pictures["1.txt"] = level;
    return pictures;
}

} // namespace tw::test
