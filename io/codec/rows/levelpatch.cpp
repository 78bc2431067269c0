#include "io/codec/rows/levelpatch.h"

#include "io/codec/rows/rowspelling.h"
#include "io/codec/rows/statedsizes.h"
#include "model/compare/alignment.h"

namespace tw::rows {

namespace {

/// What the names in a header stand for. The links of `entities` are indices. A marker keeps the
/// place within its cell that it has in `old`, and one that is missing all of its values.
Fields headerValues(const RowsSpec &spec, const Level &level, const Entities &entities,
                    const Fields &old = {})
{
    Fields values = level.properties;
    values.insert({{"width", level.size().width}, {"height", level.size().height}});
    for (const auto &[id, scale] : spec.form.markerScales) {
        const EntityKind &kind = *spec.game.schema().entityKind(id);
        const auto found = std::ranges::find(entities, id, &Entity::kind);
        for (auto [key, value] :
             lineValuesOf(found == entities.end() ? Entity::of(kind) : *found, kind)) {
            const auto former = old.find(id + u'.' + key);
            if (key == "x" || key == "y") {
                const int within = former == old.end() ? 0 : std::get<int>(former->second) % scale;
                value = std::floor(std::get<double>(value)) * scale + (within + scale) % scale;
            }
            values[id + u'.' + key] =
                found == entities.end() && former != old.end() ? former->second : value;
        }
    }
    return values;
}

/// Such a grid has been painted, which is known without the cost of aligning it.
bool differInOneRow(const Grid &before, const Grid &now)
{
    int rows = before.size() == now.size() ? 0 : 2;
    for (int y = 0; y < now.height() && rows < 2; ++y)
        rows += cellsOfRow(before, y) == cellsOfRow(now, y) ? 0 : 1;
    return rows < 2;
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

QStringList freshRows(const RowSyntax &syntax, const Grid &grid, const std::vector<int> &lengths)
{
    const RowSpelling spelling(syntax, {}, ZeroPadding(syntax.form().digits));
    const Partners none(grid.width());
    QStringList rows;
    for (int y = 0; y < grid.height(); ++y) {
        const std::vector<Cell> cells = cellsOfRow(grid, y);
        rows +=
            spelling.joined(spelling.spelt(std::span(cells).first(lengths[y]), {}, none), {}, none);
    }
    return rows;
}

class Patch
{
public:
    Patch(const LevelText &text, const Level &level, Mending mending)
        : m_text(text), m_form(text.spec->form), m_level(level), m_mending(mending),
          m_patch(text.text), m_isResized(level.size() != text.level.size())
    {}

    QString run()
    {
        patchHeader(patchEntityLines(m_text, m_level.entities, m_patch));
        for (std::size_t i = 0; i < m_text.layers.size(); ++i)
            patchLayer(i);
        if (m_isResized && m_text.enclosure != Enclosure::None)
            restateSize();
        return m_patch.text();
    }

private:
    void patchHeader(const Entities &entities)
    {
        const RowsSpec &spec = *m_text.spec;
        if (!m_text.header) {
            const bool hasMarker =
                !entities.empty() && m_form.markerScales.contains(entities.front().kind);
            if (m_mending.setsHeader || hasMarker || m_level.properties != m_text.level.properties)
                m_patch.splice(0, 0, spec.header.filled(headerValues(spec, m_level, entities)));
            return;
        }
        const Fields typed = spec.header.valuesOf(*m_text.header, m_text.text);
        Fields before =
            headerValues(spec, m_text.level, withIndexedLinks(m_text.level.entities), typed);
        // A size that is wrong in the header stays so until it matters.
        for (const char *side : {"width", "height"}) {
            if (typed.contains(side) && (m_mending.setsHeader || m_isResized))
                before[side] = typed.at(side);
        }
        m_text.header->patch(
            m_patch, before,
            headerValues(spec, m_level, entities, m_mending.startsAfresh ? Fields() : typed));
    }

    /// The code ahead of the cells and after the rows may state their size.
    void restateSize()
    {
        // A header says by its own values what follows the size.
        const qsizetype ahead =
            m_text.header ? 0
                          : cellsOfRows(m_text.syntax(0), m_text.text, m_text.layers[0].rows).begin;
        for (const TextRange code :
             {TextRange{0, ahead}, TextRange{m_text.extent().end, m_text.text.size()}}) {
            for (const auto &[range, number] :
                 restatedSizes(m_text.text, code, m_text.level.size(), m_level.size()))
                m_patch.replace(range, number);
        }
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
        GridSources sources = m_mending.startsAfresh
                                  ? GridSources{Partners(grid.height()), Partners(grid.width())}
                                  : sourcesBetween(before, grid);
        // A layer may have fewer rows in the file than in the level.
        std::ranges::replace_if(
            sources.rows, [&](auto row) { return row >= std::ssize(layer.rows); }, std::nullopt);
        std::vector<int> lengths =
            rowLengths(grid, m_text.syntax(index).grid().blank, leastLengths(layer.widths, sources),
                       m_form.isRagged || !isWhole);
        if (index == 0 && (m_isResized || m_mending.startsAfresh)) // one row must show the width
            *std::ranges::max_element(lengths) = grid.width();
        if (layer.rows.empty()) {
            addLayer(index, lengths);
            return;
        }
        const QString rows = rewrittenRows(m_text, index, grid, sources, lengths, m_mending);
        // What opens the first row may state the size, and is then patched by itself.
        const qsizetype begin = layer.rows.front().begin;
        const QStringView opening =
            TextRange{begin, cellsOfRows(m_text.syntax(index), m_text.text, layer.rows).begin}.in(
                m_text.text);
        const qsizetype kept = std::ranges::mismatch(opening, rows).in1 - opening.begin();
        m_patch.replace({begin + kept, layer.rows.back().end}, rows.mid(kept));
    }

    void addLayer(std::size_t index, const std::vector<int> &lengths)
    {
        qsizetype at = 0;
        for (const LevelText::Layer &earlier : std::span(m_text.layers).first(index + 1))
            at = !earlier.rows.empty() ? earlier.rows.back().end
                 : earlier.heading     ? earlier.heading->end
                                       : at;
        if (index > 0 && !m_text.layers[index].heading)
            m_patch.addLinesBelow(at, {m_form.headings[static_cast<qsizetype>(index)]});
        m_patch.addLinesBelow(at, freshRows(m_text.syntax(index), m_level.grids[index], lengths));
    }

    const LevelText &m_text;
    const TextForm &m_form;
    const Level &m_level;
    Mending m_mending;
    TextPatch m_patch;
    bool m_isResized;
};

} // namespace

GridSources sourcesBetween(const Grid &before, const Grid &now)
{
    GridSources sources{Pairing::inPlace(before.height(), now.height()).sources(),
                        Pairing::inPlace(before.width(), now.width()).sources()};
    if (differInOneRow(before, now))
        return sources;
    // The text round the cells does not turn with them.
    if (const Alignment found = align(Sheet({before}), Sheet({now})); found.turn.empty()) {
        sources.rows = found.lines[Sheet::Rows].sources();
        if (before.width() != now.width())
            sources.columns = found.lines[Sheet::Columns].sources();
    }
    return sources;
}

std::vector<Cell> cellsOfRow(const Grid &grid, int y)
{
    std::vector<Cell> cells(grid.width());
    grid.readRow({0, y}, cells);
    return cells;
}

QString patchedText(const LevelText &text, const Level &level, Mending mending)
{
    return Patch(text, level, mending).run();
}

QString freshText(const RowsSpec &spec, const Level &level)
{
    const TextForm &form = spec.form;
    QStringList rows;
    for (qsizetype i = 0; i < std::ssize(level.grids); ++i) {
        if (!form.headings[i].isEmpty())
            rows += form.headings[i];
        const RowSyntax syntax(form, spec.game.schema().grids[i]);
        std::vector<int> lengths = rowLengths(level.grids[i], syntax.grid().blank,
                                              std::vector(level.size().height, 1), form.isRagged);
        *std::ranges::max_element(lengths) = level.size().width;
        rows += freshRows(syntax, level.grids[i], lengths);
    }
    LevelText bare{.spec = &spec, .text = rows.join(u'\n') + u'\n'};
    bare.layers.push_back({.rows = {{0, bare.text.size() - 1}}});
    TextPatch patch(bare.text);
    const Entities entities = patchEntityLines(bare, level.entities, patch);
    patch.splice(0, 0, spec.header.filled(headerValues(spec, level, entities)));
    patch.addLinesBelow(bare.text.size() - 1, form.footer);
    return patch.text();
}

} // namespace tw::rows
