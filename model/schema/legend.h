#pragma once

#include "model/schema/cell.h"

#include <QString>

#include <optional>
#include <unordered_map>

namespace tw {

/// A cell of a file of numbers holds the number's 32 bits. The top of that range stands for
/// negative numbers, and a gap below those for fields that are no number.
constexpr std::int64_t lowestCellNumber = -16'000'000;
constexpr std::int64_t highestCellNumber = 0xfeffffff;
constexpr Cell emptyFieldCell{0xff000000U};
constexpr int mostCellWords = 777'000;

constexpr std::int64_t numberIn(Cell cell)
{
    return bitsOf(cell) > highestCellNumber ? std::int64_t{static_cast<std::int32_t>(bitsOf(cell))}
                                            : bitsOf(cell);
}

constexpr Cell cellOfNumber(std::int64_t number)
{
    return Cell{static_cast<std::uint32_t>(number)};
}

/// One of the cells for words that a file has where a number should be. See words.h.
constexpr Cell cellOfWord(int index)
{
    return Cell{bitsOf(emptyFieldCell) + 1 + static_cast<std::uint32_t>(index)};
}

constexpr std::optional<int> wordIn(Cell cell)
{
    const std::uint32_t index = bitsOf(cell) - bitsOf(cellOfWord(0));
    return index < mostCellWords ? std::optional(static_cast<int>(index)) : std::nullopt;
}

/// The cells whose bits under `mask` make a number from `first` to `last`.
struct CellRange
{
    std::int64_t first = 0;
    std::int64_t last = 0;
    std::uint32_t mask = ~0U;

    constexpr bool contains(Cell cell) const
    {
        const std::int64_t number = numberIn(Cell{bitsOf(cell) & mask});
        return number >= first && number <= last;
    }
};

/// Which tile each value of a grid means. Of several that fit, the most exact
/// wins.
class Legend
{
public:
    /// `tile` is an index into `GridSpec::tiles`, here and below. If another has just these values,
    /// gives that one.
    std::optional<std::size_t> add(CellRange values, std::size_t tile);
    /// Makes `tile` the meaning of every value that is not listed.
    void setOthers(std::size_t tile) { m_others = tile; }

    /// Makes the top bit of every number its sign, as in Tiled's CSV files.
    void setSigned() { m_isSigned = true; }
    bool isSigned() const { return m_isSigned; }

    std::optional<std::size_t> listed(Cell cell) const;
    std::optional<std::size_t> find(Cell cell) const;

private:
    /// The values that look at the same bits.
    struct Group
    {
        std::uint32_t mask = 0;
        std::unordered_map<std::int64_t, std::size_t> singles;
        std::vector<std::pair<CellRange, std::size_t>> ranges;
    };

    std::vector<Group> m_groups; ///< In the order in which they are asked.
    std::optional<std::size_t> m_others;
    bool m_isSigned = false;
};

} // namespace tw
