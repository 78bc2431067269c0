#include "model/schema/gridspec.h"

#include "model/schema/words.h"

#include <bit>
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

int TileKind::parameterOf(Cell other) const
{
    return parameter() ? parameter()->valueIn(other) : 0;
}

Cell TileKind::withParameter(int value) const
{
    return parameter() ? parameter()->put(cell, value) : cell;
}

const TileKind *GridSpec::tileOf(Cell cell) const
{
    const std::optional<std::size_t> index = legend.find(significant(cell));
    return index ? &tiles[*index] : nullptr;
}

Cell GridSpec::nearestTile(Cell cell) const
{
    if (const TileKind *own = tileOf(cell);
        own && std::ranges::none_of(own->fields, [](const FieldSpec &field) {
            return field.highestPlayed.has_value();
        }))
        return significant(cell);

    Cell nearest = blank;
    int least = std::numeric_limits<int>::max();
    for (const TileKind &tile : tiles) {
        const Cell candidate =
            tile.parameter()
                ? tile.withParameter(std::clamp(tile.parameterOf(cell), tile.parameter()->minimum,
                                                tile.parameter()->highestOffered()))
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
    if (coding == CellCoding::Number && legend.isSigned())
        return QString::number(static_cast<std::int32_t>(bitsOf(cell)));
    if (coding == CellCoding::Number)
        return QString::number(numberIn(cell));
    const char32_t character = bitsOf(cell);
    return QString::fromUcs4(&character, 1);
}

QString GridSpec::exactText(Cell cell) const
{
    if (coding != CellCoding::Pixel || cell == opaque(cell))
        return cellText(cell);
    return cellText(cell) + QString::number(pixelOf(cell).alpha, 16).rightJustified(2, u'0');
}

Cell GridSpec::canonical(Cell cell) const
{
    const TileKind *tile = tileOf(cell);
    if (!tile)
        return significant(cell);
    Cell plain = tile->cell;
    for (const FieldSpec &field : tile->fields)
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
    const TileKind *below = tileOf(cell);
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

GridSpec withPlainLegend(GridSpec grid)
{
    for (std::size_t index = 0; TileKind & tile : grid.tiles) {
        tile.family = tile.id;
        tile.alias = tile.cell;
        std::uint32_t mask = ~0U;
        for (const FieldSpec &field : tile.fields)
            mask &= ~bitsOf(field.put({}, static_cast<int>(std::bit_ceil(field.maximum + 1U)) - 1));
        const std::int64_t value = bitsOf(tile.cell) & mask;
        grid.legend.add({value, value, mask}, index++);
    }
    return grid;
}

} // namespace tw
