#include "io/jcrawl/alignment.h"

namespace tw::jcrawl {
namespace {

/// Past this many pairs of changed entities, their lines are simply written afresh.
constexpr std::size_t mostPairs = 1'000'000;

/// One unchanged entity outweighs two that merely are of a kind, so a swap is seen as one.
int likeness(const Entity &a, const Entity &b)
{
    return a == b ? 3 : a.kind == b.kind ? 1 : 0;
}

} // namespace

std::vector<std::optional<std::size_t>> alignEntities(const std::vector<Entity> &before,
                                                      const std::vector<Entity> &now)
{
    std::vector<std::optional<std::size_t>> sources(now.size());
    std::size_t first = 0;
    std::size_t oldEnd = before.size();
    std::size_t newEnd = now.size();
    for (; first < oldEnd && first < newEnd && before[first] == now[first]; ++first)
        sources[first] = first;
    while (first < oldEnd && first < newEnd && before[oldEnd - 1] == now[newEnd - 1])
        sources[--newEnd] = --oldEnd;
    const std::size_t oldCount = oldEnd - first;
    const std::size_t newCount = newEnd - first;
    if (oldCount * newCount > mostPairs)
        return sources;

    // best[i][j] is the greatest likeness that the rest, from i and j on, can have.
    std::vector best(oldCount + 1, std::vector<int>(newCount + 1));
    for (std::size_t i = oldCount; i-- > 0;) {
        for (std::size_t j = newCount; j-- > 0;) {
            best[i][j] =
                std::max({best[i + 1][j], best[i][j + 1],
                          best[i + 1][j + 1] + likeness(before[first + i], now[first + j])});
        }
    }
    for (std::size_t i = 0, j = 0; i < oldCount && j < newCount;) {
        const int like = likeness(before[first + i], now[first + j]);
        if (like > 0 && best[i][j] == best[i + 1][j + 1] + like)
            sources[first + j++] = first + i++;
        else if (best[i][j] == best[i + 1][j])
            ++i;
        else
            ++j;
    }
    return sources;
}

} // namespace tw::jcrawl
