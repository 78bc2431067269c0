#include "model/games/defektris/well.h"

namespace tw::defektris {

bool Well::hasRoomFor(const Piece &piece) const
{
    return std::ranges::all_of(piece.cells(),
                               [this](Point p) { return wellSize.contains(p) && !at(p); });
}

Piece Well::dropped(Piece piece) const
{
    while (hasRoomFor(piece.moved(offset(Direction::Down))))
        piece = piece.moved(offset(Direction::Down));
    return piece;
}

bool Well::covers(const std::vector<Point> &cells) const
{
    return std::ranges::all_of(cells, [this](Point p) { return at(p).has_value(); });
}

int Well::emptyCount() const
{
    int count = 0;
    for (const Row &row : m_rows)
        count += static_cast<int>(std::count(row.begin(), row.end(), std::nullopt));
    return count;
}

std::vector<int> Well::fullRows() const
{
    std::vector<int> rows;
    for (int y = 0; y < wellSize.height; ++y) {
        if (std::ranges::all_of(m_rows[y], [](const auto &cell) { return cell.has_value(); }))
            rows.push_back(y);
    }
    return rows;
}

void Well::fillHoles()
{
    for (int y = 1; y < wellSize.height; ++y) {
        for (int x = 0; x < wellSize.width; ++x) {
            if (!at({x, y}) && at({x, y - 1}))
                put({x, y}, ColourUse::Special);
        }
    }
}

void Well::removeRow(int y)
{
    std::shift_right(m_rows.begin(), m_rows.begin() + y + 1, 1);
    m_rows.front() = {};
}

} // namespace tw::defektris
