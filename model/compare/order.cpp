#include "model/compare/order.h"

#include <numeric>

namespace tw {

namespace {

using IndexOnSide = std::optional<int> History::*;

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

/// The items that one version has, by their indices, in its order.
std::vector<std::size_t> orderOn(IndexOnSide side, const std::vector<History> &items)
{
    std::vector<std::size_t> order(items.size());
    std::iota(order.begin(), order.end(), 0);
    std::erase_if(order, [&](std::size_t i) { return !(items[i].*side); });
    std::ranges::sort(order, {}, [&](std::size_t i) { return items[i].*side; });
    return order;
}

/// The order of the items that all three have.
MergedOrder orderOfShared(const std::vector<History> &items)
{
    const Three<IndexOnSide> sides{&History::base, &History::ours, &History::theirs};
    const Three<std::vector<std::size_t>> orders = sides.map([&](IndexOnSide side) {
        std::vector<std::size_t> order = orderOn(side, items);
        std::erase_if(order, [&](std::size_t i) {
            return !items[i].base || !items[i].ours || !items[i].theirs;
        });
        return order;
    });
    std::vector<std::size_t> merged;
    std::set<std::size_t> placed;
    for (std::size_t rank = 0; rank < orders.base.size(); ++rank) {
        const Three<std::size_t> item = orders.map([&](const auto &order) { return order[rank]; });
        merged.push_back(item.merged());
        if (item.clashes() || !placed.insert(merged.back()).second)
            return {orders.ours, true};
    }
    return {merged};
}

/// Puts each item that only `side` places just ahead of the next one there that has a place.
std::vector<std::size_t> withItemsOf(IndexOnSide side, const std::vector<History> &items,
                                     const std::vector<std::size_t> &order)
{
    const std::set<std::size_t> placed(order.begin(), order.end());
    std::map<std::size_t, std::vector<std::size_t>> ahead;
    std::vector<std::size_t> waiting;
    for (const std::size_t i : orderOn(side, items)) {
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

MergedOrder mergedOrder(const std::vector<History> &items)
{
    MergedOrder order = orderOfShared(items);
    for (const IndexOnSide side : {&History::ours, &History::theirs})
        order.items = withItemsOf(side, items, order.items);
    return order;
}

std::vector<Slot> mergedSlots(const std::vector<SlotHistory> &levels,
                              const std::vector<QString> &keys, bool keepsGaps,
                              Conflicts &conflicts)
{
    if (const auto own = keepsGaps ? slotsOfTheirOwn(levels) : std::nullopt)
        return *own;
    std::vector<History> numbers;
    for (const SlotHistory &level : levels)
        numbers.push_back(level.map([](std::optional<Slot> slot) {
            return slot ? std::optional(static_cast<int>(*slot)) : std::nullopt;
        }));
    auto [order, isDisputed] = mergedOrder(numbers);
    // Where the names decide, two renamed files are no conflict over the order.
    if (isDisputed && keys.empty())
        conflicts.push_back({Tr::tr("Both sides put the levels in another order. Ours is kept.")});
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
