#include "model/terrain/survey.h"

#include <QHash>

#include <cstring>

namespace tw {
namespace {

constexpr std::int64_t mostCellsSurveyed = 4'000'000;
constexpr int patchSide = 6;
constexpr std::size_t mostBlocks = 250'000;
constexpr std::size_t mostValuesSurveyed = 8192;

struct BlockKey
{
    std::array<Kind, 8> around{};
    Kind middle{};
    std::uint16_t quarter = 0;

    friend bool operator==(const BlockKey &a, const BlockKey &b)
    {
        return std::memcmp(&a, &b, sizeof a) == 0;
    }
    friend std::size_t qHash(const BlockKey &key, std::size_t seed)
    {
        return qHashBits(&key, sizeof key, seed);
    }
};

/// Counts blocks into a list, each in the place where it first came.
class BlockCounter
{
public:
    BlockCounter(std::vector<Survey::Block> &blocks, int level) : m_blocks(blocks), m_level(level)
    {}

    void add(const BlockKey &key, int count)
    {
        if (m_places.isEmpty() || key != m_last) {
            std::size_t &place = m_places[key];
            if (place == 0) {
                m_blocks.push_back(
                    {key.around, key.middle, static_cast<std::uint8_t>(key.quarter), m_level});
                place = m_blocks.size();
            }
            m_last = key;
            m_lastPlace = place;
        }
        m_blocks[m_lastPlace - 1].count += count;
    }

private:
    std::vector<Survey::Block> &m_blocks;
    int m_level;
    QHash<BlockKey, std::size_t> m_places; ///< From 1.
    BlockKey m_last;
    std::size_t m_lastPlace = 0;
};

} // namespace

Kind Survey::kindOf(Cell value)
{
    if (const auto known = m_kinds.find(value); known != m_kinds.end())
        return known->second;
    // A pixel's alpha can be a number of its own, such as a link, and then makes no other piece.
    if (m_spec->coding == CellCoding::Pixel && value != opaque(value)
        && m_spec->tileOf(value) == m_spec->tileOf(opaque(value))) {
        const Kind plain = kindOf(opaque(value));
        return m_kinds[value] = plain;
    }
    if (m_values.size() == mostValuesSurveyed)
        return Kind::Unlisted;
    const auto kind = static_cast<Kind>(kindCount());
    m_values.push_back(value);
    return m_kinds[value] = kind;
}

/// With one more cell at either end.
void Survey::readRow(const Grid &grid, int y, std::vector<Kind> &row)
{
    row.assign(grid.width() + 2, sideBeyond({-1, y}, grid.size()));
    if (!grid.contains({0, y}))
        return;
    row.back() = Kind::East;
    for (int x = 0; x < grid.width();) {
        const int length = grid.runLength({x, y});
        std::fill_n(row.begin() + 1 + x, length, kindOf(grid.at({x, y})));
        x += length;
    }
}

void Survey::add(const Grid &grid)
{
    BlockCounter counter(m_blocks, m_levels++);
    std::array<std::vector<Kind>, 3> rows;
    readRow(grid, -1, rows[1]);
    readRow(grid, 0, rows[2]);
    for (int y = 0; y < grid.height() && !isFull(); ++y) {
        std::ranges::rotate(rows, rows.begin() + 1);
        readRow(grid, y + 1, rows[2]);
        for (int x = 0; x < grid.width(); ++x) {
            BlockKey key{.middle = rows[1][x + 1],
                         .quarter = static_cast<std::uint16_t>((x / patchSide + y / patchSide * 2)
                                                               % quarters)};
            for (std::size_t i = 0; i < neighbourOffsets.size(); ++i)
                key.around[i] = rows[1 + neighbourOffsets[i].y][x + 1 + neighbourOffsets[i].x];
            counter.add(key, 1);
        }
        m_cells += grid.width();
    }
}

bool Survey::isFull() const
{
    return m_cells >= mostCellsSurveyed || m_blocks.size() >= mostBlocks;
}

Survey Survey::thinned(std::size_t mostKept) const
{
    const auto step = static_cast<int>(m_blocks.size() / mostKept + 1);
    Survey thin = *this;
    std::erase_if(thin.m_blocks, [step](const Block &block) { return block.level % step != 0; });
    thin.m_blocks.resize(std::min(thin.m_blocks.size(), 2 * mostKept)); // of one huge level
    return thin;
}

std::vector<Survey::Block> Survey::pooled() const
{
    std::vector<Block> blocks;
    BlockCounter counter(blocks, 0);
    for (const Block &block : m_blocks)
        counter.add({block.around, block.middle}, block.count);
    return blocks;
}

std::optional<Cell> Survey::valueOf(Kind kind) const
{
    if (kind < Kind::FirstValue)
        return {};
    return m_values[indexOf(kind) - indexOf(Kind::FirstValue)];
}

} // namespace tw
