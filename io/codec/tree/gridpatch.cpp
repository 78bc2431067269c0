#include "io/codec/rows/levelpatch.h"
#include "io/codec/tree/gridtext.h"
#include "io/outline/literals.h"
#include "model/base/tr.h"

namespace tw::tree {
namespace {

QStringView unquoted(QStringView cell)
{
    const bool isQuoted = cell.size() > 1 && (cell.front() == u'"' || cell.front() == u'\'');
    return isQuoted ? cell.sliced(1).chopped(1) : cell;
}

/// Spells a value as the other cells of a grid are spelt.
class CellSpeller
{
public:
    CellSpeller(const Outline &outline, const GridText &text, const GridQuery &query)
        : m_outline(outline), m_text(text), m_query(query),
          m_zeros(zerosOf(outline, text, query.form))
    {
        for (int y = 0; const std::vector<TextRange> &line : text.cells) {
            for (int x = 0; const TextRange cell : line)
                m_examples.try_emplace(text.values.at({x++, y}), outline[cell]);
            ++y;
        }
        for (const auto &[cell, spelling] : m_examples) {
            const bool isNumber = outline::numberIn(spelling).has_value();
            m_hasBareNumbers = m_hasBareNumbers || isNumber;
            // Such as 0x1F, which says more of the others than a plain 0 does.
            const bool hasPrefix = spelling.size() > 1 && spelling[0] == u'0';
            if (isNumber && (m_number.isEmpty() || hasPrefix))
                m_number = spelling;
            m_hasCapitals = m_hasCapitals || spelling != spelling.toString().toLower();
        }
    }

    QString of(Cell cell) const
    {
        if (const auto example = m_examples.find(cell); example != m_examples.end())
            return example->second.toString();
        QString word = m_query.spec.cellText(cell);
        const bool isNumber = outline::numberIn(word).has_value();
        if (isNumber && m_query.spec.coding == CellCoding::Number)
            word = numberText(cell);
        static const QStringList constants{"null", "None", "nil", "true", "false"};
        const bool isBare = isNumber ? m_hasBareNumbers : constants.contains(word);
        if (m_text.string && !m_text.hasLiterals)
            return escapedFor(m_outline, *m_text.string, word);
        static const QRegularExpression name(R"(\A[\w.:$#-]+\z)");
        if (isBare
            || (!m_text.string
                && (isNumber
                    || (m_outline.syntax() != Syntax::Json
                        && (!m_text.hasLiterals || word.contains(name))))))
            return word;
        if (!m_text.string)
            return u'"' + word + u'"';
        const Part &model = *m_text.string;
        return m_outline[{model.value.begin, model.inside.begin}].toString()
               + escapedFor(m_outline, model, word)
               + m_outline[{model.inside.end, model.value.end}].toString();
    }

private:
    QString numberText(Cell cell) const
    {
        const CellForm &form = m_query.form;
        if (form.base == 16) {
            const QString hex = QString::number(numberIn(cell), 16);
            return (m_hasCapitals ? hex.toUpper() : hex)
                .rightJustified(std::max({form.cellWidth, form.digits, shortestCell()}), u'0');
        }
        static const QRegularExpression zeros(R"(\A0+(?=\d))");
        const QString plain = outline::spelledLike(m_number.toString().remove(zeros),
                                                   m_query.spec.cellText(cell).toDouble());
        return (plain.size() > 1 && plain[0] == u'0' && plain[1].isLetter() ? plain
                                                                            : m_zeros.filled(plain))
            .rightJustified(form.cellWidth);
    }

    int shortestCell() const
    {
        qsizetype shortest = m_examples.empty() ? 0 : m_examples.begin()->second.size();
        for (const auto &[cell, spelling] : m_examples)
            shortest = std::min(shortest, unquoted(spelling).size());
        return static_cast<int>(shortest);
    }

