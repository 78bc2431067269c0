#pragma once

#include "model/schema/neighbours.h"
#include "tests/support/files.h"

#include <QRandomGenerator>

/// A game of numbers whose author has drawn every shore: 0 is grass, and from 10 come the 47 pieces
/// of water, in an order of the game's own. 57 is a variant of the open water.
namespace tw::test::lakes {

constexpr int variant = 57;
using Numbers = std::vector<std::vector<int>>;
/// Where there is water.
using Shape = std::function<bool(Point)>;

inline int pieceOf(Neighbours pattern)
{
    const auto place = std::ranges::find(allPatterns(), pattern) - allPatterns().begin();
    return 10 + static_cast<int>((place * 10 + 3) % 47);
}

/// Water runs on beyond the level. One cell of open water in `variantEvery` is the variant.
inline Numbers drawn(Size size, const Shape &isWater, int variantEvery = 0)
{
    QRandomGenerator dice(size.width);
    Numbers rows(size.height, std::vector<int>(size.width));
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            if (!isWater({x, y}))
                continue;
            const Neighbours pattern =
                patternAround({x, y}, [&](Point p) { return !size.contains(p) || isWater(p); });
            const bool varies =
                pattern == Neighbours::All && variantEvery > 0 && dice.bounded(variantEvery) == 0;
            rows[y][x] = varies ? variant : pieceOf(pattern);
        }
    }
    return rows;
}

/// Ponds, with enough specks between them to make every pattern.
inline Shape anyShape(Size size, int seed)
{
    QRandomGenerator dice(seed);
    std::vector<bool> wet(size.area());
    for (int i = 0; i < size.area() / 90; ++i) {
        const Point corner{dice.bounded(size.width), dice.bounded(size.height)};
        for (int step = 0; step < 36; ++step) {
            if (const Point p = corner + Point{step % 6, step / 6}; size.contains(p))
                wet[p.y * size.width + p.x] = true;
        }
    }
    for (int i = 0; i < size.area() / 5; ++i)
        wet[dice.bounded(static_cast<int>(wet.size()))].flip();
    return [=](Point p) { return wet[p.y * size.width + p.x]; };
}

inline QByteArray textOf(const Numbers &rows)
{
    QByteArray text;
    for (const std::vector<int> &row : rows) {
        for (const int number : row)
            text += QByteArray::number(number) + ',';
        text.back() = '\n';
    }
    return text;
}

inline QByteArray description(const QByteArray &terrains = {})
{
    return "format = 1\nid = 'lakes'\nfiles = { cells = 'numbers', levels = 'level{n}.csv' }\n"
           "tiles = [{ id = 'grass', value = 0, role = 'floor' }, { id = 'tree', value = 1 },\n"
           "    { id = 'water', value = '10..57' }]\n"
           + terrains;
}

inline const QByteArray water = "terrains = [{ id = 'water', values = ['10..57'] }]\n";
constexpr Size firstSize{16, 12};

/// Level 1 is all grass, and the author's levels follow it.
inline Tree files(const QByteArray &terrains, int levels = 3, Size size = {60, 40},
                  int variantEvery = 0)
{
    Tree tree{{"tilewright.toml", description(terrains)},
              {"level1.csv", textOf(drawn(firstSize, [](Point) { return false; }))}};
    for (int i = 0; i < levels; ++i)
        tree[QString("level%1.csv").arg(i + 2)] =
            textOf(drawn(size, anyShape(size, i), variantEvery));
    return tree;
}

} // namespace tw::test::lakes
