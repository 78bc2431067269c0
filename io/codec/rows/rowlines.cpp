#include "io/codec/rows/leveltext.h"

namespace tw::rows {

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

RowLine::Kind kindOf(const std::vector<Field> &fields, const RowSyntax &syntax)
{
    const Cell unseen = syntax.hasSeparators() ? emptyFieldCell : Cell{u' '};
    int visible = 0;
    int cells = 0;
    Cell last = unseen;
    bool isCell = false;
    for (const Field &field : fields) {
        if (field.cell == unseen)
            continue;
        if (std::exchange(last, field.cell) != field.cell)
            isCell = syntax.isCellLike(field.cell);
        ++visible;
        cells += isCell ? 1 : 0;
    }
    if (fields.empty())
        return RowLine::Kind::Empty;
    if (visible == 0 && !syntax.hasSeparators())
        return RowLine::Kind::Spaces;
    if (2 * cells > visible || visible == 0)
        return cells == visible ? RowLine::Kind::Cells : RowLine::Kind::MostlyCells;
    const bool hasWords = syntax.hasSeparators()
                              ? cells == 0
                              : !syntax.isCellLike(Cell{u' '}) && visible < std::ssize(fields);
    return hasWords ? RowLine::Kind::Words : RowLine::Kind::Text;
}

RowLine lineOf(const RowSyntax &syntax, QStringView text, TextRange range)
{
    constexpr qsizetype enoughOfRuns = 64;
    const QStringView row = range.in(text);
    const RowSyntax::Body body = syntax.bodyOf(row);
    const std::vector<Field> fields = syntax.fields(
        row, StrayWords::Alike, body.hasCounts ? enoughOfRuns : RowSyntax::mostFieldsInRow);
    const auto second = std::ranges::find_if(
        fields, [&](const Field &field) { return field.cell != fields.front().cell; });
    const auto isThird = [&](const Field &field) {
        return field.cell != fields.front().cell && field.cell != second->cell;
    };
    RowLine line{.range = range,
                 .kind = kindOf(fields, syntax),
                 .width = static_cast<int>(fields.size()),
                 .isVaried = std::any_of(second, fields.end(), isThird),
                 .isWrapped = body.wrapping != Wrapping::None};
    if (!fields.empty() && (line.isWrapped || syntax.hasSeparators())) {
        line.closesList = bracketsOpenedBy(row.first(fields.front().range.begin))
                              + bracketsOpenedBy(row.sliced(fields.back().range.end))
                          < 0;
    }
    if (!syntax.hasSeparators()) {
        line.mayBeTitle = syntax.form().hasRemarks && line.kind == RowLine::Kind::MostlyCells
                          && spellsWord(fields, syntax);
        line.mayBeEmptyRow =
            syntax.form().isRagged && fields.empty() && syntax.isCellLike(Cell{u' '});
    } else if (fields.empty() && isCodeComment(row)) {
        line.kind = RowLine::Kind::Comment;
    } else if (fields.empty()
                   ? std::ranges::any_of(row, [](QChar c) { return c.isLetter(); })
                   : wordIn(fields.front().cell) && (row.contains(u':') || row.contains(u'='))) {
        line.kind = RowLine::Kind::Words; // it names a value
    }
    return line;
}

/// A formatter may give a row's brackets, and each of its cells, a line of their own. In a
/// collection, brackets round longer lines are those of a level.
void joinSpreadRows(const RowSyntax &syntax, QStringView text, std::vector<RowLine> &lines)
{
    const auto content = [&](std::size_t i) {
        return i < lines.size() ? lines[i].range.in(text).trimmed() : QStringView();
    };
    const auto opens = [&](std::size_t i) { return content(i) == u"[" || content(i) == u"{"; };
    const auto closes = [&](std::size_t i) {
        return content(i).size() <= 2 && bracketsOpenedBy(content(i)) == -1;
    };
    const auto isInner = [&](std::size_t i) {
        return i < lines.size() && lines[i].width > 0 && !content(i).contains(u':')
               && !content(i).contains(u'[') && !content(i).contains(u'{') && !lines[i].closesList;
    };
    std::vector<RowLine> joined;
    bool followsRow = false;
    for (std::size_t first = 0, last = 0; first < lines.size(); first = last + 1) {
        bool hasLongLines = false;
        for (last = first + 1; opens(first) && isInner(last); ++last)
            hasLongLines = hasLongLines || lines[last].width > 1;
        const bool isInList = followsRow || bracketsOpenedBy(content(first - 1).right(1)) > 0;
        const bool mayBeLong = !syntax.form().isCollection && (followsRow || opens(last + 1));
        followsRow = last > first + 1 && closes(last) && isInList && (mayBeLong || !hasLongLines);
        last = followsRow ? last : first;
        joined.push_back(
            followsRow ? lineOf(syntax, text, {lines[first].range.begin, lines[last].range.end})
                       : lines[first]);
    }
    lines = std::move(joined);
}

/// Where the rows are strings or elements, the other lines are code and its comments.
void setCodeApart(QStringView text, std::vector<RowLine> &lines)
{
    std::int64_t lead = 0;
    for (const RowLine &line : lines)
        lead += !line.looksLikeRow() ? 0 : line.isWrapped ? 1 : -1;
    if (lead <= 0)
        return;
    for (RowLine &line : lines) {
        if (!line.isWrapped && line.kind != RowLine::Kind::Cells)
            line.kind = line.isSkipped() || line.kind == RowLine::Kind::Spaces
                                || isCodeComment(line.range.in(text))
                            ? RowLine::Kind::Comment
                            : RowLine::Kind::Words;
    }
}

} // namespace

std::vector<RowLine> rowLinesIn(const RowsSpec &spec, std::size_t layer, QStringView text,
                                TextRange part)
{
    const TextForm &form = spec.form;
    const RowSyntax syntax(form, spec.game.schema().grids[layer]);
    std::vector<RowLine> lines;
    const QString wall = syntax.grid().cellText(syntax.grid().solid);
    for (const TextRange range : linesIn(text, part)) {
        const QStringView line = range.in(text);
        if (form.isComment(line) || form.footer.contains(line.trimmed())
            || spec.entityOn(text, range)) {
            lines.push_back({range, RowLine::Kind::Comment});
        } else if (form.hasRunLengths && !line.contains(wall) && syntax.bodyOf(line).hasCounts) {
            lines.push_back({range, RowLine::Kind::Text}); // a title such as "1."
        } else {
            for (const TextRange row : syntax.rowsInLine(text, range))
                lines.push_back(lineOf(syntax, text, row));
        }
    }
    if (syntax.hasSeparators())
        joinSpreadRows(syntax, text, lines);
    setCodeApart(text, lines);
    return lines;
}

} // namespace tw::rows
