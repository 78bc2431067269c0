#include "io/codec/rows/cellvalues.h"
#include "io/codec/tree/gridtext.h"
#include "io/outline/literals.h"
#include "model/base/tr.h"
#include "model/schema/words.h"

namespace tw::tree {
namespace {

using outline::Escapes;
using outline::Letter;

/// In XML, a cell may also be the one attribute of an element.
std::optional<Part> cellPartOf(const Outline &outline, const Part &item)
{
    if (outline.syntax() != Syntax::Xml)
        return item.shape == Shape::List ? std::nullopt : std::optional(item);
    const std::vector<const Part *> members = outline.members(item);
    return members.size() == 1 && members[0]->isAttribute ? *members[0]
                                                          : outline::scalarOf(outline, item);
}

/// What lies between the values of two items of a list that are like `item`.
QString gapRound(const Outline &outline, const Part &item, TextRange value)
{
    const QString between = item.parent == outline::PartIndex::None
                                ? outline.lineEnd() + outline.indentAt(item.whole.begin)
                                : gapOf(outline, outline[item.parent]);
    return outline[{value.end, item.whole.end}].toString() + between
           + outline[{item.whole.begin, value.begin}].toString();
}

class GridReader
{
public:
    GridReader(const Outline &outline, const GridQuery &query)
        : m_outline(outline), m_text(outline.text()), m_query(query), m_form(query.form)
    {
        const bool padsWithSpaces =
            query.spec.coding == CellCoding::Character && query.spec.tileOf(Cell{u' '});
        m_grid.padding = padsWithSpaces ? Cell{u' '} : query.spec.blank;
        m_grid.cellGap = m_form.separator.isEmpty() && hasSeparators() ? " " : m_form.separator;
    }

    Result<GridText> fromGrid(const Part &whole)
    {
        const Part grid = coreOf(m_outline, whole);
        const std::vector<const Part *> items = m_outline.items(grid);
        if (grid.shape == Shape::Text) {
            addLinesOf(grid);
        } else if (grid.shape == Shape::Chain) {
            for (const Part *piece : items)
                addLinesOf(*piece);
        } else if (std::ranges::any_of(items, [this](const Part *item) { return isRow(*item); })) {
            for (const Part *row : items)
                addRow(*row);
            return finish(grid.inside.end);
        } else {
            addRow(grid);
            m_grid.lines.gap = m_grid.cellGap;
        }
        if (const Status cut = cutIntoLines(grid.shape == Shape::List); !cut)
            return cut.error();
        return finish(grid.inside.end);
    }

    std::vector<Cell> takeValues() { return std::move(m_values); }

    Result<GridText> fromRows(const std::vector<Part> &rows)
    {
        for (const Part &row : rows)
            addRow(row);
        return finish(rows.back().whole.end);
    }

private:
    bool hasSeparators() const
    {
        return m_form.cellWidth == 0
               && (!m_form.separator.isEmpty() || m_query.spec.coding != CellCoding::Character);
    }

    bool isRow(const Part &item) const
    {
        const std::optional<Part> cell = cellPartOf(m_outline, item);
        if (!cell || cell->shape != Shape::Text)
            return !cell || coreOf(m_outline, *cell).shape != cell->shape;
        if (m_query.spec.coding == CellCoding::Character)
            return textOf(m_outline, *cell).toUcs4().size() > 1;
        return !m_form.separator.isEmpty() || m_form.cellWidth > 0
               || (m_query.spec.coding == CellCoding::Number
                   && outline::wordsIn(m_text, cell->inside).size() > 1);
    }

    Cell cellOf(QStringView word)
    {
        const CellCoding coding = m_query.spec.coding;
        if (coding == CellCoding::Character && word.size() == 1)
            return Cell{word[0].unicode()};
        if (coding == CellCoding::Character && word.size() == 2 && word[0].isHighSurrogate())
            return Cell{QChar::surrogateToUcs4(word[0], word[1])};
        if (coding == CellCoding::Number && m_form.base == 10 && word.size() == 1 && word[0] >= u'0'
            && word[0] <= u'9')
            return cellOfNumber(word[0].unicode() - u'0');
        const auto [known, isNew] = m_known.try_emplace(word.toString(), emptyFieldCell);
        if (!isNew || word.isEmpty())
            return known->second;
        const QString spelt = (m_form.base == 16 ? "0x" : "") + word.trimmed().toString();
        const double number = outline::numberIn(spelt).value_or(0.5);
        const std::optional<Cell> cell =
            coding == CellCoding::Number && number == std::floor(number) && std::abs(number) < 1e12
                ? rows::cellHolding(std::llround(number))
                : std::nullopt;
        return known->second = cell ? *cell : cellNamed(word);
    }

    void addCell(TextRange range, TextRange inside, Escapes escapes)
    {
        m_grid.cells.back().push_back(range);
        const bool isPlain = escapes == Escapes::None || inside.end - inside.begin < 2;
        m_values.push_back(isPlain ? cellOf(inside.in(m_text))
                                   : cellOf(outline::unescaped(m_text, inside, escapes)));
    }

