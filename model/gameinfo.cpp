#include "model/gameinfo.h"

#include <limits>

namespace tw {
namespace {

int colourDistance(Cell first, Cell second)
{
    const Pixel a = pixelOf(first);
    const Pixel b = pixelOf(second);
    const auto square = [](int difference) { return difference * difference; };
    return square(a.red - b.red) + square(a.green - b.green) + square(a.blue - b.blue);
}

} // namespace

bool TileKind::matches(Cell other) const
{
    const int value = parameterOf(other);
    return withParameter(value) == opaque(other) && (!parameter || value <= parameter->maximum);
}

int TileKind::parameterOf(Cell other) const
{
    if (!parameter)
        return 0;
    return static_cast<int>(bitsOf(other) >> static_cast<unsigned>(parameter->channel) & 0xffU);
}

Cell TileKind::withParameter(int value) const
{
    if (!parameter)
        return cell;
    const auto shift = static_cast<unsigned>(parameter->channel);
    return Cell{(bitsOf(cell) & ~(0xffU << shift)) | static_cast<unsigned>(value) << shift};
}

const TileKind *GridSpec::tileOf(Cell cell) const
{
    for (const TileKind &tile : tiles) {
        if (tile.matches(cell))
            return &tile;
    }
    return nullptr;
}

Cell GridSpec::nearestTile(Cell cell) const
{
    // Higher parameters can be edited but no game plays them, so they are never suggested.
    constexpr int highestPlayed = 3;
    Cell nearest = blank;
    int least = std::numeric_limits<int>::max();
    for (const TileKind &tile : tiles) {
        const Cell candidate = tile.withParameter(std::min(tile.parameterOf(cell), highestPlayed));
        if (const int distance = colourDistance(cell, candidate); distance < least) {
            least = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

QString GridSpec::cellText(Cell cell) const
{
    if (coding == CellCoding::Number)
        return QString::number(bitsOf(cell));
    return QString::number(bitsOf(opaque(cell)), 16).rightJustified(6, u'0');
}

} // namespace tw
