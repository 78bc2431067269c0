#include "model/compare/pairing.h"

#include <algorithm>
#include <array>
#include <limits>

namespace tw {

namespace {

/// A search through a band round the diagonal, from both ends. The cost up to a step plus the cost
/// from there on says how good the best pairing with that step is.
class PairingSearch
{
public:
    explicit PairingSearch(const PairingCosts &costs)
        : m_costs(costs), m_earlier(static_cast<int>(costs.removing.size())),
          m_later(static_cast<int>(costs.adding.size()))
    {
        m_nodes.resize(m_earlier + 1);
        for (int i = m_earlier; i >= 0; --i) {
            m_nodes[i].resize(last(i) - first(i) + 1);
            for (int j = last(i); j >= first(i); --j)
                settle(i, j);
        }
    }

    Pairing best() const
    {
        Pairing pairing{.partners = Partners(m_earlier),
                        .isSure = std::vector<bool>(m_earlier, true),
                        .laterCount = m_later};
        Step previous = Pair;
        for (int i = 0, j = 0; i < m_earlier || j < m_later;) {
            const Step step = *std::ranges::find_if(steps, [&](Step each) {
                return costOf(i, j, previous, each) + restAfter(i, j, each)
                       == node(i, j).rest[previous];
            });
            if (step == Pair)
                pairing.partners[i] = j;
            pairing.gaps += step != Pair && step != previous ? 1 : 0;
            pairing.gapCost += step == Pair ? 0 : costOf(i, j, previous, step);
            i += step == Add ? 0 : 1;
            j += step == Remove ? 0 : 1;
            previous = step;
        }
        const int total = node(0, 0).rest[Pair];
        markRivals(pairing, total + (total == pairing.gapCost ? 0 : m_costs.margin));
        return pairing;
    }

private:
    enum Step : std::uint8_t { Pair, Remove, Add };
    static constexpr std::array steps{Pair, Remove, Add};
    static constexpr int never = std::numeric_limits<int>::max() / 4;

    using ByStep = std::array<int, steps.size()>;
    struct Node
    {
        int pairing = never;
        ByStep rest{}; ///< The least cost from here to the end, by the step that led here.
    };

    int first(int i) const
    {
        return std::max(0, i + std::min(0, m_later - m_earlier) - m_costs.reach);
    }
    int last(int i) const
    {
        return std::min(m_later, i + std::max(0, m_later - m_earlier) + m_costs.reach);
    }
    bool has(int i, int j) const { return i <= m_earlier && j >= first(i) && j <= last(i); }
    const Node &node(int i, int j) const { return m_nodes[i][j - first(i)]; }

    int costOf(int i, int j, Step previous, Step step) const
    {
        if (step == Pair)
            return node(i, j).pairing;
        if ((previous != Pair && previous != step)
            || (step == Remove ? i == m_earlier : j == m_later))
            return never;
        return (step == Remove ? m_costs.removing[i] : m_costs.adding[j])
               + (previous == step ? 0 : m_costs.opening);
    }

    int restAfter(int i, int j, Step step) const
    {
        i += step == Add ? 0 : 1;
        j += step == Remove ? 0 : 1;
        return has(i, j) ? node(i, j).rest[step] : never;
    }

    void settle(int i, int j)
    {
        Node &own = m_nodes[i][j - first(i)];
        if (i == m_earlier && j == m_later)
            return;
        if (i < m_earlier && j < m_later)
            own.pairing = m_costs.pairing(i, j);
        const int paired = std::min(never, own.pairing + restAfter(i, j, Pair));
        const int removed = costOf(i, j, Remove, Remove) + restAfter(i, j, Remove);
        const int added = costOf(i, j, Add, Add) + restAfter(i, j, Add);
        own.rest = {std::min(paired, std::min(removed, added) + m_costs.opening),
                    std::min(paired, removed), std::min(paired, added)};
    }

    int costThrough(const ByStep &soFar, int i, int j, Step step) const
    {
        const int afterPair = soFar[Pair] + costOf(i, j, Pair, step);
        const int other = step == Pair
                              ? std::min(soFar[Remove], soFar[Add]) + costOf(i, j, Pair, Pair)
                              : soFar[step] + costOf(i, j, step, step);
        return std::min(never, std::min(afterPair, other));
    }

