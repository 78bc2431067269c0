#include "model/compare/kinship.h"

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

} // namespace

Resemblance::Resemblance(const Sheet &before, const Sheet &after, const LinePairings &lines)
    : m_background(before.background())
{
    std::array pairs{lines[Sheet::Rows].pairs(), lines[Sheet::Columns].pairs()};
    m_strokes = patchesBetween(before, after, pairs[Sheet::Rows], pairs[Sheet::Columns]);
    for (const Sheet::Axis axis : Sheet::axes) {
        m_gaps += lines[axis].gaps;
        m_linesLost += tellingLines(before, axis, lines[axis].partners);
        m_linesGained += tellingLines(after, axis, lines[axis].sources());
        std::erase_if(pairs[axis], [&](std::pair<int, int> pair) {
            return isBorder(before, axis, pair.first) && isBorder(after, axis, pair.second);
        });
    }
    std::vector<Sheet::Value> was(pairs[Sheet::Columns].size());
    std::vector<Sheet::Value> is(was.size());
    for (const auto &[from, to] : pairs[Sheet::Rows]) {
        const Sheet::Value *rowBefore = before.line(Sheet::Rows, from).data();
        const Sheet::Value *rowAfter = after.line(Sheet::Rows, to).data();
        for (std::size_t i = 0; const auto &[x, newX] : pairs[Sheet::Columns]) {
            was[i] = rowBefore[x];
            is[i++] = rowAfter[newX];
        }
        addRow(was, is);
    }
}

void Resemblance::addRow(std::span<const Sheet::Value> before, std::span<const Sheet::Value> after)
{
    const std::int64_t keptBefore = m_kept;
    for (std::size_t x = 0, start = 0; x < before.size(); ++x) {
        if (x + 1 < before.size() && before[x + 1] == before[x] && after[x + 1] == after[x])
            continue;
        const auto length = static_cast<std::int64_t>(x + 1 - std::exchange(start, x + 1));
        const bool isEqual = before[x] == after[x];
        m_counts[before[x]][0] += length;
        m_counts[after[x]][1] += length;
        m_cells += length;
        m_equal += isEqual ? length : 0;
        (isEqual ? m_kept : m_lost) += before[x] == m_background ? 0 : length;
        m_gained += isEqual || after[x] == m_background ? 0 : length;
    }
    m_rowsKept += m_kept > keptBefore + 1 && std::ranges::equal(before, after) ? 1 : 0;
}

double Resemblance::agreement() const
{
    std::int64_t products = 0;
    for (const auto &entry : m_counts)
        products += entry.second[0] * entry.second[1];
    if (products == m_cells * m_cells)
        return 1;
    const double byChance = static_cast<double>(products) / static_cast<double>(m_cells);
    // Each gap is a free choice, with which a few cells of any two levels can be made to agree.
    return (static_cast<double>(m_equal) - 2 * m_gaps - byChance)
           / (static_cast<double>(m_cells) - byChance);
}

Kinship Resemblance::kinship() const
{
    const int edits = m_strokes + 2 * m_gaps + m_linesGained / 2;
    const std::int64_t lost = m_lost + m_linesLost;
    const bool isSmallEdit =
        edits <= 3 && (m_lost < 2 || m_lost < m_kept || (m_lost == 2 && m_gained < 2));
    const bool isAddedTo = 4 * lost <= m_kept && edits <= std::max<std::int64_t>(8, 2 * m_kept)
                           && m_linesGained <= std::max<std::int64_t>(2, m_kept);
    if (agreement() >= 0.6 || isSmallEdit || isAddedTo)
        return Kinship::Same;
    const bool isReplaced = lost >= 2 && m_gained + m_linesGained >= 2 && 2 * lost > m_kept;
    return isReplaced && edits > 4 && agreement() < 0.4 && m_rowsKept < 3 ? Kinship::Another
                                                                          : Kinship::Doubtful;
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
