#include "io/described/textpatch.h"

namespace tw::described {

namespace {

/// What a name in the header stands for. A marker keeps its place within its cell.
QString headerValue(const DescribedGame &game, const Level &level, const QString &name,
                    std::optional<QStringView> typed)
{
    if (name == "width" || name == "height")
        return QString::number(name == "width" ? level.size().width : level.size().height);
    if (const auto property = level.properties.find(name); property != level.properties.end())
        return valueToText(property->second);
    const QString id = name.section(u'.', 0, 0);
    const std::int64_t scale = game.layout().markerScales.at(id);
    const std::int64_t former = typed ? typed->toInt() : 0;
    const auto marker = std::ranges::find(level.entities, id, &Entity::kind);
    if (marker == level.entities.end())
        return QString::number(former);
    return QString::number((name.endsWith(".x") ? marker->at.x : marker->at.y) * scale
                           + (former % scale + scale) % scale);
}

/// Spells the rows of one layer in the manner of those that it has.
class RowWriter
{
public:
    RowWriter(const Layout &layout, const RowSyntax &syntax, const StrayWords &words,
              QStringView model)
        : m_layout(layout), m_syntax(syntax), m_words(words), m_gap(syntax.separator())
    {
        const std::vector<Field> fields = syntax.fields(model);
        if (fields.size() > 1)
            m_gap = TextRange{fields[0].range.end, fields[1].range.begin}.in(model).toString();
        for (const Field &field : fields) {
            const QStringView digits = field.range.in(model);
            if (syntax.grid().coding == CellCoding::Number && digits.size() > 1 && digits[0] == u'0'
                && digits[1].isDigit())
                m_digits = digits.size();
        }
    }

    QString fresh(std::span<const Cell> cells) const
    {
        QStringList spelt;
        std::ranges::transform(cells, std::back_inserter(spelt),
                               [this](Cell cell) { return spell(cell); });
        return visible(spelt.join(m_gap));
    }

    /// `before` are the cells that `row` has now.
    QString patched(QStringView row, std::span<const Cell> before,
                    std::span<const Cell> cells) const
    {
        const std::vector<Field> fields = m_syntax.fields(row);
        if (fields.empty())
            return fresh(cells);
        const std::size_t shared = std::min({fields.size(), before.size(), cells.size()});
        std::vector<Replacement> changes;
        for (std::size_t x = 0; x < shared; ++x) {
            if (before[x] != cells[x])
                changes.push_back({fields[x].range, spell(cells[x])});
        }
        QString more;
        for (const Cell cell : cells.subspan(shared))
            more += m_gap + spell(cell);
        if (shared != cells.size() || shared != before.size())
            changes.push_back({{fields[shared - 1].range.end, fields.back().range.end}, more});
        return visible(replaced(row, changes));
    }

private:
    QString spell(Cell cell) const
    {
        if (wordIn(cell))
            return m_words.wordFor(cell);
        const QString text = m_syntax.grid().cellText(cell);
        return numberIn(cell) < 0 ? text : text.rightJustified(m_digits, u'0');
    }

    /// Among many levels, a row of nothing but spaces would end one.
    QString visible(QString row) const
    {
        const GridSpec &grid = m_syntax.grid();
        if (m_layout.isRagged && m_layout.hasRemarks && row.startsWith(u' ')
            && row.trimmed().isEmpty())
            row.replace(0, 1,
                        grid.cellText(grid.tileOf(Cell{u' '}) ? grid.tileOf(Cell{u' '})->alias
                                                              : Cell{u' '}));
        return row;
    }

    const Layout &m_layout;
    const RowSyntax &m_syntax;
    const StrayWords &m_words;
    QString m_gap;
    qsizetype m_digits = 0; ///< Where numbers are filled up with zeros.
};

std::vector<Cell> cellsOfRow(const Grid &grid, int y)
{
    std::vector<Cell> cells(grid.width());
    grid.readRow({0, y}, cells);
    return cells;
}

/// How many cells each row is written with. Rows that may be short stay so, but one must show the
/// width.
std::vector<int> rowLengths(const Grid &grid, Cell blank, const std::vector<int> &present,
                            bool mayBeShort)
{
    std::vector<int> lengths(grid.height(), grid.width());
    if (!mayBeShort)
        return lengths;
    for (int y = 0; y < grid.height(); ++y) {
        const int least = y < std::ssize(present) ? present[y] : 1;
        while (lengths[y] > least && grid.at({lengths[y] - 1, y}) == blank)
            --lengths[y];
    }
    return lengths;
}

class Patch
{
public:
    Patch(const LevelText &text, const Level &level, Mending mending)
        : m_text(text), m_layout(text.game->layout()), m_level(level), m_mending(mending),
          m_end(lineEndIn(text.text)), m_isResized(level.size() != text.level.size())
    {}

