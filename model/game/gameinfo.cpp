#include "model/game/gameinfo.h"

#include "model/schema/words.h"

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

int TileParameter::valueIn(Cell cell) const
{
    return static_cast<int>(bitsOf(cell) >> static_cast<unsigned>(channel) & 0xffU);
}

Cell TileParameter::put(Cell cell, int value) const
{
    const auto shift = static_cast<unsigned>(channel);
    return Cell{(bitsOf(cell) & ~(0xffU << shift)) | static_cast<unsigned>(value) << shift};
}

int TileKind::parameterOf(Cell other) const
{
    return parameter ? parameter->valueIn(other) : 0;
}

Cell TileKind::withParameter(int value) const
{
    return parameter ? parameter->put(cell, value) : cell;
}

const TileKind *GridSpec::tileOf(Cell cell) const
{
    if (legend) {
        const std::optional<std::size_t> index = legend->find(cell);
        return index ? &tiles[*index] : nullptr;
    }
    for (const TileKind &tile : tiles) {
        if (tile.matches(cell))
            return &tile;
    }
    return nullptr;
}

Cell GridSpec::nearestTile(Cell cell) const
{
    if (legend && tileOf(cell))
        return cell;

    Cell nearest = blank;
    int least = std::numeric_limits<int>::max();
    for (const TileKind &tile : tiles) {
        const Cell candidate =
            tile.parameter
                ? tile.withParameter(std::clamp(tile.parameterOf(cell), tile.parameter->minimum,
                                                tile.parameter->highestOffered()))
                : tile.cell;
        if (const int distance = colourDistance(cell, candidate); distance < least) {
            least = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

QString GridSpec::cellText(Cell cell) const
{
    if (coding == CellCoding::Pixel)
        return QString::number(bitsOf(opaque(cell)), 16).rightJustified(6, u'0');
    if (cell == emptyFieldCell)
        return {};
    if (wordIn(cell))
        return wordOf(cell).value_or("?");
    if (coding == CellCoding::Number && legend && legend->isSigned())
        return QString::number(static_cast<std::int32_t>(bitsOf(cell)));
    if (coding == CellCoding::Number)
        return QString::number(numberIn(cell));
    const char32_t character = bitsOf(cell);
    return QString::fromUcs4(&character, 1);
}

Cell GridSpec::canonical(Cell cell) const
{
    const TileKind *tile = legend ? tileOf(cell) : nullptr;
    if (!tile)
        return significant(cell);
    Cell plain = tile->cell;
    for (const TileParameter &field : tile->fields)
        plain = field.put(plain, field.valueIn(cell));
    return tileOf(plain) == tile ? plain : cell;
}

const TileKind *GridSpec::stackOf(const QStringList &families) const
{
    const auto found = std::ranges::find_if(tiles, [&](const TileKind &tile) {
        return std::ranges::is_permutation(
            tile.stack.isEmpty() ? QStringList{tile.family} : tile.stack, families);
    });
    return found == tiles.end() ? nullptr : &*found;
}

Cell GridSpec::paintedOver(Cell cell, Cell brush) const
{
    const TileKind *below = legend ? tileOf(cell) : nullptr;
    const TileKind *above = below ? tileOf(brush) : nullptr;
    if (!above)
        return brush;
    for (const TileKind &pile : tiles) {
        const auto isThere = [&](const QString &family) {
            return family == above->family || below->isOrHolds(family);
        };
        if (pile.stack.contains(above->family) && std::ranges::all_of(pile.stack, isThere))
            return &pile == below ? cell : pile.cell;
    }
    return brush;
}

} // namespace tw
