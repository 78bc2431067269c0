#pragma once

#include "model/games/defektris/colours.h"

#include <optional>
#include <vector>

namespace tw::defektris {

constexpr Size wellSize{10, 20};

/// The blocks that have come to rest, each known by its colour.
class Well
{
public:
    /// Nothing for an empty cell. `p` must lie inside, here and in `put()`.
    std::optional<ColourUse> at(Point p) const { return m_rows[p.y][p.x]; }
    void put(Point p, ColourUse colour) { m_rows[p.y][p.x] = colour; }

    bool hasRoomFor(const Piece &piece) const;
    /// The piece where it would come to rest.
    Piece dropped(Piece piece) const;
    bool covers(const std::vector<Point> &cells) const;
    int emptyCount() const;
    /// From the top down.
    std::vector<int> fullRows() const;

    /// Fills every empty cell that has a block somewhere above it.
    void fillHoles();
    /// The rows above it move down by one.
    void removeRow(int y);

    friend bool operator==(const Well &, const Well &) = default;

private:
    using Row = std::array<std::optional<ColourUse>, wellSize.width>;
    std::array<Row, wellSize.height> m_rows{};
};

} // namespace tw::defektris
