#pragma once

#include "model/games/defektris/piece.h"

#include <optional>
#include <vector>

namespace tw::defektris {

/// What each of the palette's 16 colours is used for.
enum class ColourUse : std::uint8_t {
    BackgroundClear,
    BackgroundSet,
    Well,
    Frame,
    Panel,
    Text,
    FixedBlocks,
    PieceI,
    PieceO,
    PieceT,
    PieceS,
    PieceZ,
    PieceJ,
    PieceL,
    Bonus,
    Special, ///< The marks on bombs and letters, and the blocks that a bomb leaves.
};

/// Its place in an `IndexedPalette`.
constexpr std::size_t indexOf(ColourUse use)
{
    return static_cast<std::size_t>(use);
}

constexpr ColourUse colourOf(Shape shape)
{
    return static_cast<ColourUse>(indexOf(ColourUse::PieceI) + static_cast<std::size_t>(shape));
}

constexpr Size wellSize{10, 20};

/// The blocks that have come to rest, each known by its colour.
class Well
{
public:
    /// Nothing for an empty cell. `p` must lie inside, here and in `put()`.
    std::optional<ColourUse> at(Point p) const { return m_rows[p.y][p.x]; }
    void put(Point p, ColourUse colour) { m_rows[p.y][p.x] = colour; }

    bool hasRoomFor(const Piece &piece) const
    {
        return std::ranges::all_of(piece.cells(),
                                   [this](Point p) { return wellSize.contains(p) && !at(p); });
    }

    /// The piece where it would come to rest.
    Piece dropped(Piece piece) const
    {
        while (hasRoomFor(piece.moved(offset(Direction::Down))))
            piece = piece.moved(offset(Direction::Down));
        return piece;
    }

    bool covers(const std::vector<Point> &cells) const
    {
        return std::ranges::all_of(cells, [this](Point p) { return at(p).has_value(); });
    }

    int emptyCount() const
    {
        int count = 0;
        for (const Row &row : m_rows)
            count += static_cast<int>(std::count(row.begin(), row.end(), std::nullopt));
        return count;
    }

    /// From the top down.
    std::vector<int> fullRows() const
    {
        std::vector<int> rows;
        for (int y = 0; y < wellSize.height; ++y) {
            if (std::ranges::all_of(m_rows[y], [](const auto &cell) { return cell.has_value(); }))
                rows.push_back(y);
        }
        return rows;
    }

    /// Fills every empty cell that has a block somewhere above it.
    void fillHoles()
    {
        for (int y = 1; y < wellSize.height; ++y) {
            for (int x = 0; x < wellSize.width; ++x) {
                if (!at({x, y}) && at({x, y - 1}))
                    put({x, y}, ColourUse::Special);
            }
        }
    }

    /// The rows above it move down by one.
    void removeRow(int y)
    {
        std::shift_right(m_rows.begin(), m_rows.begin() + y + 1, 1);
        m_rows.front() = {};
    }

    friend bool operator==(const Well &, const Well &) = default;

private:
    using Row = std::array<std::optional<ColourUse>, wellSize.width>;
    std::array<Row, wellSize.height> m_rows{};
};

} // namespace tw::defektris
