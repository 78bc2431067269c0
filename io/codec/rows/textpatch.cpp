#include "io/codec/rows/textpatch.h"

#include "io/codec/rows/rowspelling.h"
#include "io/codec/rows/rowwriter.h"

namespace tw::described {

namespace {

/// What a name in the header stands for. A marker keeps its place within its cell.
QString headerValue(const RowsSpec &spec, const Level &level, const QString &name,
                    std::optional<QStringView> typed)
{
    if (name == "width" || name == "height")
        return QString::number(name == "width" ? level.size().width : level.size().height);
    if (const auto property = level.properties.find(name); property != level.properties.end())
        return valueToText(property->second);
    const QString id = name.section(u'.', 0, 0);
    const std::int64_t scale = spec.form.markerScales.at(id);
    const std::int64_t former = typed ? typed->toInt() : 0;
    const auto marker = std::ranges::find(level.entities, id, &Entity::kind);
    if (marker == level.entities.end())
        return QString::number(former);
    return QString::number((name.endsWith(".x") ? marker->at.x : marker->at.y) * scale
                           + (former % scale + scale) % scale);
}

/// How many cells each row is written with. Rows that may be short stay so, and keep the `least`
/// that they have.
std::vector<int> rowLengths(const Grid &grid, Cell blank, const std::vector<int> &least,
                            bool mayBeShort)
{
    std::vector<int> lengths(grid.height(), grid.width());
    for (int y = 0; mayBeShort && y < grid.height(); ++y) {
        while (lengths[y] > least[y] && grid.at({lengths[y] - 1, y}) == blank)
            --lengths[y];
    }
    return lengths;
}

/// Each with a line end ahead of it.
QString freshRows(const TextForm &form, const RowSyntax &syntax, const Grid &grid,
                  const std::vector<int> &lengths, const QString &lineEnd)
{
    const RowSpelling spelling(form, syntax, {});
    const Partners none(grid.width());
    QString rows;
    for (int y = 0; y < grid.height(); ++y) {
        const std::vector<Cell> cells = cellsOfRow(grid, y);
        rows += lineEnd
                + spelling.joined(spelling.spelt(std::span(cells).first(lengths[y]), {}, none), {},
                                  none);
    }
    return rows;
}

class Patch
{
public:
    Patch(const LevelText &text, const Level &level, Mending mending)
        : m_text(text), m_form(text.spec->form), m_level(level), m_mending(mending),
          m_end(lineEndIn(text.text)), m_isResized(level.size() != text.level.size())
    {}

    QString run()
    {
        patchHeader();
        for (std::size_t i = 0; i < m_text.layers.size(); ++i)
            patchLayer(i);
        const QString text = replaced(m_text.text, m_changes);
        return m_isResized && m_text.enclosure != Enclosure::None ? withSizeRestated(text) : text;
    }

private:
    void patchHeader()
    {
        const RowsSpec &spec = *m_text.spec;
        if (!m_text.header) {
            const bool hasNews =
                m_level.properties != m_text.level.properties || !m_level.entities.empty();
            const auto valueOf = [&](const QString &name) {
                return headerValue(spec, m_level, name, {});
            };
            if (m_mending.setsHeader || hasNews)
                m_changes.push_back({{}, spec.header.filled(valueOf, m_end)});
            return;
        }
        for (const auto &[name, range] : m_text.header->values) {
            const QStringView typed = range.in(m_text.text);
            const QString wanted = headerValue(
                spec, m_level, name, m_mending.startsAfresh ? std::nullopt : std::optional(typed));
            const bool isSize = name == "width" || name == "height";
            if (wanted != headerValue(spec, m_text.level, name, typed)
                || (isSize && (m_mending.setsHeader || m_isResized)
                    && wanted.toInt() != typed.toInt()))
                m_changes.push_back({range, wanted});
        }
    }

    /// The code ahead of the cells and after the rows is as it was, in a `text` that is patched.
    QString withSizeRestated(const QString &text) const
    {
        const TextRange cells = cellsOfRows(m_text.syntax(0), m_text.text, m_text.layers[0].rows);
        const qsizetype lengthAfter = m_text.text.size() - m_text.extent().end;
        std::vector<Replacement> changes;
        // A header says by its own values what follows the size.
        const qsizetype lengthAhead = m_text.header ? 0 : std::min(cells.begin, text.size());
        for (const TextRange code :
             {TextRange{0, lengthAhead}, TextRange{text.size() - lengthAfter, text.size()}})
            std::ranges::move(restatedSizes(text, code, m_text.level.size(), m_level.size()),
                              std::back_inserter(changes));
        return replaced(text, changes);
    }

