#include "io/codec/rows/rowfinder.h"

namespace tw::rows {

namespace {

using Kind = RowLine::Kind;

std::vector<TextRange> rowsOf(RowFinder::Lines lines)
{
    std::vector<TextRange> rows;
    for (const RowLine &line : lines) {
        if (!line.isSkipped() || (line.kind == Kind::Empty && line.mayBeEmptyRow))
            rows.push_back(line.range);
    }
    return rows;
}

} // namespace

/// In a block of equal rows, one that has only spaces or only unknown values is still a row.
bool RowFinder::joinsRows(std::size_t index) const
{
    const RowLine &line = m_lines[index];
    if (line.looksLikeRow() || line.isSkipped() || m_form.isRagged)
        return line.looksLikeRow();
    const auto isAlike = [&](std::size_t other) {
        return other < m_lines.size() && m_lines[other].kind >= Kind::Spaces
               && m_lines[other].width == line.width;
    };
    return line.kind == Kind::Spaces ? isAlike(index - 1) || isAlike(index + 1)
                                     : isAlike(index - 1) && isAlike(index + 1);
}

bool RowFinder::canEndRows(const RowLine &line, int width) const
{
    if (line.kind <= Kind::Words)
        return false;
    if (line.mayBeTitle && (m_form.isRagged || line.width != width))
        return false;
    if (m_form.isRagged)
        return line.kind >= Kind::Spaces;
    return line.width == width || (line.looksLikeRow() && 2 * line.width > width)
           || (line.kind == Kind::Cells && !m_form.hasRemarks);
}

std::vector<RowFinder::Lines> RowFinder::runs() const
{
    std::vector<Lines> found;
    for (std::size_t begin = 0, end = 0; begin < m_lines.size(); begin = std::max(end, begin + 1)) {
        for (end = begin; end < m_lines.size() && joinsRows(end)
                          && (end == begin || !m_lines[end - 1].closesList);)
            ++end;
        Lines run = m_lines.subspan(begin, end - begin);
        const int width = usualWidth(run);
        while (!run.empty() && !canEndRows(run.front(), width))
            run = run.subspan(1);
        while (!run.empty() && !canEndRows(run.back(), width))
            run = run.first(run.size() - 1);
        if (!run.empty())
            found.push_back(run);
    }
    return found;
}

std::vector<std::vector<TextRange>> RowFinder::boards() const
{
    std::vector<std::vector<TextRange>> found;
    for (const Lines run : runs()) {
        // Words between two rules are a banner.
        const bool isBanner =
            std::ranges::any_of(run, &RowLine::mayBeTitle)
            && std::ranges::all_of(
                run, [](const RowLine &line) { return line.mayBeTitle || !line.isVaried; })
            && run.size() < 4;
        // A line alone is a rule or a number, unless it has several different tiles in it.
        if (run.size() > 1 ? !isBanner : run.front().kind == Kind::Cells && run.front().isVaried)
            found.push_back(rowsOf(run));
    }
    return found;
}

std::vector<TextRange> RowFinder::largestBoard() const
{
    // Empty lines and comments do not end a level whose rows go on as wide as before.
    std::vector<Lines> joined;
    for (const Lines run : runs()) {
        const RowLine *end = joined.empty() ? nullptr : joined.back().data() + joined.back().size();
        const bool goesOn =
            end && !joined.back().back().closesList
            && std::all_of(end, run.data(), [](const RowLine &line) { return line.isSkipped(); })
            && (m_form.isRagged ? !m_form.isCollection
                                : joined.back().back().width == run.front().width);
        if (goesOn)
            joined.back() = Lines(joined.back().data(), run.data() + run.size());
        else
            joined.push_back(run);
    }
    const auto area = [](Lines run) { return std::ssize(run) * usualWidth(run); };
    return joined.empty() ? allRows() : rowsOf(std::ranges::max(joined, {}, area));
}

std::vector<TextRange> RowFinder::allRows() const
{
    const int width = usualWidth(m_lines);
    const bool hasAny = std::ranges::any_of(m_lines, &RowLine::looksLikeRow);
    const auto isRow = [&](const RowLine &line) {
        return canEndRows(line, width) || (!hasAny && !line.isSkipped());
    };
    const auto first = std::ranges::find_if(m_lines, isRow);
    const auto last = std::find_if(m_lines.rbegin(), m_lines.rend(), isRow).base();
    return first < last ? rowsOf(Lines(first, last)) : std::vector<TextRange>();
}

} // namespace tw::rows
