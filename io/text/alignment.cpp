#include "io/text/alignment.h"

#include <algorithm>

namespace tw {

ItemSources alignItems(const ItemComparison &items)
{
    ItemSources sources(items.newCount);
    std::size_t first = 0;
    std::size_t oldEnd = items.oldCount;
    std::size_t newEnd = items.newCount;
    for (; first < oldEnd && first < newEnd && items.isSame(first, first); ++first)
        sources[first] = first;
    while (first < oldEnd && first < newEnd && items.isSame(oldEnd - 1, newEnd - 1))
        sources[--newEnd] = --oldEnd;
    const std::size_t oldCount = oldEnd - first;
    const std::size_t newCount = newEnd - first;
    if (oldCount * newCount > items.mostPairs)
        return sources;

    // best[i][j] is the greatest likeness that the rest, from i and j on, can have.
    std::vector best(oldCount + 1, std::vector<int>(newCount + 1));
    for (std::size_t i = oldCount; i-- > 0;) {
        for (std::size_t j = newCount; j-- > 0;) {
            best[i][j] = std::max({best[i + 1][j], best[i][j + 1],
                                   best[i + 1][j + 1] + items.likeness(first + i, first + j)});
        }
    }
    for (std::size_t i = 0, j = 0; i < oldCount && j < newCount;) {
        const int like = items.likeness(first + i, first + j);
        if (like > 0 && best[i][j] == best[i + 1][j + 1] + like)
            sources[first + j++] = first + i++;
        else if (best[i][j] == best[i + 1][j])
            ++i;
        else
            ++j;
    }
    return sources;
}

} // namespace tw
