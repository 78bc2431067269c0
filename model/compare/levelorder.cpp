#include "model/compare/levelorder.h"

#include <numeric>

namespace tw {

namespace {

using SlotOnSide = std::optional<Slot> SlotHistory::*;

Slot wantedSlot(const SlotHistory &level)
{
    return !level.ours || (level.theirs && level.ours == level.base) ? *level.theirs : *level.ours;
}

std::optional<std::vector<Slot>> slotsOfTheirOwn(const std::vector<SlotHistory> &levels)
{
    std::vector<Slot> wanted;
    std::set<Slot> taken;
    for (const SlotHistory &level : levels) {
        wanted.push_back(wantedSlot(level));
        if (!taken.insert(wanted.back()).second || (level.ours && level.theirs && level.clashes()))
            return {};
    }
    return wanted;
}

/// The levels that one version has, by their indices, in its order.
std::vector<std::size_t> orderOn(SlotOnSide side, const std::vector<SlotHistory> &levels)
{
    std::vector<std::size_t> order(levels.size());
    std::iota(order.begin(), order.end(), 0);
    std::erase_if(order, [&](std::size_t i) { return !(levels[i].*side); });
    std::ranges::sort(order, {}, [&](std::size_t i) { return levels[i].*side; });
    return order;
}

/// Of the levels that all three have. Each side may have reordered its own stretch of them.
std::vector<std::size_t> orderOfShared(const std::vector<SlotHistory> &levels, Conflicts &conflicts)
{
    const Three<SlotOnSide> sides{&SlotHistory::base, &SlotHistory::ours, &SlotHistory::theirs};
    const Three<std::vector<std::size_t>> orders = sides.map([&](SlotOnSide side) {
        std::vector<std::size_t> order = orderOn(side, levels);
        std::erase_if(order, [&](std::size_t i) {
            return !levels[i].base || !levels[i].ours || !levels[i].theirs;
        });
        return order;
    });
    std::vector<std::size_t> merged;
    std::set<std::size_t> placed;
    for (std::size_t rank = 0; rank < orders.base.size(); ++rank) {
        const Three<std::size_t> level = orders.map([&](const auto &order) { return order[rank]; });
        merged.push_back(level.merged());
        if (level.clashes() || !placed.insert(merged.back()).second) {
            conflicts.push_back(
                {Tr::tr("Both sides put the levels in another order. Ours is kept.")});
            return orders.ours;
        }
    }
    return merged;
}

/// Puts each level that only `side` places just ahead of the next one there that has a place.
std::vector<std::size_t> withLevelsOf(SlotOnSide side, const std::vector<SlotHistory> &levels,
                                      const std::vector<std::size_t> &order)
{
    const std::set<std::size_t> placed(order.begin(), order.end());
    std::map<std::size_t, std::vector<std::size_t>> ahead;
    std::vector<std::size_t> waiting;
    for (const std::size_t i : orderOn(side, levels)) {
        if (placed.contains(i))
            ahead[i] = std::exchange(waiting, {});
        else
            waiting.push_back(i);
    }
    std::vector<std::size_t> all;
    for (const std::size_t i : order) {
        all.insert(all.end(), ahead[i].begin(), ahead[i].end());
        all.push_back(i);
    }
    all.insert(all.end(), waiting.begin(), waiting.end());
    return all;
}

} // namespace

std::vector<Slot> mergedSlots(const std::vector<SlotHistory> &levels,
                              const std::vector<QString> &keys, bool keepsGaps,
                              Conflicts &conflicts)
{
    if (const auto own = keepsGaps ? slotsOfTheirOwn(levels) : std::nullopt)
        return *own;
    // The names decide, so two renamed files are no conflict over the order.
    Conflicts overruled;
    std::vector<std::size_t> order = orderOfShared(levels, keys.empty() ? conflicts : overruled);
    for (const SlotOnSide side : {&SlotHistory::ours, &SlotHistory::theirs})
        order = withLevelsOf(side, levels, order);
    if (!keys.empty())
        std::ranges::stable_sort(order, {}, [&](std::size_t i) { return keys[i]; });
    std::vector<Slot> merged(levels.size());
    bool hasMenu = false;
    for (int number = 0; const std::size_t i : order)
        merged[i] = wantedSlot(levels[i]) == Slot::Menu && !std::exchange(hasMenu, true)
                        ? Slot::Menu
                        : Slot{++number};
    return merged;
}

} // namespace tw
