#include "model/compare/kinship.h"

#include <unordered_map>

namespace tw {

namespace {

using LinePairs = std::vector<std::pair<int, int>>;

bool isBorder(const Sheet &sheet, Sheet::Axis axis, int index)
{
    const std::span<const Sheet::Value> line = sheet.line(axis, index);
    return (index == 0 || index == sheet.count(axis) - 1) && sheet.count(axis) > 2
           && std::ranges::count(line, line.front()) == std::ssize(line);
}

/// How many of the lines that have no partner repeat neither of their neighbours.
int tellingLines(const Sheet &sheet, Sheet::Axis axis, const Partners &partners)
{
    int count = 0;
    for (int i = 0; i < sheet.count(axis); ++i)
        count += partners[i] || sheet.repeatsNeighbour(axis, i) ? 0 : 1;
    return count;
}

int patchesBetween(const Sheet &before, const Sheet &after, const LinePairs &rows,
                   const LinePairs &columns)
{
    constexpr std::int64_t unpainted = -1;
    int patches = 0;
    std::vector<std::int64_t> above(columns.size(), unpainted);
    for (const auto &[from, to] : rows) {
        const Sheet::Value *was = before.line(Sheet::Rows, from).data();
        const Sheet::Value *is = after.line(Sheet::Rows, to).data();
        std::int64_t left = unpainted;
        std::int64_t *paint = above.data();
        for (const auto &[x, newX] : columns) {
            const std::int64_t here = was[x] == is[newX] ? unpainted : is[newX];
            patches += here != unpainted && here != left && here != *paint ? 1 : 0;
            *paint++ = left = here;
        }
    }
    return patches;
}

/// Of the stretch of a line from its first change to its last.
struct LineEdit
{
    int cells = 0;
    int strokes = 0;
    int kept = 0; ///< Features, here and below.
    int erased = 0;
    int drawn = 0;

    bool movesAtLeast(int features) const
    {
        return (erased >= std::max(features, kept) && drawn >= features)
               || (strokes > 2 * features && 2 * strokes > cells);
    }
};

LineEdit editBetween(std::span<const Sheet::Value> before, std::span<const Sheet::Value> after,
                     const Pairing &crossing, Sheet::Value background)
{
    LineEdit running;
    LineEdit edit;
    std::optional<Sheet::Value> painted;
    for (int i = 0; i < crossing.earlierCount(); ++i) {
        const Sheet::Value was = before[i];
        const Sheet::Value is = crossing.partners[i] ? after[*crossing.partners[i]] : was;
        if (was == is && running.cells == 0)
            continue;
        ++running.cells;
        if (was == is) {
            running.kept += was == background ? 0 : 1;
            painted.reset();
            continue;
        }
        running.erased += is == background ? 1 : 0;
        running.drawn += was == background ? 1 : 0;
        running.strokes += std::exchange(painted, is) == is ? 0 : 1;
        edit = running;
    }
    return edit;
}

/// Counts over the cells that two sheets share. A feature is a cell that is not the background.
struct CellTally
{
    std::int64_t cells = 0;
    std::int64_t equal = 0;
    std::int64_t kept = 0; ///< Features, here and below.
    std::int64_t lost = 0;
    std::int64_t gained = 0;
    int rowsKept = 0; ///< Those with features, and without a change.
    std::unordered_map<Sheet::Value, std::array<std::int64_t, 2>> counts; ///< Before and after.

    void addRow(const Sheet::Value *before, const Sheet::Value *after, const LinePairs &columns,
                Sheet::Value background)
    {
        const std::int64_t keptBefore = kept;
        const std::int64_t unequalBefore = cells - equal;
        for (auto run = columns.begin(), end = run; run != columns.end(); run = end) {
            const Sheet::Value was = before[run->first];
            const Sheet::Value is = after[run->second];
            while (end != columns.end() && before[end->first] == was && after[end->second] == is)
                ++end;
            const std::int64_t length = end - run;
            counts[was][0] += length;
            counts[is][1] += length;
            cells += length;
            equal += was == is ? length : 0;
            (was == is ? kept : lost) += was == background ? 0 : length;
            gained += was == is || is == background ? 0 : length;
        }
        rowsKept += kept > keptBefore + 1 && cells - equal == unequalBefore ? 1 : 0;
    }

