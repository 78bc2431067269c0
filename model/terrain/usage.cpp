#include "model/terrain/usage.h"

namespace tw {

void PieceUsage::add(Neighbours pattern, Cell piece, int count)
{
    std::map<Cell, int> &pieces = m_counts[pattern];
    pieces[piece] += count;
    if (pieces[piece] == 0)
        pieces.erase(piece);
    if (pieces.empty())
        m_counts.erase(pattern);
}

void PieceUsage::add(const PieceUsage &other, int times)
{
    for (const auto &[pattern, pieces] : other.m_counts) {
        for (const auto &[piece, count] : pieces)
            add(pattern, piece, count * times);
    }
}

Neighbours PieceUsage::homeOf(Cell piece) const
{
    return std::ranges::max_element(m_counts, {},
                                    [piece](const auto &entry) {
                                        const auto found = entry.second.find(piece);
                                        return found == entry.second.end() ? 0 : found->second;
                                    })
        ->first;
}

std::map<Neighbours, PieceChoice> PieceUsage::choices() const
{
    std::map<Neighbours, double> totals;
    std::map<Cell, std::pair<int, Neighbours>> homes;
    for (const auto &[pattern, pieces] : m_counts) {
        for (const auto &[piece, count] : pieces) {
            totals[pattern] += count;
            homes[piece] = std::max(homes[piece], {count, pattern});
        }
    }
    std::map<Neighbours, PieceChoice> choices;
    for (const auto &[pattern, pieces] : m_counts) {
        PieceChoice &choice = choices[pattern];
        for (const auto &[piece, count] : pieces)
            choice.push_back({piece, count});
        const auto shareAtHome = [&](Cell piece) {
            return homes[piece].first / totals[homes[piece].second];
        };
        // Of two that are used equally, the one whose home this is comes first.
        std::ranges::stable_sort(choice, std::greater(), [&, here = pattern](WeightedPiece each) {
            return std::pair(each.weight, homes[each.cell].second == here);
        });
        // An edge that was often left unmended, as after a resize, still has its own piece.
        const auto own = std::ranges::find_if(choice, [&, here = pattern](WeightedPiece each) {
            return homes[each.cell].second == here && 4 * each.weight > totals[here];
        });
        if (own != choice.end() && sidesOf(homes[choice.front().cell].second) != sidesOf(pattern))
            std::ranges::rotate(choice.begin(), own, own + 1);
        const WeightedPiece first = choice.front();
        const bool isFirstAtHome = homes[first.cell].second == pattern;
        std::erase_if(choice, [&, here = pattern](WeightedPiece each) {
            const Neighbours home = homes[each.cell].second;
            if (each == first || home == here)
                return false;
            // Variants are at home in the same pattern, where they share the cells.
            const bool isVariant = home == homes[first.cell].second;
            const double leastShare =
                isFirstAtHome || !isVariant ? shareAtHome(each.cell) * 0.75 : 0;
            return each.weight / totals[here] < leastShare;
        });
    }
    return choices;
}

const PieceChoice &nearestChoice(const std::map<Neighbours, PieceChoice> &known, Neighbours pattern)
{
    return std::ranges::min_element(known, {},
                                    [pattern](const auto &entry) {
                                        return std::pair(distanceBetween(entry.first, pattern),
                                                         -entry.second.front().weight);
                                    })
        ->second;
}

} // namespace tw
