#include "model/compare/alignment.h"

#include "model/compare/linepairing.h"

namespace tw {

namespace {

struct Account
{
    LinePairings lines;
    Resemblance resemblance;

    int gaps() const { return lines[Sheet::Rows].gaps + lines[Sheet::Columns].gaps; }
    int cost() const
    {
        return strokeCost * resemblance.strokes + lines[Sheet::Rows].gapCost
               + lines[Sheet::Columns].gapCost;
    }
    bool isBeyondDoubt() const
    {
        return gaps() <= 1 && (resemblance.strokes <= 1 || resemblance.isClose);
    }
};

Pairing linesInPlace(const Sheet &before, const Sheet &after, Sheet::Axis axis)
{
    return Pairing::inPlace(before.count(axis), after.count(axis));
}

LinePairings allInPlace(const Sheet &before, const Sheet &after)
{
    return {linesInPlace(before, after, Sheet::Rows), linesInPlace(before, after, Sheet::Columns)};
}

/// Rows can only be paired once the columns are, and the other way round, so they take turns.
Account refined(const Sheet &before, const Sheet &after, Sheet::Axis axis, Pairing start)
{
    constexpr int mostRounds = 5;
    LinePairings lines;
    lines[axis] = std::move(start);
    for (int round = 0; round < mostRounds; ++round) {
        const Pairing &crossing = lines[axis];
        axis = Sheet::across(axis);
        const Pairing former = std::exchange(lines[axis], pairLines(before, after, axis, crossing));
        if (former.partners == lines[axis].partners)
            break;
    }
    return {lines, resemblanceOf(before, after, lines)};
}

Account bestAccount(const Sheet &before, const Sheet &after)
{
    Account best =
        refined(before, after, Sheet::Columns, linesInPlace(before, after, Sheet::Columns));
    for (const auto &[axis, start] :
         {std::pair(Sheet::Rows, &linesInPlace), std::pair(Sheet::Rows, &pairLinesRoughly),
          std::pair(Sheet::Columns, &pairLinesRoughly)}) {
        if (best.isBeyondDoubt())
            break;
        const Pairing lines = start(before, after, axis);
        if (lines.partners == best.lines[axis].partners)
            continue;
        if (Account other = refined(before, after, axis, lines); other.cost() < best.cost())
            best = std::move(other);
    }
    return best;
}

Sheet turnedSheet(Sheet sheet, const Turn &turn)
{
    for (const Transform transform : turn)
        sheet = sheet.transformed(transform);
    return sheet;
}

/// The turns that account for the change clearly better than `plain` does, by their cost.
std::multimap<int, Turn> betterTurns(const Sheet &before, const Sheet &after, const Account &plain)
{
    using enum Transform;
    static const std::array<Turn, 7> turns{{{FlipHorizontal},
                                            {FlipVertical},
                                            {FlipHorizontal, FlipVertical},
                                            {RotateRight},
                                            {RotateLeft},
                                            {RotateRight, FlipHorizontal},
                                            {RotateRight, FlipVertical}}};
    std::multimap<int, Turn> better;
    if (plain.cost() < 2 * strokeCost || (plain.resemblance.strokes == 0 && plain.gaps() == 1))
        return better;
    // A level that is unlike its former self is a conflict anyway. Only one that is nearly
    // symmetric could pass for painted when it has been flipped and resized.
    const bool mayBeResizedToo = plain.gaps() > 0 && plain.resemblance.strokes > 1
                                 && plain.resemblance.kinship != Kinship::Another;
    for (const Turn &turn : turns) {
        const bool isQuarter = turn.front() == RotateRight || turn.front() == RotateLeft;
        if (transformed(before.size(), turn.front()) != after.size()
            && (isQuarter || !mayBeResizedToo))
            continue;
        const Sheet turned = turnedSheet(before, turn);
        const int cost =
            mayBeResizedToo && !isQuarter
                ? bestAccount(turned, after).cost()
                : strokeCost * resemblanceOf(turned, after, allInPlace(turned, after)).strokes;
        if (3 * cost <= plain.cost() || cost + 4 * strokeCost <= plain.cost())
            better.emplace(cost, turn);
    }
    return better;
}

Alignment alignmentOf(const Sheet &before, const Sheet &after, const Account &account)
{
    Alignment alignment{
        .lines = account.lines, .kinship = account.resemblance.kinship, .cost = account.cost()};
    for (const Sheet::Axis axis : Sheet::axes) {
        for (const int line : rearrangedLines(before, after, account.lines, axis))
            alignment.lines[axis].isSure[line] = false;
    }
    return alignment;
}

} // namespace

Alignment align(const Sheet &before, const Sheet &after)
{
    if (before == after)
        return {.lines = allInPlace(before, after)};
    const Account plain = bestAccount(before, after);
    const std::multimap<int, Turn> turns = betterTurns(before, after, plain);
    Alignment unturned = alignmentOf(before, after, plain);
    if (turns.empty())
        return unturned;
    const auto &[cost, turn] = *turns.begin();
    const Sheet turned = turnedSheet(before, turn);
    Alignment alignment = alignmentOf(turned, after, bestAccount(turned, after));
    alignment.turn = turn;
    // Of two levels that are nothing alike, some turn fits best by chance.
    if (alignment.kinship != Kinship::Same && unturned.kinship != Kinship::Same) {
        unturned.isTurnSure =
            alignment.kinship == Kinship::Another || 2 * alignment.cost > unturned.cost;
        return unturned;
    }
    const int rival = turns.size() > 1 ? std::next(turns.begin())->first : plain.cost();
    unturned.isTurnSure = false;
    // A line that was moved explains it with no paint at all, and puts equal lines elsewhere.
    if (plain.resemblance.strokes == 0 && plain.gaps() <= 2 && cost > 0)
        return unturned;
    return alignment.kinship == Kinship::Same && cost + 4 * strokeCost <= rival ? alignment
                                                                                : unturned;
}

std::optional<Alignment> ifAsSimple(Alignment hint, const Alignment &own, const Sheet &before,
                                    const Sheet &after)
{
    const auto accountOf = [&](const Alignment &each) {
        return Account{each.lines,
                       resemblanceOf(turnedSheet(before, each.turn), after, each.lines)};
    };
    const Account hinted = accountOf(hint);
    const Account plain = accountOf(own);
    if (!hint.isTurnSure || hinted.gaps() > plain.gaps()
        || hinted.resemblance.strokes > plain.resemblance.strokes)
        return {};
    hint.kinship = hinted.resemblance.kinship;
    return hint;
}

Alignment withRowsAsText(Alignment alignment, const Sheet &before, const Sheet &after)
{
    Pairing &rows = alignment.lines[Sheet::Rows];
    if (!alignment.turn.empty() || !alignment.lines[Sheet::Columns].isUnmoved() || rows.isUnmoved())
        return alignment;
    Pairing text = pairRowsAsText(before, after);
    for (int i = 0; i < rows.earlierCount(); ++i) {
        if (rows.isSure[i] && rows.partners[i] != text.partners[i]
            && !before.repeatsNeighbour(Sheet::Rows, i))
            return alignment;
    }
    text.isSure = rows.isSure;
    rows = text;
    return alignment;
}

} // namespace tw