    void endLine(TextRange ifEmpty)
    {
        const std::vector<TextRange> &cells = m_grid.cells.back();
        m_grid.lines.items.push_back(cells.empty()
                                         ? TextRange{ifEmpty.begin, ifEmpty.begin}
                                         : TextRange{cells.front().begin, cells.back().end});
    }

    void addLine(TextRange line, Escapes escapes, bool isList = false)
    {
        m_grid.cells.emplace_back();
        if (isList || hasSeparators()) {
            for (const TextRange word :
                 outline::wordsIn(m_text, line, isList ? QString() : m_form.separator))
                addCell(word, word, escapes);
        }
        for (TextRange rest = line; !isList && !hasSeparators() && rest.begin < rest.end;) {
            TextRange cell{rest.begin, rest.begin};
            for (int count = 0; count < std::max(m_form.cellWidth, 1) && rest.begin < rest.end;) {
                const Letter letter = outline::firstLetter(m_text, rest, escapes);
                cell.end = rest.begin = letter.range.end;
                count += letter.code == 0 ? 0 : 1;
            }
            addCell(cell, cell, escapes);
        }
        endLine(line);
    }

    void addLinesOf(const Part &string)
    {
        m_grid.string = string;
        const char32_t mark = m_form.rowSeparator.toUcs4().value(0, u'\n');
        std::vector<TextRange> lines{{string.inside.begin, string.inside.begin}};
        for (TextRange rest = string.inside; rest.begin < rest.end;) {
            const Letter letter = outline::firstLetter(m_text, rest, string.escapes);
            rest.begin = letter.range.end;
            TextRange &line = lines.back();
            if (letter.code == u'\n' || letter.code == mark)
                lines.push_back({rest.begin, rest.begin});
            else if (letter.code != 0)
                line.end = rest.begin;
            else if (line.begin == line.end)
                line = {rest.begin, rest.begin};
        }
        // The lines that the quotes stand in are no rows.
        const auto length = [&](std::size_t i) { return lines[i].end - lines[i].begin; };
        const std::size_t last = lines.size() - 1;
        if (lines[last].in(m_text).trimmed().isEmpty()
            && (length(last) <= m_form.indent || (last > 0 && length(last) < length(last - 1))))
            lines.pop_back();
        for (TextRange line : lines) {
            if (line.begin == line.end && line.begin <= string.inside.begin + 3)
                continue;
            for (int i = 0;
                 i < m_form.indent && line.begin < line.end && m_text[line.begin].isSpace(); ++i)
                ++line.begin;
            addLine(line, string.escapes);
        }
        const bool isEscaped =
            string.escapes == Escapes::Backslash && !string.inside.in(m_text).contains(u'\n');
        m_grid.lines.gap = !m_form.rowSeparator.isEmpty() ? m_form.rowSeparator
                           : isEscaped                    ? "\\n"
                                       : m_outline.lineEnd() + QString(m_form.indent, u' ');
    }

    void addRow(const Part &item)
    {
        const Part row = coreOf(m_outline, item);
        if (row.shape == Shape::Text)
            m_grid.string = row;
        if (row.hasChildren())
            addLiterals(row);
        else
            addLine(row.inside, row.escapes, row.shape == Shape::List);
        if (row.shape == Shape::List && !row.hasChildren()) {
            m_grid.hasLiterals = true;
            m_grid.cellGap = gapOf(m_outline, row);
        }
        if (m_grid.lines.items.size() == 1)
            m_grid.lines.gap = gapRound(m_outline, item, m_grid.lines.items.front());
    }

    void addLiterals(const Part &row)
    {
        m_grid.hasLiterals = m_outline.syntax() != Syntax::Xml;
        m_grid.cells.emplace_back();
        for (const Part *item : m_outline.items(row)) {
            const Part cell = cellPartOf(m_outline, *item).value_or(*item);
            const bool isString = cell.shape == Shape::Text;
            const TextRange range = isString && !m_grid.hasLiterals ? cell.inside : cell.value;
            if (isString)
                m_grid.string = cell;
            if (m_values.empty())
                m_grid.cellGap = gapRound(m_outline, *item, range);
            addCell(range, isString ? cell.inside : cell.value, cell.escapes);
        }
        endLine(row.inside);
    }

