#include "model/games/snakepp/solver/board.h"

namespace tw::snakepp::solver {

// The Start is found while the rows are read, since that can be stopped and `findStart` cannot.
Board::Board(const Level &level)
    : m_setup(setupOf(level, {{0, level.size().height - 1}})), m_stride(level.size().width + 2),
      m_steps{1, -m_stride, -Place{1}, m_stride}, m_codes(placeCount())
{}

std::optional<Board> Board::read(const Level &level, const CellSet &avoid, Budget &budget)
{
    const Size size = level.size();
    if (!budget.holds(Size{size.width + 2, size.height + 2}.area()))
        return {};
    Board board(level);
    const std::uint8_t rim = board.m_setup.wraps ? seam : static_cast<std::uint8_t>(Tile::Wall);
    for (int y = -1; y <= size.height; ++y) {
        if (!budget.isLeft())
            return {};
        std::fill_n(&board.m_codes[board.placeOf({-1, y})], board.m_stride, rim);
        if (y >= 0 && y < size.height)
            board.readRow(y, avoid);
    }
    return board;
}

void Board::readRow(int y, const CellSet &avoid)
{
    const Grid &grid = m_setup.grid;
    for (Point at{0, y}; at.x < grid.width();) {
        const int length = grid.runLength(at);
        const std::uint8_t code = codeOf(grid.at(at));
        std::fill_n(&m_codes[placeOf(at)], length, code);
        noteRun(at, length, grid.at(at), static_cast<Tile>(code & tileBits));
        at.x += length;
    }
    for (const Span &span : avoid.rows(y, y + 1)) {
        for (int x = std::max(span.left, 0); x < std::min(span.right, grid.width()); ++x)
            m_codes[placeOf({x, y})] |= avoidedBit;
    }
}

void Board::noteRun(Point start, int length, Cell cell, Tile tile)
{
    m_counts[static_cast<std::size_t>(tile)] += length;
    if (tile == Tile::Start)
        m_setup.start = {{start.x + length - 1, start.y}, arrowOf(cell)};
    if (tile == Tile::AppleGate)
        m_applesWanted = std::max(m_applesWanted, snakepp::applesWanted(cell));
    if (tile == Tile::Apple) {
        for (int i = 0; i < length && m_namedApples.size() < mostNamedApples; ++i)
            m_namedApples.push_back(placeOf(start) + i);
    }
}

std::uint8_t Board::codeOf(Cell cell)
{
    const Tile tile = tileOf(cell);
    const int parameter = tile == Tile::AppleGate    ? snakepp::applesWanted(cell)
                          : tile == Tile::OneWayGate ? static_cast<int>(arrowOf(cell))
                                                     : 0;
    return static_cast<std::uint8_t>(static_cast<int>(tile) | parameter << parameterShift);
}

const Board::Solidity &Board::solidity()
{
    static const Solidity table = [] {
        Solidity bits{};
        const auto add = [&](Cell cell, Direction heading, bool isOn) {
            for (int apples = 0; apples <= mostApplesPerGate; ++apples) {
                if (snakepp::isSolid(cell, heading, isOn, apples))
                    bits[codeOf(cell)] |= situationBit(heading, isOn, apples);
            }
        };
        for (int kind = 0; kind < tileCount * 4; ++kind) {
            for (const Direction heading : allDirections) {
                add(cellFor(static_cast<Tile>(kind / 4), kind % 4), heading, false);
                add(cellFor(static_cast<Tile>(kind / 4), kind % 4), heading, true);
            }
        }
        return bits;
    }();
    return table;
}

bool Board::isNarrow(Place place) const
{
    const auto hasWall = [&](Direction side) { return tile(next(place, side)) == Tile::Wall; };
    return (hasWall(Direction::Left) && hasWall(Direction::Right))
           || (hasWall(Direction::Up) && hasWall(Direction::Down));
}

unsigned Board::appleBit(Place place) const
{
    const auto found = std::ranges::find(m_namedApples, place);
    return found == m_namedApples.end() ? 0 : 1U << (found - m_namedApples.begin());
}

} // namespace tw::snakepp::solver