    const Outline &m_outline;
    const GridText &m_text;
    const GridQuery &m_query;
    rows::ZeroPadding m_zeros;
    std::map<Cell, QStringView> m_examples;
    QStringView m_number;
    bool m_hasBareNumbers = false;
    bool m_hasCapitals = false;
};

class GridPatcher
{
public:
    GridPatcher(const Outline &outline, const GridText &text, const Grid &values,
                const GridQuery &query)
        : m_outline(outline), m_text(text), m_values(values), m_query(query),
          m_speller(outline, text, query), m_sources(rows::sourcesBetween(text.values, values)),
          m_cellGap(text.cellGap)
    {
        findSpacing();
    }

    void run(Changes &changes) const
    {
        std::vector<int> lengths;
        for (int y = 0; y < m_values.height(); ++y)
            lengths.push_back(lengthOfLine(y));
        *std::ranges::max_element(lengths) = m_values.width();
        outline::SequenceEdit edit;
        outline::Sequence lines = m_text.lines;
        for (int old = 0; old < std::ssize(lines.items); ++old) {
            edit.removed.insert(edit.removed.end(), old);
            if (!m_text.cells[old].empty())
                lines.items[old] = {padded(m_text.cells[old].front()).begin,
                                    padded(m_text.cells[old].back()).end};
        }
        lines.inside.end = std::max(lines.inside.end, lines.items.back().end);
        for (int y = 0, last = -1; y < m_values.height(); ++y) {
            if (const std::optional<int> source = m_sources.rows[y]) {
                edit.removed.erase(last = *source);
                patchLine(y, lengths[y], lines.items[last], changes);
                continue;
            }
            QStringList cells;
            for (int x = 0; x < std::max(lengths[y], 1); ++x)
                cells.append(spelt({x, y}));
            edit.added[last].push_back({cells.join(m_cellGap)});
        }
        relist(m_outline, lines, edit, changes);
    }

private:
    /// The gap of a new line's cells, and how wide they are if spaces keep them in columns.
    void findSpacing()
    {
        std::set<qsizetype> betweenEnds;
        std::set<qsizetype> betweenStarts;
        std::set<qsizetype> lengths;
        QStringView shortest;
        for (const std::vector<TextRange> &line : m_text.cells) {
            for (std::size_t x = 1; x < line.size(); ++x) {
                const QStringView gap = m_outline[{line[x - 1].end, line[x].begin}];
                if (gap.contains(u'\n'))
                    continue;
                shortest = lengths.empty() || gap.size() < shortest.size() ? gap : shortest;
                lengths.insert(gap.size());
                betweenEnds.insert(line[x].end - line[x - 1].end);
                betweenStarts.insert(line[x].begin - line[x - 1].begin);
            }
        }
        if (lengths.empty())
            return;
        m_cellGap = shortest.toString();
        m_padsAtRight = betweenStarts.size() == 1 && shortest.trimmed().isEmpty()
                        && m_query.spec.coding != CellCoding::Number;
        if ((lengths.size() == 1 && !shortest.endsWith(u"  ")) || shortest.isEmpty()
            || (betweenEnds.size() > 1 && !m_padsAtRight))
            return;
        while (m_cellGap.endsWith("  "))
            m_cellGap.chop(1);
        m_paddedWidth = *(m_padsAtRight ? betweenStarts : betweenEnds).begin() - m_cellGap.size();
    }

    TextRange padded(TextRange cell) const
    {
        while (cell.end - cell.begin < m_paddedWidth) {
            const qsizetype next = m_padsAtRight ? cell.end : cell.begin - 1;
            if (next < 0 || m_outline.text().mid(next, 1) != u" ")
                break;
            cell = {std::min(cell.begin, next), std::max(cell.end, next + 1)};
        }
        return cell;
    }

    QString spelt(Point at) const
    {
        const QString word = m_speller.of(m_values.at(at));
        return m_padsAtRight ? word.leftJustified(m_paddedWidth)
                             : word.rightJustified(m_paddedWidth);
    }