    void markRivals(Pairing &pairing, int limit) const
    {
        constexpr ByStep unreached{never, never, never};
        std::vector<ByStep> soFar(m_later + 2, unreached);
        std::vector<ByStep> next = soFar;
        soFar[0][Pair] = 0;
        for (int i = 0; i < m_earlier; ++i) {
            for (int j = first(i); j <= last(i); ++j) {
                const ByStep here = std::exchange(soFar[j], unreached);
                if (j < last(i))
                    soFar[j + 1][Add] = costThrough(here, i, j, Add);
                const int paired = next[j + 1][Pair] = costThrough(here, i, j, Pair);
                const int removed = next[j][Remove] = costThrough(here, i, j, Remove);
                if ((pairing.partners[i] != j && paired + restAfter(i, j, Pair) <= limit)
                    || (pairing.partners[i] && removed + restAfter(i, j, Remove) <= limit))
                    pairing.isSure[i] = false;
            }
            std::swap(soFar, next);
        }
    }

    const PairingCosts &m_costs;
    int m_earlier;
    int m_later;
    std::vector<std::vector<Node>> m_nodes;
};

} // namespace

Pairing Pairing::inPlace(int earlierCount, int laterCount)
{
    Pairing pairing{.partners = Partners(earlierCount),
                    .isSure = std::vector<bool>(earlierCount, true),
                    .laterCount = laterCount,
                    .gaps = earlierCount == laterCount ? 0 : 1};
    for (int i = 0; i < std::min(earlierCount, laterCount); ++i)
        pairing.partners[i] = i;
    return pairing;
}

Partners Pairing::sources() const
{
    Partners all(laterCount);
    for (const auto &[earlier, later] : pairs())
        all[later] = earlier;
    return all;
}

std::vector<std::pair<int, int>> Pairing::pairs() const
{
    std::vector<std::pair<int, int>> all;
    for (int i = 0; i < earlierCount(); ++i) {
        if (partners[i])
            all.emplace_back(i, *partners[i]);
    }
    return all;
}

int Pairing::placeOf(int earlier) const
{
    if (earlier < 0 || earlier >= earlierCount())
        return earlier < 0 ? earlier : earlier - earlierCount() + laterCount;
    while (earlier > 0 && !partners[earlier])
        --earlier;
    return partners[earlier].value_or(0);
}

Pairing cheapestPairing(const PairingCosts &costs)
{
    constexpr std::int64_t mostNodes = 6'000'000;
    const int earlier = static_cast<int>(costs.removing.size());
    const int later = static_cast<int>(costs.adding.size());
    if (std::int64_t{std::min(earlier, later)} * (std::abs(later - earlier) + 2 * costs.reach)
        <= mostNodes)
        return PairingSearch(costs).best();
    Pairing guess = Pairing::inPlace(earlier, later);
    guess.isSure.flip();
    return guess;
}

Partners pairChanged(int earlierCount, int laterCount, int gapCost,
                     const std::function<int(int, int)> &cost)
{
    Partners partners;
    int start = 0;
    for (; start < std::min(earlierCount, laterCount) && cost(start, start) == 0; ++start)
        partners.emplace_back(start);
    const Pairing rest =
        cheapestPairing({.removing = std::vector(earlierCount - start, gapCost),
                         .adding = std::vector(laterCount - start, gapCost),
                         .pairing = [&](int i, int j) { return cost(start + i, start + j); }});
    for (const std::optional<int> partner : rest.partners)
        partners.push_back(partner ? std::optional(start + *partner) : partner);
    return partners;
}

double sharedPart(std::span<const std::size_t> a, std::span<const std::size_t> b)
{
    int shared = 0;
    const std::size_t *first = a.data();
    const std::size_t *second = b.data();
    const std::size_t *const firstEnd = first + a.size();
    for (const std::size_t *const end = second + b.size(); first != firstEnd && second != end;) {
        const std::size_t least = std::min(*first, *second);
        shared += *first == *second ? 1 : 0;
        first += *first == least ? 1 : 0;
        second += *second == least ? 1 : 0;
    }
    return a.empty() && b.empty() ? 1 : 2.0 * shared / static_cast<double>(a.size() + b.size());
}

} // namespace tw
