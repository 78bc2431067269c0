#pragma once

#include "io/formats/described/description.h"

#include <span>

namespace tw::described {

/// How a game spells a number whose top bit is set, as that of a tile that Tiled has flipped is.
enum class TopBit : std::uint8_t { Unsigned, Sign };

/// Counts the values of one layer in many levels, and makes tiles of them.
class TileGuesser
{
public:
    explicit TileGuesser(CellCoding coding, TopBit topBit = TopBit::Unsigned)
        : m_coding(coding), m_topBit(topBit)
    {}

    void addLevel(const std::vector<std::vector<Cell>> &rows);
    void addLevel(const Grid &grid);

    bool has(Cell value) const { return m_seen.contains(value); }
    /// Whether some colour comes both opaque and partly transparent, so that alpha is a number of
    /// its own.
    bool usesAlpha() const { return m_usesAlpha; }
    /// Whether there are more values than are given a tile each.
    bool hasTooMany() const;
    /// Each as an inline table, the emptiest first. Only the lowest layer has walls and a start.
    QStringList tiles(bool isLowest, bool padsWithSpaces) const;

private:
    struct Seen
    {
        std::int64_t cells = 0;
        std::int64_t onBorder = 0;
        int levels = 0;
        int lastLevel = -1;
    };

    void add(Cell cell, std::int64_t count, std::int64_t onBorder);
    Cell floorValue(bool padsWithSpaces) const;
    std::optional<Cell> wallValue(Cell floor) const;
    std::optional<Cell> loneValue(QStringView usualSigns) const;

    CellCoding m_coding;
    TopBit m_topBit;
    std::map<Cell, Seen> m_seen;
    int m_levels = 0;
    std::int64_t m_border = 0;
    bool m_usesAlpha = false;
};

/// The keys of a new tile for one value, spelt as TOML.
std::vector<std::pair<QString, QString>> plainTileKeys(Cell cell, CellCoding coding,
                                                       TopBit topBit = TopBit::Unsigned);

} // namespace tw::described
