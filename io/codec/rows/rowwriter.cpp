#include "io/codec/rows/levelpatch.h"
#include "io/codec/rows/rowspelling.h"

#include <QRegularExpression>

namespace tw::rows {

namespace {

/// What an old row has round its cells.
struct RowEnds
{
    QString opening;
    QString closing;
    QString remark; ///< With the spaces ahead of it, or only those.
    TextRange cells;
};

/// What lies between the cells of two rows.
struct Seam
{
    QString closing;
    QString joint;
    QString opening;
    QString otherLines; ///< Each with its line end.
};

class RowWriter
{
public:
    RowWriter(const LevelText &text, std::size_t layer, const Grid &grid,
              const GridSources &sources, const std::vector<int> &lengths, Mending mending)
        : m_text(text), m_layer(layer), m_ranges(text.layers[layer].rows),
          m_syntax(text.syntax(layer)), m_grid(grid), m_sources(sources), m_lengths(lengths),
          m_mending(mending), m_rows(viewsOfRows()),
          m_spelling(m_syntax, std::span(m_rows).first(mending.respellsRows ? 0 : m_rows.size()),
                     zerosOfRows())
    {
        const auto mayBePadded = [](QStringView row) {
            return row.trimmed().contains(u' ') || (row.startsWith(u' ') && !row.contains(u'['));
        };
        if (m_syntax.hasSeparators() && !mending.respellsRows && !text.isStream
            && std::ranges::any_of(m_rows, mayBePadded))
            m_oldPadding = ColumnPadding::of(m_rows.size(), [this](auto y) { return oldRow(y); });
        for (std::size_t y = 0; y < m_rows.size(); ++y)
            m_ends.push_back(endsOf(oldRow(y)));
        findSeams();
        fitPadding();
    }

    QString run() const
    {
        const Partners &sources = m_sources.rows;
        const std::size_t last = m_rows.size() - 1;
        QString written;
        std::size_t passed = 0; // old seams whose other lines are written
        std::size_t seam = 0;
        const auto otherLinesUpTo = [&](std::size_t row) {
            QString lines;
            for (; passed < row && !m_mending.startsAfresh; ++passed)
                lines += m_seams[passed].otherLines;
            return lines;
        };
        for (std::size_t y = 0; y < sources.size(); ++y) {
            written += otherLinesUpTo(sources[y].value_or(0)) + openingOf(y, seam) + cellsOf(y);
            if (y + 1 == sources.size())
                break;
            seam = seamAfter(y, seam);
            const bool hasOwnEnd = sources[y] && std::cmp_less(*sources[y], last)
                                   && m_seams[*sources[y]].joint == m_seams[seam].joint;
            written += m_seams[hasOwnEnd ? *sources[y] : seam].closing + remarkOf(y, seam)
                       + m_seams[seam].joint;
        }
        written += m_ends.back().closing + remarkOf(sources.size() - 1, last);
        if (const QString rest = otherLinesUpTo(last); !rest.isEmpty())
            written += lineEndIn(rest) + rest.chopped(lineEndIn(rest).size());
        return written;
    }

private:
    std::vector<QStringView> viewsOfRows() const
    {
        std::vector<QStringView> rows(m_ranges.size());
        std::ranges::transform(m_ranges, rows.begin(),
                               [this](TextRange row) { return row.in(m_text.text); });
        return rows;
    }

    SpeltRow oldRow(std::optional<std::size_t> y) const
    {
        return y ? SpeltRow::of(m_syntax, m_rows[*y], m_text.level.size().width) : SpeltRow();
    }

    ZeroPadding zerosOfRows() const
    {
        using Setting = ZeroPadding::Setting;
        ZeroPadding zeros(m_syntax.form().digits,
                          m_text.enclosure == Enclosure::Brackets ? Setting::Code : Setting::Data);
        if (m_syntax.grid().coding != CellCoding::Number)
            return zeros;
        for (std::size_t y = 0; y < m_rows.size() && !zeros.isSettled(); ++y) {
            for (const Field &field : oldRow(y).fields)
                zeros.add(field.range.in(m_rows[y]));
        }
        return zeros;
    }