    /// 1 if all cells agree, and about 0 if no more do than chance would have it.
    double agreement(int gaps) const
    {
        std::int64_t products = 0;
        for (const auto &entry : counts)
            products += entry.second[0] * entry.second[1];
        if (products == cells * cells)
            return 1;
        const double byChance = static_cast<double>(products) / static_cast<double>(cells);
        // Each gap is a free choice, with which a few cells of any two levels can be made to agree.
        return (static_cast<double>(equal) - 2 * gaps - byChance)
               / (static_cast<double>(cells) - byChance);
    }
};

} // namespace

Resemblance resemblanceOf(const Sheet &before, const Sheet &after, const LinePairings &lines)
{
    std::array pairs{lines[Sheet::Rows].pairs(), lines[Sheet::Columns].pairs()};
    const int strokes = patchesBetween(before, after, pairs[Sheet::Rows], pairs[Sheet::Columns]);
    int gaps = 0;
    int linesLost = 0;
    int linesGained = 0;
    for (const Sheet::Axis axis : Sheet::axes) {
        gaps += lines[axis].gaps;
        linesLost += tellingLines(before, axis, lines[axis].partners);
        linesGained += tellingLines(after, axis, lines[axis].sources());
        // A plain border does not count, since most levels of a game have the same.
        std::erase_if(pairs[axis], [&](std::pair<int, int> pair) {
            return isBorder(before, axis, pair.first) && isBorder(after, axis, pair.second);
        });
    }
    CellTally tally;
    for (const auto &[from, to] : pairs[Sheet::Rows])
        tally.addRow(before.line(Sheet::Rows, from).data(), after.line(Sheet::Rows, to).data(),
                     pairs[Sheet::Columns], before.background());

    const int edits = strokes + 2 * gaps + linesGained / 2;
    const std::int64_t kept = tally.kept;
    const std::int64_t lost = tally.lost + linesLost;
    const bool isSmallEdit =
        edits <= 3
        && (tally.lost < 2 || tally.lost < kept || (tally.lost == 2 && tally.gained < 2));
    const bool isAddedTo = 4 * lost <= kept && edits <= std::max<std::int64_t>(8, 2 * kept)
                           && linesGained <= std::max<std::int64_t>(2, kept);
    const bool isClose = strokes * std::int64_t{8} <= kept;
    if (tally.agreement(gaps) >= 0.6 || isSmallEdit || isAddedTo)
        return {strokes, isClose, Kinship::Same};
    const bool isReplaced = lost >= 2 && tally.gained + linesGained >= 2 && 2 * lost > kept
                            && edits > 4 && tally.agreement(gaps) < 0.4 && tally.rowsKept < 3;
    return {strokes, isClose, isReplaced ? Kinship::Another : Kinship::Doubtful};
}

std::vector<int> rearrangedLines(const Sheet &before, const Sheet &after, const LinePairings &lines,
                                 Sheet::Axis axis)
{
    std::map<int, LineEdit> edits;
    for (const auto &[from, to] : lines[axis].pairs()) {
        if (const LineEdit edit = editBetween(before.line(axis, from), after.line(axis, to),
                                              lines[Sheet::across(axis)], before.background());
            edit.strokes > 0)
            edits[from] = edit;
    }
    // Among many scattered strokes, a few come together by chance.
    const auto painted = std::ranges::count_if(
        edits, [](const auto &entry) { return !entry.second.movesAtLeast(2); });
    const int least = painted >= std::max(5, before.count(axis) / 3) ? 4 : 2;
    std::vector<int> rearranged;
    for (const auto &[line, edit] : edits) {
        if (edit.movesAtLeast(least))
            rearranged.push_back(line);
    }
    return rearranged;
}

} // namespace tw
