#include "io/codec/rows/rowspelling.h"

#include <QRegularExpression>

namespace tw::rows {

namespace {

qsizetype lengthOf(const Field &field)
{
    return field.range.end - field.range.begin;
}

qsizetype spacesEnding(QStringView text)
{
    return std::find_if(text.rbegin(), text.rend(), [](QChar c) { return c != u' '; })
           - text.rbegin();
}

/// Finds out row by row whether the cells of a layer start or end in line.
class PaddingSurvey
{
public:
    /// False once the answer is no.
    bool add(const SpeltRow &row)
    {
        const std::vector<Field> &fields = row.fields;
        for (std::size_t x = 0; x < fields.size(); ++x) {
            if (x == m_columns.size())
                m_columns.emplace_back();
            Column &column = m_columns[x];
            column.longest = std::max(column.longest, lengthOf(fields[x]));
            if (x == 0)
                continue;
            const QStringView gap = row.gapBefore(x);
            addGap(gap);
            m_endsAgree = m_endsAgree && agrees(column.toEnd, gap.size() + lengthOf(fields[x]));
            m_startsAgree =
                m_startsAgree && agrees(column.toStart, gap.size() + lengthOf(fields[x - 1]));
        }
        if (!fields.empty()) {
            const qsizetype room =
                spacesEnding(row.text.first(row.cells.begin)) + lengthOf(fields.front());
            m_firstRoom = std::min(m_firstRoom, room);
            m_isFirstUneven = !agrees(m_firstLength, lengthOf(fields.front())) || m_isFirstUneven;
            // What opens a list may stand ahead of the first row alone.
            const bool isInLine = !std::exchange(m_hasRow, true) && bracketsOpenedBy(row.text) > 0;
            m_endsAgree = m_endsAgree && (isInLine || agrees(m_firstEnd, fields.front().range.end));
        }
        return m_hasOneMark && (m_endsAgree || m_startsAgree);
    }

    std::optional<ColumnPadding> result() const
    {
        using Place = ColumnPadding::Place;
        if (m_columns.size() < 2)
            return {};
        const bool endsInSpace = m_mark.isEmpty() || m_alwaysEndsInSpace;
        ColumnPadding padding{.separator = m_mark + (endsInSpace ? " " : "")};
        const qsizetype between = padding.separator.size();
        const bool isRight =
            m_endsAgree && !m_padsAheadOfMark && m_firstRoom >= m_columns[0].longest;
        if ((m_longestGap <= between && !(isRight && m_isFirstUneven))
            || !(isRight || m_startsAgree))
            return {};
        padding.place = isRight             ? Place::BeforeCell
                        : m_padsAheadOfMark ? Place::AfterCell
                                            : Place::AfterSeparator;
        for (const Column &column : std::span(m_columns).subspan(1))
            padding.widths.push_back(*(isRight ? column.toEnd : column.toStart) - between);
        const qsizetype widest = std::ranges::max(padding.widths);
        if (isRight)
            padding.widths.insert(padding.widths.begin(),
                                  std::max(m_columns[0].longest, std::min(m_firstRoom, widest)));
        else
            padding.widths.push_back(std::max(m_columns.back().longest, padding.widths.back()));
        return padding;
    }

private:
    struct Column
    {
        std::optional<qsizetype> toEnd; ///< From the end of the cell before it to its own.
        std::optional<qsizetype> toStart;
        qsizetype longest = 0;
    };

    static bool agrees(std::optional<qsizetype> &known, qsizetype value)
    {
        known = known.value_or(value);
        return known == value;
    }

    void addGap(QStringView gap)
    {
        const QStringView mark = gap.trimmed();
        if (m_longestGap == 0)
            m_mark = mark.toString();
        m_hasOneMark = m_hasOneMark && mark == m_mark && mark.size() < 2
                       && gap.count(u' ') + mark.size() == gap.size();
        m_alwaysEndsInSpace = m_alwaysEndsInSpace && gap.endsWith(u' ');
        m_padsAheadOfMark = m_padsAheadOfMark || (!mark.isEmpty() && gap.startsWith(u' '));
        m_longestGap = std::max(m_longestGap, gap.size());
    }

