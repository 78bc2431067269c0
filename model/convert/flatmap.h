#pragma once

#include "model/check/loss.h"
#include "model/convert/legendentry.h"

#include <QHash>
#include <QSizeF>

namespace tw {

/// How a placed thing is flipped, in the top three bits of a number as Tiled has them: x and y are
/// swapped first, then it is mirrored.
enum class Flips : std::uint32_t {
    None = 0,
    Diagonal = 0x20000000,
    Vertical = 0x40000000,
    Horizontal = 0x80000000,
};

constexpr Flips flipsIn(std::uint32_t bits)
{
    return Flips{bits & 0xe0000000U};
}

constexpr bool has(Flips flips, Flips one)
{
    return (static_cast<std::uint32_t>(flips) & static_cast<std::uint32_t>(one)) != 0;
}

/// The flips and turns that `flips` stands for, to be made in this order.
std::vector<Transform> transformsOf(Flips flips);

/// A thing in its place.
struct Placed
{
    std::size_t thing = 0; ///< An index into `FlatMap::things`.
    Point at;
    Flips flips = Flips::None;
    std::optional<std::size_t> entity; ///< The one of `FlatMap::level` that it is, if any.
    bool isLarge = false; ///< In its map it covers several cells, of which `at` is only one.
};

/// Whether something of this size, in cells, is nearer to two cells than to one.
constexpr bool isSeveralCells(QSizeF size)
{
    return std::max(size.width(), size.height()) > 1.5;
}

/// A level, another program's map or a picture as one grid of things, with objects on it.
struct FlatMap
{
    static constexpr QLatin1StringView mapId{"tiled"};
    static constexpr QLatin1StringView ldtkId{"ldtk"};
    static constexpr QLatin1StringView pictureId{"picture"};

    static bool isMap(const QString &id) { return id == mapId || id == ldtkId; }
    /// Whether a mapping from one suits the other. Tiled's and LDtk's maps can share a mapping.
    static bool areAlike(const QString &a, const QString &b)
    {
        return a == b || (isMap(a) && isMap(b));
    }

    QString id;                      ///< A game's, or one of those above.
    std::vector<LegendEntry> things; ///< Each sort that it has, once.
    Grid cells;                      ///< Made by `cellFor()` and read by `placedAt()`.
    std::vector<Placed> objects;
    std::optional<Level> level; ///< If it is one; its game draws the things.

    Losses losses; ///< What no mapping can keep.
    QString name;  ///< For the level that it becomes, unless that has one.
    QHash<QString, std::size_t> thingsByKey;

    /// The index of the thing that has this key. Only the first of a key is kept.
    std::size_t add(const LegendEntry &thing);

    static constexpr Cell cellFor(std::size_t thing, Flips flips = Flips::None)
    {
        return Cell{static_cast<std::uint32_t>(thing) | static_cast<std::uint32_t>(flips)};
    }
    static constexpr std::size_t thingIn(Cell cell) { return bitsOf(cell) & 0x1fffffffU; }
    Placed placedAt(Point at) const
    {
        const Cell cell = cells.at(at);
        return {thingIn(cell), at, flipsIn(bitsOf(cell))};
    }
    /// Sets the count of each thing.
    void countThings();
};

FlatMap flatMapOf(const Level &level);
/// The things are its colours. In a photograph, those that snap to the same tile count as one.
FlatMap flatMapOfPicture(const Grid &pixels);

} // namespace tw