    /// For cells whose lines in the text need not be the level's.
    Status cutIntoLines(bool isList)
    {
        const std::size_t count = m_values.size();
        const bool isOneLine = m_grid.cells.size() == 1;
        std::size_t length = m_query.lineLength.value_or(0);
        if (length == 0 && isOneLine && m_query.lineCount > 0)
            length = std::max<std::size_t>(count / *m_query.lineCount, 1);
        if (length == 0 && isList)
            length = cellsInFirstLine();
        const auto fits = [&](const auto &line) { return line.size() == length; };
        if (length == 0 || count == 0 || std::ranges::all_of(m_grid.cells, fits)
            || (!isOneLine && (m_form.isRagged || count % length != 0)))
            return Done{};
        if (count % length != 0)
            return Error{
                .line = m_outline.lineAt(m_grid.lines.items.front().begin),
                .cause =
                    Tr::tr("These %1 cells do not make whole rows of %2.").arg(count).arg(length)};
        std::vector<TextRange> all;
        for (const std::vector<TextRange> &line : std::exchange(m_grid.cells, {}))
            all.insert(all.end(), line.begin(), line.end());
        m_grid.lines.items.clear();
        for (auto first = all.begin(); first != all.end();
             first += static_cast<qsizetype>(length)) {
            m_grid.cells.emplace_back(first, first + static_cast<qsizetype>(length));
            endLine({});
        }
        if (isOneLine && !isList)
            m_grid.lines.gap = m_grid.cellGap;
        return Done{};
    }

    std::size_t cellsInFirstLine() const
    {
        const std::vector<TextRange> &cells = m_grid.cells.front();
        const qsizetype end = cells.empty() ? -1 : m_text.indexOf(u'\n', cells.front().begin);
        return end < 0
                   ? cells.size()
                   : std::ranges::lower_bound(cells, end, {}, &TextRange::begin) - cells.begin();
    }

    Result<GridText> finish(qsizetype end)
    {
        std::size_t longest = 0;
        for (const std::vector<TextRange> &line : m_grid.cells)
            longest = std::max(longest, line.size());
        if (longest == 0)
            return Error{.line = m_outline.lineAt(end),
                         .cause = Tr::tr("There are no cells here.")};
        if (std::cmp_greater(std::max(longest, m_grid.cells.size()), limits::cellsPerSide))
            return Error{.line = m_outline.lineAt(m_grid.lines.items.front().begin),
                         .cause =
                             Tr::tr("The size is %1 x %2, but a side must be from 1 to %3 cells.")
                                 .arg(longest)
                                 .arg(m_grid.cells.size())
                                 .arg(limits::cellsPerSide)};
        m_grid.values = Grid({static_cast<int>(longest), static_cast<int>(m_grid.cells.size())},
                             m_grid.padding);
        std::span<const Cell> rest = m_values;
        for (int y = 0; const std::vector<TextRange> &line : m_grid.cells) {
            m_grid.values.writeRow({0, y++}, rest.first(line.size()));
            rest = rest.subspan(line.size());
        }
        m_grid.lines.inside = {m_grid.lines.items.front().begin, end};
        return std::move(m_grid);
    }

    const Outline &m_outline;
    QStringView m_text;
    const GridQuery &m_query;
    const CellForm &m_form;
    GridText m_grid;
    std::vector<Cell> m_values;
    std::unordered_map<QString, Cell> m_known;
};

} // namespace

Part coreOf(const Outline &outline, Part part)
{
    const auto length = [](const Part *each) { return each->value.end - each->value.begin; };
    while (part.hasChildren() && part.shape != Shape::Chain) {
        const bool isXml = outline.syntax() == Syntax::Xml;
        const bool isCall = isCode(outline.syntax()) && outline[part.value].endsWith(u')');
        if (part.shape != Shape::Formula && !isCall && !isXml)
            break;
        const std::vector<const Part *> items = outline.items(part);
        if (items.empty())
            break;
        const Part &longest = **std::ranges::max_element(items, {}, length);
        const auto isLike = [&](const Part *item) {
            return item->shape == longest.shape && item->key.begin == item->key.end;
        };
        const bool isAlone =
            std::ranges::count_if(items, isLike) == 1 && longest.shape != Shape::Word;
        if (isXml ? longest.shape != Shape::Text
                  : !isAlone
                        && (part.shape != Shape::Formula || 2 * length(&longest) < length(&part)))
            break;
        part = longest;
    }
    return part;
}

bool mayHoldCells(const Outline &outline, const Part &part)
{
    const Part core = coreOf(outline, part);
    return core.shape != Shape::Word && core.shape != Shape::Formula
           && (core.shape == Shape::Text ? core.inside.end > core.inside.begin
                                         : !outline[core.inside].trimmed().isEmpty());
}

Result<GridText> readGrid(const Outline &outline, const Part &grid, const GridQuery &query)
{
    return GridReader(outline, query).fromGrid(grid);
}

Result<GridText> readRows(const Outline &outline, const std::vector<Part> &rows,
                          const GridQuery &query)
{
    return GridReader(outline, query).fromRows(rows);
}

std::vector<Cell> cellsOf(const Outline &outline, const Part &grid, const GridQuery &query)
{
    GridReader reader(outline, query);
    std::ignore = reader.fromGrid(grid); // whether they make whole rows does not matter
    return reader.takeValues();
}

Grid inOtherOrder(const Grid &grid, const CellForm &form)
{
    if (!form.isByColumn)
        return grid;
    Grid other({grid.height(), grid.width()});
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x)
            other.set({y, x}, grid.at({x, y}));
    }
    return other;
}

} // namespace tw::tree
