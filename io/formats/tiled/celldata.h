#pragma once

#include "io/formats/tiled/mapfile.h"
#include "model/base/geometry.h"

#include <cmath>
#include <span>

namespace tw::tiled {

/// A tile's number among all of a map's tilesets, with `Flips` on top. 0 is no tile.
using Gid = std::uint32_t;

constexpr Gid withoutFlags(Gid gid)
{
    return gid & 0x0fffffffU;
}

/// Positions are kept within this, so that sums of a few of them fit an int.
constexpr int farthestCell = 1 << 28;
/// The column or row that holds a place.
inline int cellNumber(double cells)
{
    return static_cast<int>(std::clamp<double>(std::floor(cells), -farthestCell, farthestCell));
}

/// Refuses layers that have more cells than they may together.
Status requireRoom(std::int64_t cellsLeft, int line);

enum class Packing : std::uint8_t { Csv, Base64, Deflate, Zstd };

/// How the cells of a `<data>` element are stored.
Result<Packing> packingOf(const Node &data);

/// The cells of a layer, or of one chunk of it, still packed.
struct Block
{
    Rect area;
    Packing packing = Packing::Csv;
    QByteArray text;
    int line = 1;

    using RowVisitor = std::function<void(Point start, std::span<const Gid> gids)>;
    /// Unpacks a few rows at a time, and never more than the area holds.
    Status forEachRow(const RowVisitor &visit) const;
};

/// Base64 of zlib of the rows that `fill` gives, from the top.
Result<QByteArray> packCells(Size size, const std::function<void(int y, std::span<Gid>)> &fill);

} // namespace tw::tiled