    RowEnds endsOf(const SpeltRow &row) const
    {
        static const QRegularExpression remark(R"(\s*+(?:(?://|/\*|<!--|--|#).*)?\z)");
        const QString after = row.text.sliced(row.cells.end).toString();
        const qsizetype split = after.indexOf(remark);
        RowEnds ends{
            row.text.first(row.cells.begin - (m_oldPadding ? m_oldPadding->aheadOf(row) : 0))
                .toString(),
            after.left(split), after.mid(split), row.cells};
        if (m_mending.respellsRows && m_text.enclosure == Enclosure::None)
            return {.remark = ends.remark.trimmed().isEmpty() ? QString() : ends.remark};
        if (m_mending.respellsRows) // the cells lose their quotes
            ends = {ends.opening.remove(QRegularExpression(R"(["']\z)")),
                    ends.closing.remove(QRegularExpression(R"(\A["'])")), ends.remark};
        return ends;
    }

    void findSeams()
    {
        const QString &text = m_text.text;
        const auto between = [&](std::size_t y) {
            return TextRange{m_ranges[y].end, m_ranges[y + 1].begin};
        };
        // Empty lines between all rows are the file's style.
        bool isSpaced = true;
        for (std::size_t y = 0; y + 1 < m_rows.size(); ++y)
            isSpaced = isSpaced && between(y).in(text) == between(0).in(text)
                       && between(y).in(text).trimmed().isEmpty() && m_rows.size() > 2;
        for (std::size_t y = 0; y + 1 < m_rows.size(); ++y) {
            const TextRange all = between(y);
            const std::vector<TextRange> lines = linesIn(text, all);
            const qsizetype split = m_text.isStream || isSpaced || lines.size() < 2
                                        ? all.end
                                        : nextLineAt(text, lines.front().end);
            m_seams.push_back({m_ends[y].closing, TextRange{all.begin, split}.in(text).toString(),
                               m_ends[y + 1].opening,
                               TextRange{split, all.end}.in(text).toString()});
        }
        if (m_seams.empty())
            m_seams.push_back(seamOfLoneRow());
    }

    /// The row's own bracket or quote is the innermost, and a list needs a comma after it.
    Seam seamOfLoneRow() const
    {
        static const QRegularExpression ownOpening(R"([\[{(]?\s*+["']?\z)");
        static const QRegularExpression ownClosing(R"(\A(?:\\[rn])*+["']?(?:\s*+[\]})])?)");
        static const QRegularExpression visible(R"(\S)");
        const RowEnds &ends = m_ends.front();
        Seam seam{ends.closing, lineEndIn(m_text.text), ends.opening};
        if (m_text.enclosure != Enclosure::Brackets)
            return seam;
        const bool isString = !m_syntax.hasSeparators();
        if (isString && m_syntax.bodyOf(m_rows.front()).wrapping == Wrapping::None)
            return seam;
        const qsizetype own = isString ? ends.opening.size() - 1 : ends.opening.indexOf(ownOpening);
        seam.opening = ends.opening.left(own).replace(visible, " ") + ends.opening.mid(own);
        seam.closing = ownClosing.match(ends.closing).captured();
        if (isString)
            seam.closing.truncate(seam.closing.indexOf(ends.opening.back()) + 1);
        seam.closing += u',';
        return seam;
    }

    /// A column is as wide as it was, or as the one beside it, unless a cell needs more.
    void fitPadding()
    {
        m_padding = m_oldPadding;
        if (!m_padding)
            return;
        const std::vector<qsizetype> &old = m_oldPadding->widths;
        std::vector<qsizetype> &widths = m_padding->widths;
        widths.clear();
        const qsizetype usual = std::ranges::max(old);
        for (const std::optional<std::size_t> source : m_sources.columns)
            widths.push_back(source && *source < old.size() ? old[*source] : usual);
        for (std::size_t y = 0; y < m_lengths.size(); ++y) {
            const QStringList cells = speltCells(y, oldRow(m_sources.rows[y]));
            for (qsizetype x = 0; x < cells.size(); ++x)
                widths[x] = std::max(widths[x], cells[x].size());
        }
    }

    std::size_t seamAfter(std::size_t y, std::size_t previous) const
    {
        const std::optional<std::size_t> above = m_sources.rows[y];
        const std::optional<std::size_t> below = m_sources.rows[y + 1];
        return below.value_or(0) > 0 ? *below - 1
               : above               ? std::min(*above, m_seams.size() - 1)
                                     : previous;
    }

    QString openingOf(std::size_t y, std::size_t seam) const
    {
        const std::optional<std::size_t> source = m_sources.rows[y];
        if (source && m_ends[*source].opening.trimmed().isEmpty()
            && m_ends.front().opening.trimmed().isEmpty())
            return m_ends[*source].opening;
        return y == 0 ? m_ends.front().opening : m_seams[seam].opening;
    }

    /// A new row of numbers ends in spaces if the row `beside` it does.
    QString remarkOf(std::size_t y, std::size_t beside) const
    {
        if (const std::optional<std::size_t> source = m_sources.rows[y])
            return m_ends[*source].remark;
        const QString &remark = m_ends[beside].remark;
        return m_syntax.hasSeparators() && remark.trimmed().isEmpty() ? remark : QString();
    }

    std::vector<Cell> wantedCells(std::size_t y) const
    {
        std::vector<Cell> cells = cellsOfRow(m_grid, static_cast<int>(y));
        cells.resize(m_lengths[y]);
        return cells;
    }

    QStringList speltCells(std::size_t y, const SpeltRow &old) const
    {
        return m_spelling.spelt(wantedCells(y), old, m_sources.columns);
    }

    QString cellsOf(std::size_t y) const
    {
        const std::optional<std::size_t> source =
            m_mending.respellsRows ? std::nullopt : m_sources.rows[y];
        if (source && !m_padding) {
            std::vector<Cell> had =
                cellsOfRow(m_text.level.grids[m_layer], static_cast<int>(*source));
            had.resize(m_text.layers[m_layer].widths[*source]);
            if (had == wantedCells(y))
                return m_ends[*source].cells.in(m_rows[*source]).toString();
        }
        const SpeltRow old = oldRow(source);
        return m_padding ? m_padding->joined(speltCells(y, old))
                         : m_spelling.joined(speltCells(y, old), old, m_sources.columns);
    }

    const LevelText &m_text;
    std::size_t m_layer;
    const std::vector<TextRange> &m_ranges;
    const RowSyntax m_syntax;
    const Grid &m_grid;
    const GridSources &m_sources;
    const std::vector<int> &m_lengths;
    const Mending m_mending;
    const std::vector<QStringView> m_rows;
    const RowSpelling m_spelling;
    std::optional<ColumnPadding> m_oldPadding;
    std::optional<ColumnPadding> m_padding;
    std::vector<RowEnds> m_ends;
    std::vector<Seam> m_seams;
};

} // namespace

QString rewrittenRows(const LevelText &text, std::size_t layer, const Grid &grid,
                      const GridSources &sources, const std::vector<int> &lengths, Mending mending)
{
    return RowWriter(text, layer, grid, sources, lengths, mending).run();
}

} // namespace tw::rows
