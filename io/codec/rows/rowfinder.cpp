#include "io/codec/rows/rowfinder.h"

#include "io/codec/rows/enclosure.h"

#include <set>

namespace tw::described {

namespace {

/// A letter and then two small ones, none of which is a tile.
bool spellsWord(const std::vector<Field> &fields, const RowSyntax &syntax)
{
    int letters = 0;
    for (auto field = fields.begin(); field != fields.end() && letters < 3; ++field) {
        const char32_t character = bitsOf(field->cell);
        const bool isLetter = QChar::isLetter(character) && !syntax.isCellLike(field->cell);
        letters = !isLetter ? 0 : QChar::isLower(character) ? letters + 1 : 1;
    }
    return letters == 3;
}

} // namespace

RowFinder::RowFinder(const TextForm &form, const RowSyntax &syntax, QStringView text,
                     TextRange part)
    : m_form(form), m_isSpaceATile(!syntax.hasSeparators() && syntax.isCellLike(Cell{u' '}))
{
    const QString wall = syntax.grid().cellText(syntax.grid().solid);
    for (const TextRange range : linesIn(text, part)) {
        const QStringView line = range.in(text);
        if (form.isComment(line) || form.footer.contains(line.trimmed())) {
            m_lines.push_back({range, Kind::Comment});
        } else if (form.hasRunLengths && !line.contains(wall) && syntax.bodyOf(line).hasCounts) {
            m_lines.push_back({range, Kind::Text}); // a title such as "1."
        } else {
            for (const TextRange row : syntax.rowsInLine(text, range))
                m_lines.push_back(lineOf(syntax, text, row));
        }
    }
    if (syntax.hasSeparators())
        joinSpreadRows(syntax, text);
    setCodeApart(text);
}

RowFinder::Line RowFinder::lineOf(const RowSyntax &syntax, QStringView text, TextRange range) const
{
    constexpr qsizetype enoughOfRuns = 64;
    const QStringView row = range.in(text);
    const RowSyntax::Body body = syntax.bodyOf(row);
    const std::vector<Field> fields = syntax.fields(
        row, StrayWords::Alike, body.hasCounts ? enoughOfRuns : RowSyntax::mostFieldsInRow);
    std::set<Cell> different;
    for (auto field = fields.begin(); field != fields.end() && different.size() < 3; ++field)
        different.insert(field->cell);
    Line line{.range = range,
              .kind = kindOf(fields, syntax),
              .width = static_cast<int>(fields.size()),
              .isVaried = different.size() == 3,
              .isWrapped = body.wrapping != Wrapping::None};
    if (!fields.empty() && (line.isWrapped || syntax.hasSeparators())) {
        line.closesList = bracketsOpenedBy(row.first(fields.front().range.begin))
                              + bracketsOpenedBy(row.sliced(fields.back().range.end))
                          < 0;
    }
    if (!syntax.hasSeparators()) {
        line.hasWord = line.kind == Kind::MostlyCells && spellsWord(fields, syntax);
    } else if (fields.empty() && isCodeComment(row)) {
        line.kind = Kind::Comment;
    } else if (fields.empty()
                   ? std::ranges::any_of(row, [](QChar c) { return c.isLetter(); })
                   : wordIn(fields.front().cell) && (row.contains(u':') || row.contains(u'='))) {
        line.kind = Kind::Words; // it names a value
    }
    return line;
}

/// A formatter may give a row's brackets, and each of its cells, a line of their own. In a
/// collection, brackets round longer lines are those of a level.
void RowFinder::joinSpreadRows(const RowSyntax &syntax, QStringView text)
{
    const auto content = [&](std::size_t i) {
        return i < m_lines.size() ? m_lines[i].range.in(text).trimmed() : QStringView();
    };
    const auto opens = [&](std::size_t i) { return content(i) == u"[" || content(i) == u"{"; };
    const auto closes = [&](std::size_t i) {
        return content(i).size() <= 2 && bracketsOpenedBy(content(i)) == -1;
    };
    const auto isInner = [&](std::size_t i) {
        return i < m_lines.size() && m_lines[i].width > 0 && !content(i).contains(u':')
               && !content(i).contains(u'[') && !content(i).contains(u'{')
               && !m_lines[i].closesList;
    };
    std::vector<Line> joined;
    bool followsRow = false;
    for (std::size_t first = 0, last = 0; first < m_lines.size(); first = last + 1) {
        bool hasLongLines = false;
        for (last = first + 1; opens(first) && isInner(last); ++last)
            hasLongLines = hasLongLines || m_lines[last].width > 1;
        const bool isInList = followsRow || bracketsOpenedBy(content(first - 1).right(1)) > 0;
        const bool mayBeLong = !m_form.isCollection && (followsRow || opens(last + 1));
        followsRow = last > first + 1 && closes(last) && isInList && (mayBeLong || !hasLongLines);
        last = followsRow ? last : first;
        joined.push_back(
            followsRow ? lineOf(syntax, text, {m_lines[first].range.begin, m_lines[last].range.end})
                       : m_lines[first]);
    }
    m_lines = std::move(joined);
}

/// Where the rows are strings or elements, the other lines are code and its comments.
void RowFinder::setCodeApart(QStringView text)
{
    std::int64_t lead = 0;
    for (const Line &line : m_lines)
        lead += !line.looksLikeRow() ? 0 : line.isWrapped ? 1 : -1;
    if (lead <= 0)
        return;
    for (Line &line : m_lines) {
        if (!line.isWrapped && line.kind != Kind::Cells)
            line.kind =
                line.isSkipped() || line.kind == Kind::Spaces || isCodeComment(line.range.in(text))
                    ? Kind::Comment
                    : Kind::Words;
    }
}

RowFinder::Kind RowFinder::kindOf(const std::vector<Field> &fields, const RowSyntax &syntax) const
{
    const Cell unseen = syntax.hasSeparators() ? emptyFieldCell : Cell{u' '};
    int visible = 0;
    int cells = 0;
    for (const Field &field : fields) {
        if (field.cell != unseen) {
            ++visible;
            cells += syntax.isCellLike(field.cell) ? 1 : 0;
        }
    }
    if (fields.empty())
        return Kind::Empty;
    if (visible == 0 && !syntax.hasSeparators())
        return Kind::Spaces;
    if (2 * cells > visible || visible == 0)
        return cells == visible ? Kind::Cells : Kind::MostlyCells;
    const bool hasWords =
        syntax.hasSeparators() ? cells == 0 : !m_isSpaceATile && visible < std::ssize(fields);
    return hasWords ? Kind::Words : Kind::Text;
}

int RowFinder::usualWidth(Lines lines)
{
    // By the cells that they hold, so that a short title does not outvote a lone row.
    std::map<std::pair<bool, int>, std::int64_t> cells;
    for (const Line &line : lines)
        cells[{line.looksLikeRow(), line.width}] += line.isSkipped() ? 0 : line.width;
    const auto most = std::ranges::max_element(
        cells, {}, [](const auto &entry) { return std::pair(entry.first.first, entry.second); });
    return most == cells.end() ? 0 : most->first.second;
}

/// In a block of equal rows, one that has only spaces or only unknown values is still a row.
bool RowFinder::joinsRows(std::size_t index) const
{
    const Line &line = m_lines[index];
    if (line.looksLikeRow() || line.isSkipped() || m_form.isRagged)
        return line.looksLikeRow();
    const auto isAlike = [&](std::size_t other) {
        return other < m_lines.size() && m_lines[other].kind >= Kind::Spaces
               && m_lines[other].width == line.width;
    };
    return line.kind == Kind::Spaces ? isAlike(index - 1) || isAlike(index + 1)
                                     : isAlike(index - 1) && isAlike(index + 1);
}

bool RowFinder::canEndRows(const Line &line, int width) const
{
    if (line.kind <= Kind::Words)
        return false;
    if (line.hasWord && m_form.hasRemarks && (m_form.isRagged || line.width != width))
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
        Lines run = Lines(m_lines).subspan(begin, end - begin);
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

std::vector<TextRange> RowFinder::rowsOf(Lines lines) const
{
    std::vector<TextRange> rows;
    const bool hasEmptyRows = m_form.isRagged && m_isSpaceATile;
    for (const Line &line : lines) {
        if (!line.isSkipped() || (line.kind == Kind::Empty && hasEmptyRows))
            rows.push_back(line.range);
    }
    return rows;
}

std::vector<std::vector<TextRange>> RowFinder::boards() const
{
    std::vector<std::vector<TextRange>> found;
    for (const Lines run : runs()) {
        // Words between two rules are a banner.
        const bool isBanner =
            std::ranges::any_of(run, &Line::hasWord)
            && std::ranges::all_of(run,
                                   [](const Line &line) { return line.hasWord || !line.isVaried; })
            && run.size() < 4 && m_form.hasRemarks;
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
        const Line *end = joined.empty() ? nullptr : joined.back().data() + joined.back().size();
        const bool goesOn =
            end && !joined.back().back().closesList
            && std::all_of(end, run.data(), [](const Line &line) { return line.isSkipped(); })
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
    const bool hasAny = std::ranges::any_of(m_lines, &Line::looksLikeRow);
    const auto isRow = [&](const Line &line) {
        return canEndRows(line, width) || (!hasAny && !line.isSkipped());
    };
    const auto first = std::ranges::find_if(m_lines, isRow);
    const auto last = std::find_if(m_lines.rbegin(), m_lines.rend(), isRow).base();
    return first < last ? rowsOf(Lines(first, last)) : std::vector<TextRange>();
}

} // namespace tw::described