    /// A row reaches as far as the cells that it had. Where rows should be equal, a whole one stays
    /// whole, and a new one is as long as the one above.
    std::vector<int> leastLengths(const std::vector<int> &widths, const GridSources &sources) const
    {
        const Partners &columns = sources.columns;
        const auto lengthOf = [&](std::size_t row) {
            const auto wasThere = [&](std::optional<std::size_t> column) {
                return column && std::cmp_less(*column, widths[row]);
            };
            return !m_form.isRagged && widths[row] == m_text.level.size().width
                       ? m_level.size().width
                       : static_cast<int>(
                             columns.rend()
                             - std::find_if(columns.rbegin(), columns.rend(), wasThere));
        };
        std::vector<int> lengths;
        int above = widths.empty() ? m_level.size().width : lengthOf(0);
        for (const std::optional<std::size_t> row : sources.rows) {
            above = row ? lengthOf(*row) : m_form.isRagged ? 1 : above;
            lengths.push_back(std::max(above, m_form.isRagged && row ? 0 : 1));
        }
        return lengths;
    }

    void patchLayer(std::size_t index)
    {
        const LevelText::Layer &layer = m_text.layers[index];
        const Grid &grid = m_level.grids[index];
        const Grid &before = m_text.level.grids[index];
        const bool isWhole = m_mending.fillsRows || m_mending.startsAfresh;
        if (!isWhole && !m_mending.respellsRows && grid == before)
            return;
        GridSources sources = m_mending.startsAfresh ? GridSources::none(grid.size())
                                                     : GridSources::between(before, grid);
        // A layer may have fewer rows in the file than in the level.
        std::ranges::replace_if(
            sources.rows, [&](auto row) { return row >= std::ssize(layer.rows); }, std::nullopt);
        std::vector<int> lengths =
            rowLengths(grid, m_text.syntax(index).grid().blank, leastLengths(layer.widths, sources),
                       m_form.isRagged || !isWhole);
        if (index == 0 && (m_isResized || m_mending.startsAfresh)) // one row must show the width
            *std::ranges::max_element(lengths) = grid.width();
        if (layer.rows.empty())
            addLayer(index, lengths);
        else
            m_changes.push_back({{layer.rows.front().begin, layer.rows.back().end},
                                 rewrittenRows(m_text, index, grid, sources, lengths, m_mending)});
    }

    void addLayer(std::size_t index, const std::vector<int> &lengths)
    {
        const bool needsHeading = index > 0 && !m_text.layers[index].heading;
        qsizetype at = 0;
        for (const LevelText::Layer &earlier : std::span(m_text.layers).first(index + 1))
            at = !earlier.rows.empty() ? earlier.rows.back().end
                 : earlier.heading     ? earlier.heading->end
                                       : at;
        m_changes.push_back(
            {{at, at},
             (needsHeading ? m_end + m_form.headings[index] : QString())
                 + freshRows(m_form, m_text.syntax(index), m_level.grids[index], lengths, m_end)});
    }

    const LevelText &m_text;
    const TextForm &m_form;
    const Level &m_level;
    Mending m_mending;
    QString m_end;
    bool m_isResized;
    std::vector<Replacement> m_changes;
};

} // namespace

QString patchedText(const LevelText &text, const Level &level, Mending mending)
{
    return Patch(text, level, mending).run();
}

QString freshText(const RowsSpec &spec, const Level &level)
{
    const TextForm &form = spec.form;
    QString text = spec.header.filled(
        [&](const QString &name) { return headerValue(spec, level, name, {}); }, "\n");
    for (std::size_t i = 0; i < level.grids.size(); ++i) {
        if (!form.headings[i].isEmpty())
            text += form.headings[i] + u'\n';
        const RowSyntax syntax(form, spec.game.schema().grids[i]);
        std::vector<int> lengths = rowLengths(level.grids[i], syntax.grid().blank,
                                              std::vector(level.size().height, 1), form.isRagged);
        *std::ranges::max_element(lengths) = level.size().width;
        text += freshRows(form, syntax, level.grids[i], lengths, "\n").mid(1) + u'\n';
    }
    for (const QString &line : form.footer)
        text += line + u'\n';
    return text;
}

} // namespace tw::described
