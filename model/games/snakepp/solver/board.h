#pragma once

#include "model/games/snakepp/rules/play.h"
#include "model/games/snakepp/solver/budget.h"
#include "model/games/snakepp/solver/storage.h"
#include "model/level/level.h"

namespace tw::snakepp::solver {

/// The index of a cell of a board.
using Place = std::uint32_t;

/// A level at one byte a cell, with a rim round it so that a step needs no bounds check.
class Board
{
public:
    /// Up to this many apples are told apart by `appleBit`.
    static constexpr int mostNamedApples = 5;

    /// Nothing if the budget runs out.
    static std::optional<Board> read(const Level &level, const CellSet &avoid, Budget &budget);

    const Setup &setup() const { return m_setup; }
    Place start() const { return placeOf(m_setup.start.at); }
    /// One more than the highest place.
    Place placeCount() const { return m_stride * (m_setup.grid.height() + 2); }
    Place placeOf(Point p) const { return (p.y + 1) * m_stride + p.x + 1; }
    Point pointOf(Place place) const
    {
        return {static_cast<int>(place % m_stride) - 1, static_cast<int>(place / m_stride) - 1};
    }

    /// The neighbour of a cell of the level: across the seam if it wraps, else perhaps the rim.
    Place next(Place place, Direction heading) const
    {
        const Place to = place + m_steps[static_cast<std::size_t>(heading)];
        return m_codes[to] == seam ? placeOf(m_setup.grid.size().wrapped(pointOf(to))) : to;
    }

    Tile tile(Place place) const { return static_cast<Tile>(m_codes[place] & tileBits); }
    bool isAvoided(Place place) const { return (m_codes[place] & avoidedBit) != 0; }
    bool isSolid(Place place, Direction heading, bool isOn, int apples) const
    {
        return (m_solidity[m_codes[place] % kindCount] & situationBit(heading, isOn, apples)) != 0;
    }
    bool mayEnter(Place place, Direction heading, bool isOn, int apples) const
    {
        return !isAvoided(place) && !isSolid(place, heading, isOn, apples);
    }
    /// Whether a cell has walls on two opposite sides, so that a body in it closes the way.
    bool isNarrow(Place place) const;

    int count(Tile tile) const { return m_counts[static_cast<std::size_t>(tile)]; }
    /// What the greediest Apple Gate wants. More apples than that change nothing.
    int applesWanted() const { return m_applesWanted; }
    /// A bit of its own for each of the first few apples; zero for the rest.
    unsigned appleBit(Place place) const;

private:
    // A code is a tile, two bits of arrow or apple count, and the flags.
    static constexpr std::uint8_t tileBits = 0x0f;
    static constexpr unsigned parameterShift = 4;
    static constexpr std::size_t kindCount = 0x40;
    static constexpr std::uint8_t avoidedBit = 0x40;
    static constexpr std::uint8_t seam = 0x80 | static_cast<std::uint8_t>(Tile::Wall);
    using Solidity = std::array<std::uint32_t, kindCount>;

    static constexpr std::uint32_t situationBit(Direction heading, bool isOn, int apples)
    {
        return 1U << (apples * 8 + (isOn ? 4 : 0) + static_cast<int>(heading));
    }
    static std::uint8_t codeOf(Cell cell);
    static const Solidity &solidity();

    explicit Board(const Level &level);
    void readRow(int y, const CellSet &avoid);
    void noteRun(Point start, int length, Cell cell, Tile tile);

    Setup m_setup;
    Place m_stride;
    std::array<Place, 4> m_steps;
    Zeros<std::uint8_t> m_codes;
    Solidity m_solidity = solidity();
    std::array<int, tileCount> m_counts{};
    std::vector<Place> m_namedApples;
    int m_applesWanted = 0;
};

} // namespace tw::snakepp::solver
