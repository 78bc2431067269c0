#include "model/schema/legend.h"

#include <bit>

namespace tw {

std::optional<std::size_t> Legend::add(CellRange values, std::size_t tile)
{
    if (std::ranges::count(m_groups, values.mask, &Group::mask) == 0) {
        m_groups.push_back({values.mask});
        // What is said of transparency goes before what is said of a colour alone.
        std::ranges::stable_sort(m_groups, std::greater(), [](const Group &group) {
            return std::pair(group.mask >> 24U != 0, std::popcount(group.mask));
        });
    }
    Group &group = *std::ranges::find(m_groups, values.mask, &Group::mask);
    if (values.first != values.last) {
        group.ranges.emplace_back(values, tile);
        return {};
    }
    const std::size_t owner = group.singles.try_emplace(values.first, tile).first->second;
    return owner == tile ? std::nullopt : std::optional(owner);
}

std::optional<std::size_t> Legend::listed(Cell cell) const
{
    for (const Group &group : m_groups) {
        if (const auto single = group.singles.find(numberIn(Cell{bitsOf(cell) & group.mask}));
            single != group.singles.end())
            return single->second;
        for (const auto &[range, tile] : group.ranges) {
            if (range.contains(cell))
                return tile;
        }
    }
    return {};
}

std::optional<std::size_t> Legend::find(Cell cell) const
{
    const std::optional<std::size_t> tile = listed(cell);
    return tile || wordIn(cell) ? tile : m_others;
}

} // namespace tw