    /// A line that ended early goes on doing so, as far as its cells allow.
    int lengthOfLine(int y) const
    {
        const std::optional<int> source = m_sources.rows[y];
        const int before = source ? static_cast<int>(m_text.cells[*source].size()) : 0;
        if (!m_query.form.isRagged && (!source || before == m_text.values.width()))
            return m_values.width();
        int length = m_values.width();
        while (length > 0 && m_values.at({length - 1, y}) == m_text.padding
               && m_sources.columns[length - 1].value_or(before) >= before)
            --length;
        return length;
    }

    void patchLine(int y, int length, TextRange line, Changes &changes) const
    {
        const int source = *m_sources.rows[y];
        outline::Sequence cells{m_text.cells[source], line, m_cellGap};
        if (length == std::ssize(cells.items) && m_values.width() == m_text.values.width()
            && rows::cellsOfRow(m_values, y) == rows::cellsOfRow(m_text.values, source))
            return;
        for (TextRange &cell : cells.items)
            cell = padded(cell);
        outline::SequenceEdit edit;
        Changes own;
        int last = -1;
        const auto removeUpTo = [&](qsizetype past) {
            while (++last < past)
                edit.removed.insert(last);
        };
        for (int x = 0; x < length; ++x) {
            const std::optional<int> column = m_sources.columns[x];
            if (!column || *column >= std::ssize(cells.items)) {
                edit.added[last].push_back({spelt({x, y})});
                continue;
            }
            removeUpTo(*column);
            if (m_values.at({x, y}) != m_text.values.at({*column, source}))
                own.push_back({cells.items[*column], spelt({x, y})});
        }
        removeUpTo(std::ssize(cells.items));
        relist(m_outline, cells, edit, own);
        // As one change, so that new lines beside it cannot get between its cells.
        changes.push_back({line, outline::changedText(m_outline, line, own)});
    }

    const Outline &m_outline;
    const GridText &m_text;
    const Grid &m_values;
    const GridQuery &m_query;
    CellSpeller m_speller;
    rows::GridSources m_sources;
    QString m_cellGap;
    qsizetype m_paddedWidth = 0;
    bool m_padsAtRight = false;
};

/// Whether some cells are elements with other attributes than the rest have.
bool haveOwnAttributes(const Outline &outline, const GridText &text)
{
    std::set<QString> tags;
    for (const std::vector<TextRange> &line : text.cells) {
        for (const TextRange cell : line) {
            const QStringView before = outline[{0, cell.begin}];
            if (before.endsWith(u'>'))
                tags.insert(before.sliced(before.lastIndexOf(u'<')).toString());
        }
    }
    return tags.size() > 1;
}

} // namespace

rows::ZeroPadding zerosOf(const Outline &outline, const GridText &text, const CellForm &form)
{
    using Setting = rows::ZeroPadding::Setting;
    const bool mayBeOctal =
        !text.string && (outline.syntax() == Syntax::C || outline.syntax() == Syntax::Python);
    rows::ZeroPadding zeros(std::max(form.digits, form.cellWidth),
                            mayBeOctal ? Setting::Code : Setting::Data);
    for (std::size_t y = 0; y < text.cells.size() && !zeros.isSettled(); ++y) {
        for (const TextRange cell : text.cells[y])
            zeros.add(unquoted(outline[cell]).trimmed());
    }
    return zeros;
}

Status patchGrid(const Outline &outline, const GridText &text, const Grid &values,
                 const GridQuery &query, Changes &changes)
{
    if (values.size() != text.values.size() && outline.syntax() == Syntax::Xml
        && haveOwnAttributes(outline, text))
        return Error{.cause =
                         Tr::tr("Some cells have attributes of their own, which would end up on "
                                "other cells. This level can be painted, but not resized.")};
    if (values != text.values)
        GridPatcher(outline, text, values, query).run(changes);
    return Done{};
}

} // namespace tw::tree