    QString run()
    {
        patchHeader();
        std::vector<std::vector<int>> lengths;
        for (std::size_t i = 0; i < m_text.layers.size(); ++i) {
            lengths.push_back(
                rowLengths(m_level.grids[i], m_text.syntax(i).grid().blank, m_text.layers[i].widths,
                           m_layout.isRagged || !(m_isResized || m_mending.fillsRows)));
        }
        if (int &longest = *std::ranges::max_element(lengths.front()); m_isResized)
            longest = m_level.size().width;
        for (std::size_t i = 0; i < m_text.layers.size(); ++i)
            patchLayer(i, lengths[i]);
        return replaced(m_text.text, m_changes);
    }

private:
    void patchHeader()
    {
        const DescribedGame &game = *m_text.game;
        if (!m_text.header) {
            const bool hasNews =
                m_level.properties != m_text.level.properties || !m_level.entities.empty();
            const auto valueOf = [&](const QString &name) {
                return headerValue(game, m_level, name, {});
            };
            if (m_mending.setsHeader || hasNews)
                m_changes.push_back({{}, game.header().filled(valueOf, m_end)});
            return;
        }
        for (const auto &[name, range] : m_text.header->values) {
            const QStringView typed = range.in(m_text.text);
            const QString wanted = headerValue(game, m_level, name, typed);
            const bool isSize = name == "width" || name == "height";
            if (wanted != headerValue(game, m_text.level, name, typed)
                || (isSize && (m_mending.setsHeader || m_isResized)
                    && wanted.toInt() != typed.toInt()))
                m_changes.push_back({range, wanted});
        }
    }

    void patchLayer(std::size_t index, const std::vector<int> &lengths)
    {
        const std::vector<TextRange> &rows = m_text.layers[index].rows;
        const Grid &grid = m_level.grids[index];
        const Grid &before = m_text.level.grids[index];
        const RowSyntax syntax = m_text.syntax(index);
        const RowWriter writer(
            m_layout, syntax, m_text.words,
            rows.empty() || m_mending.respellsRows ? QStringView() : rows.front().in(m_text.text));
        for (int y = 0; y < std::ssize(rows); ++y) {
            if (y >= grid.height()) {
                m_changes.push_back({{endBefore(rows[y - 1], rows[y]), rows[y].end}, {}});
                continue;
            }
            const std::vector<Cell> cells = cellsOfRow(grid, y);
            const std::span wanted = std::span(cells).first(lengths[y]);
            const std::vector<Cell> present = cellsOfRow(before, y);
            if (m_mending.respellsRows)
                m_changes.push_back({rows[y], writer.fresh(wanted)});
            else if (!std::ranges::equal(wanted,
                                         std::span(present).first(m_text.layers[index].widths[y])))
                m_changes.push_back(
                    {rows[y], writer.patched(rows[y].in(m_text.text), present, wanted)});
        }
        if (std::ssize(rows) < grid.height()
            && (m_isResized || m_mending.fillsRows || grid != before))
            addRows(index, writer, lengths);
    }

    /// A row goes with the line end ahead of it, and leaves comments between the rows alone.
    qsizetype endBefore(TextRange above, TextRange row) const
    {
        const std::vector<TextRange> between = linesIn(m_text.text, {above.end, row.begin});
        return m_text.isStream || between.empty() ? above.end : between.back().end;
    }

    void addRows(std::size_t index, const RowWriter &writer, const std::vector<int> &lengths)
    {
        const LevelText::Layer &layer = m_text.layers[index];
        QString added =
            layer.heading || index == 0 ? QString() : m_end + m_layout.layers[index].heading;
        const int count = static_cast<int>(layer.rows.size());
        for (int y = count; y < m_level.size().height; ++y) {
            const std::vector<Cell> cells = cellsOfRow(m_level.grids[index], y);
            const std::span wanted =
                std::span(cells).first(m_layout.isRagged ? lengths[y] : cells.size());
            // In the manner of the first row, with whatever that has at its ends.
            added +=
                m_end
                + (count == 0 ? writer.fresh(wanted)
                              : writer.patched(layer.rows.front().in(m_text.text),
                                               cellsOfRow(m_text.level.grids[index], 0), wanted));
        }
        qsizetype at = 0;
        for (const LevelText::Layer &earlier : std::span(m_text.layers).first(index + 1))
            at = !earlier.rows.empty() ? earlier.rows.back().end
                 : earlier.heading     ? earlier.heading->end
                                       : at;
        m_changes.push_back({{at, at}, added});
    }

    const LevelText &m_text;
    const Layout &m_layout;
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

QString freshText(const DescribedGame &game, const Level &level)
{
    const Layout &layout = game.layout();
    QString text = game.header().filled(
        [&](const QString &name) { return headerValue(game, level, name, {}); }, "\n");
    for (std::size_t i = 0; i < level.grids.size(); ++i) {
        if (!layout.layers[i].heading.isEmpty())
            text += layout.layers[i].heading + u'\n';
        const RowSyntax syntax(layout, game.info().grids[i]);
        const StrayWords none;
        const RowWriter writer(layout, syntax, none, {});
        std::vector<int> lengths =
            rowLengths(level.grids[i], syntax.grid().blank, {}, layout.isRagged);
        *std::ranges::max_element(lengths) = level.size().width;
        for (int y = 0; y < level.size().height; ++y) {
            const std::vector<Cell> cells = cellsOfRow(level.grids[i], y);
            text += writer.fresh(std::span(cells).first(lengths[y])) + u'\n';
        }
    }
    for (const QString &line : layout.footer)
        text += line + u'\n';
    return text;
}

} // namespace tw::described
