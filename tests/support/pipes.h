#pragma once

#include "tests/support/described.h"

#include <QBuffer>
#include <QImage>

#include <random>

/// A game of numbers with a sheet. Picture n is a pipe that is open to the sides whose bits are in
/// n, and its value is n + 1.
namespace tw::test::pipes {

constexpr int side = 8;

inline QByteArray pngOf(const QImage &image)
{
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

/// Four pictures in a row, whatever room there is beside them.
inline QImage sheet(int columns = 4, int spacing = 0)
{
    QImage image(columns * (side + spacing) - spacing, 4 * (side + spacing) - spacing,
                 QImage::Format_ARGB32);
    image.fill(0xff204020);
    for (int picture = 0; picture < 16; ++picture) {
        const auto mark = [&](Point from) {
            for (const Point p : {from, from + Point{1, 0}, from + Point{0, 1}, from + Point{1, 1}})
                image.setPixel(picture % 4 * (side + spacing) + p.x,
                               picture / 4 * (side + spacing) + p.y, 0xffffffff);
        };
        mark({3, 3});
        for (const Direction way : allDirections) {
            if ((picture >> static_cast<int>(way) & 1) != 0)
                mark(Point{3, 3} + offset(way) * 3);
        }
    }
    return image;
}

/// Its pipes all join.
inline QByteArray level(unsigned seed)
{
    constexpr Size size{14, 12};
    std::mt19937 dice(seed);
    std::map<Point, int> open;
    QByteArray text;
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            for (const Direction way : {Direction::Right, Direction::Down}) {
                if (const Point next = Point{x, y} + offset(way);
                    size.contains(next) && dice() % 2 == 0) {
                    open[{x, y}] |= 1 << static_cast<int>(way);
                    open[next] |= 1 << static_cast<int>(opposite(way));
                }
            }
            text += QByteArray::number(open[{x, y}] + 1) + (x + 1 < size.width ? "," : "\n");
        }
    }
    return text;
}

} // namespace tw::test::pipes