    std::vector<Column> m_columns;
    QString m_mark;
    qsizetype m_longestGap = 0;
    qsizetype m_firstRoom = std::numeric_limits<qsizetype>::max();
    std::optional<qsizetype> m_firstLength;
    std::optional<qsizetype> m_firstEnd;
    bool m_isFirstUneven = false;
    bool m_hasRow = false;
    bool m_hasOneMark = true;
    bool m_alwaysEndsInSpace = true;
    bool m_padsAheadOfMark = false;
    bool m_endsAgree = true;
    bool m_startsAgree = true;
};

/// What stands between two cells, best of all within a line.
std::optional<QString> usualGapIn(const SpeltRow &row)
{
    for (std::size_t x = 1; x < row.fields.size(); ++x) {
        if (countLineEnds(row.gapBefore(x)) == 0)
            return row.gapBefore(x).toString();
    }
    return row.fields.size() > 1 ? std::optional(row.gapBefore(1).toString()) : std::nullopt;
}

/// Runs of at least `shortest` equal characters get a count.
QString withRunsCounted(QStringView row, int shortest)
{
    QString counted;
    for (auto begin = row.begin(), end = begin; begin != row.end(); begin = end) {
        end = std::find_if(begin, row.end(), [&](QChar other) { return other != *begin; });
        counted += end - begin < shortest ? QString(end - begin, *begin)
                                          : QString::number(end - begin) + *begin;
    }
    return counted;
}

} // namespace

SpeltRow SpeltRow::of(const RowSyntax &syntax, QStringView text, int width)
{
    SpeltRow row{.text = text,
                 .fields = syntax.fields(text, StrayWords::Named, width),
                 .body = syntax.bodyOf(text)};
    row.fields.resize(std::min<std::size_t>(row.fields.size(), width));
    row.cells = row.fields.empty()
                    ? TextRange{row.body.range.begin, row.body.range.begin}
                    : TextRange{row.fields.front().range.begin, row.fields.back().range.end};
    return row;
}

std::optional<ColumnPadding> ColumnPadding::of(std::size_t count,
                                               const std::function<SpeltRow(std::size_t)> &rowAt)
{
    PaddingSurvey survey;
    for (std::size_t y = 0; y < count; ++y) {
        if (!survey.add(rowAt(y)))
            return {};
    }
    return survey.result();
}

qsizetype ColumnPadding::aheadOf(const SpeltRow &row) const
{
    return place == Place::BeforeCell && !row.fields.empty()
               ? widths.front() - lengthOf(row.fields.front())
               : 0;
}

QString ColumnPadding::joined(const QStringList &cells) const
{
    QString text;
    for (qsizetype x = 0; x < cells.size(); ++x) {
        const QString spaces(widths[x] - cells[x].size(), u' ');
        text += place == Place::BeforeCell ? spaces + cells[x] : cells[x];
        if (x + 1 < cells.size())
            text += place == Place::BeforeCell  ? separator
                    : place == Place::AfterCell ? spaces + separator
                                                : separator + spaces;
    }
    return text;
}

RowSpelling::RowSpelling(const RowSyntax &syntax, std::span<const QStringView> rows,
                         ZeroPadding zeros)
    : m_syntax(syntax), m_gap(syntax.separator()), m_zeros(std::move(zeros))
{
    static const QRegularExpression flagsAsSign(R"(-\d{9})");
    if (rows.empty())
        return;
    const SpeltRow first = SpeltRow::of(syntax, rows.front(), limits::cellsPerSide);
    m_wrapping = first.body.wrapping;
    if (!syntax.hasSeparators()) {
        learnRuns(rows);
        return;
    }
    const QStringView lead = first.text.first(first.cells.begin).right(1);
    const QString quote = lead == u"\"" || lead == u"'" ? lead.toString() : QString();
    m_gap = usualGapIn(first).value_or(quote + m_gap + quote);
    if (syntax.grid().coding != CellCoding::Number)
        return;
    learnDecimals(first);
    m_isSigned = std::ranges::any_of(
        rows, [](QStringView row) { return flagsAsSign.match(row).hasMatch(); });
}

void RowSpelling::learnDecimals(const SpeltRow &row)
{
    static const QRegularExpression zeros(R"([.,]0+\z)");
    if (!row.fields.empty())
        m_decimals = zeros.match(row.fields.front().range.in(row.text)).captured();
    for (const Field &field : row.fields) {
        if (!field.range.in(row.text).endsWith(m_decimals))
            m_decimals.clear();
    }
}

void RowSpelling::learnRuns(std::span<const QStringView> rows)
{
    static const QRegularExpression counted(R"((?<!\d)2\D)");
    static const QRegularExpression writtenOut(R"((\D)\1)");
    const auto anyRow = [&](const auto &test) { return std::ranges::any_of(rows, test); };
    const auto anyHas = [&](const QRegularExpression &form) {
        return anyRow([&](QStringView row) { return form.match(row).hasMatch(); });
    };
    if (!m_syntax.form().hasRunLengths
        || !anyRow([&](QStringView row) { return m_syntax.bodyOf(row).hasCounts; }))
        return;
    m_shortestRun = anyHas(counted) || !anyHas(writtenOut) ? 2 : 3;
    m_avoidsSpaces = !anyRow([](QStringView row) { return row.contains(u' '); });
}

/// The other spelling of the tile that a space stands for, if it has one.
QString RowSpelling::space() const
{
    const TileKind *tile = m_syntax.grid().tileOf(Cell{u' '});
    return m_syntax.grid().cellText(tile ? tile->alias : Cell{u' '});
}

QString RowSpelling::spell(Cell cell) const
{
    const GridSpec &grid = m_syntax.grid();
    if (grid.coding == CellCoding::Character) {
        return cell == Cell{u' '} && m_avoidsSpaces                    ? space()
               : cell == Cell{u'\\'} && m_wrapping == Wrapping::Quotes ? R"(\\)"
                                                                       : grid.cellText(cell);
    }
    if (wordIn(cell) || cell == emptyFieldCell)
        return grid.cellText(cell);
    const QString digits =
        m_isSigned ? QString::number(static_cast<std::int32_t>(bitsOf(cell))) : grid.cellText(cell);
    return m_zeros.filled(digits) + m_decimals;
}

QStringList RowSpelling::spelt(std::span<const Cell> cells, const SpeltRow &old,
                               const Partners &columns) const
{
    QStringList texts;
    for (std::size_t x = 0; x < cells.size(); ++x) {
        const bool isKept = !old.body.hasCounts && columns[x]
                            && *columns[x] < std::ssize(old.fields)
                            && old.fields[*columns[x]].cell == cells[x];
        texts.append(isKept ? old.fields[*columns[x]].range.in(old.text).toString()
                            : spell(cells[x]));
    }
    return texts;
}

QString RowSpelling::joined(const QStringList &cells, const SpeltRow &old,
                            const Partners &columns) const
{
    if (!m_syntax.hasSeparators()) {
        QString row = cells.join(QString());
        // Among many levels, a row of nothing but spaces would end one.
        if (m_syntax.form().isRagged && m_syntax.form().hasRemarks && row.startsWith(u' ')
            && row.trimmed().isEmpty())
            row.replace(0, 1, space());
        return m_shortestRun > 0 ? withRunsCounted(row, m_shortestRun) : row;
    }
    const QString usual = usualGapIn(old).value_or(m_gap);
    QString row = cells.value(0);
    for (qsizetype x = 1; x < cells.size(); ++x) {
        const std::size_t source = columns[x].value_or(0);
        row.append(source > 0 && source < old.fields.size() ? old.gapBefore(source)
                                                            : QStringView(usual))
            .append(cells[x]);
    }
    return row;
}

} // namespace tw::rows
