#include "editor/inspector/parts.h"
#include "editor/jobs/job.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/eventfilter.h"
#include "editor/widgets/fieldeditor.h"
#include "editor/widgets/layouts.h"
#include "editor/widgets/metrics.h"
#include "model/base/tr.h"
#include "model/edit/paintrules.h"
#include "model/edit/placedtiles.h"

namespace tw {
namespace {

/// More are counted on another thread.
constexpr std::int64_t mostCellsAtOnce = 250'000;

/// The selected cells of one grid: what they hold, their kind and their fields.
class TileSection final : public QWidget
{
public:
    TileSection(Workspace &workspace, GridIndex grid)
        : m_workspace(workspace), m_schema(workspace.level()->schema), m_grid(grid),
          m_kind(comboBox(m_schema->isLayered ? spec().name : Tr::tr("Tile")))
    {
        for (const TileKind &tile : spec().tiles)
            m_kind->addItem(tile.name);
        m_kind->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        // To step through the kinds would paint each, and so take the start from where it is.
        new EventFilter(m_kind, this, [this](QObject *, QEvent &event) {
            const bool steps = event.type() == QEvent::KeyPress
                               && arrowDirection(static_cast<QKeyEvent &>(event).key());
            if (steps)
                m_kind->showPopup();
            return steps || event.type() == QEvent::Wheel;
        });
        QFormLayout *form = inspectorForm();
        addFormRow(*form, m_kind->accessibleName(), m_kind);
        m_fields = new FieldForm(*form);
        setLayout(columnLayout({m_tally, form, m_help}, noMargins, metrics::gap));

        connect(m_kind, &QComboBox::activated, this,
                [this](int index) { changeKind(spec().tiles[index]); });
        connect(m_fields, &FieldForm::edited, this, &TileSection::changeField);
        connect(m_fields, &FieldForm::finished, this, [this] {
            if (m_workspace.bank())
                m_workspace.bank()->endMerging();
        });
    }

    void follow()
    {
        const Level &level = *m_workspace.level();
        if (const std::pair style(level.properties, m_workspace.look());
            std::exchange(m_style, style) != style) {
            for (int i = 0; const TileKind &tile : spec().tiles)
                m_kind->setItemIcon(i++, subjectIcon(m_workspace, TileRef{m_grid, tile.cell}));
        }
        const CellSet &cells = m_workspace.selection().cells;
        const bool isOther = std::exchange(m_cells, cells) != cells;
        const Revision revision = m_workspace.levelRef()->revision();
        if (std::exchange(m_revision, revision) == revision && !isOther)
            return;
        if (cells.count() <= mostCellsAtOnce) {
            m_counting.cancel();
            showCensus(takeTileCensus(level, m_grid, cells));
            return;
        }
        // After an edit the fields stay meanwhile, since one is being typed in.
        if (isOther) {
            showCensus({});
            m_tally->setText(Tr::tr("Counting…"));
        }
        m_counting.start(
            [level, grid = m_grid, cells](const std::stop_token &stop) {
                return takeTileCensus(level, grid, cells, stop);
            },
            [this](TileCensus census) { showCensus(std::move(census)); });
    }

private:
    const GridSpec &spec() const { return m_schema->grid(m_grid); }

    void showCensus(TileCensus census)
    {
        const bool hasSameRows = std::ranges::equal(
            census.fields, m_census.fields, {}, &TileCensus::Field::spec, &TileCensus::Field::spec);
        m_census = std::move(census);
        std::vector<std::pair<QString, std::int64_t>> counts;
        for (const auto &[tile, count] : m_census.tiles)
            counts.emplace_back(tile ? tile->name : Tr::tr("No tile"), count);
        m_tally->setText(tallyText(counts));
        m_tally->setVisible(counts.size() != 1);

        const TileKind *only = counts.size() == 1 ? m_census.tiles.front().first : nullptr;
        m_kind->setPlaceholderText(counts.size() == 1 ? Tr::tr("No tile")
                                                      : Tr::tr("Several kinds"));
        m_kind->setCurrentIndex(only ? static_cast<int>(only - spec().tiles.data()) : -1);

        QStringList help{only && !m_schema->isLayered ? only->help : QString()};
        if (m_census.only && !spec().holdsOnlyTiles && (!m_schema->isLayered || !only))
            help.append(Tr::tr("In the file: %1").arg(spec().exactText(*m_census.only)));
        m_help->setText(help.join(u'\n').trimmed());
        m_help->setVisible(!m_help->text().isEmpty());
        showFields(hasSameRows);
    }

    /// Their keys are their numbers, since two tiles may mean different things by one key.
    void showFields(bool hasSameRows)
    {
        std::vector<FieldSpec> rows;
        Fields values;
        for (const TileCensus::Field &field : m_census.fields) {
            FieldSpec &row = rows.emplace_back(*field.spec);
            row.key = QString::number(rows.size() - 1);
            if (std::ranges::count(m_census.fields, row.name,
                                   [](const TileCensus::Field &each) { return each.spec->name; })
                > 1)
                row.name = Tr::tr("%1: %2").arg(field.tile->name, row.name);
            if (field.value)
                values[row.key] = *field.value;
        }
        if (!hasSameRows)
            m_fields->setSpecs(rows);
        m_fields->showValues(values);
    }

    bool isLive() const
    {
        return m_workspace.level() && m_workspace.level()->schema == m_schema
               && m_workspace.selection().cells == m_cells && !isWaitingForWork();
    }

    void changeKind(const TileKind &kind)
    {
        if (!isLive())
            return;
        if (m_cells.count() > 1 && loneStartIn(*m_schema, m_grid, kind.cell))
            Q_EMIT m_workspace.message(Tr::tr("A level has only one of those."));
        else
            m_workspace.edit(Tr::tr("Change Tile"),
                             [&](Level &level) { setTileKind(level, m_grid, m_cells, kind); });
        // It may have been refused or cancelled.
        if (!m_counting.isRunning())
            showCensus(m_census);
    }

    void changeField(const FieldSpec &row, const Value &value)
    {
        if (!isLive())
            return;
        const FieldSpec &field = *m_census.fields[row.key.toUInt()].spec;
        m_workspace.edit(Tr::tr("Change %1").arg(field.name),
                         [&](Level &level) { setTileField(level, m_grid, m_cells, field, value); },
                         {.mergeKey = "tile-" + field.key});
    }

    Workspace &m_workspace;
    const std::shared_ptr<const Schema> m_schema;
    const GridIndex m_grid;
    QLabel *m_tally = named(Tr::tr("Selected tiles"), wrapped(plainLabel()));
    QComboBox *m_kind;
    FieldForm *m_fields = nullptr;
    QLabel *m_help = hintLabel();
    std::optional<std::pair<Fields, Look>> m_style; ///< What the pictures were drawn with.
    /// What the census is of.
    CellSet m_cells;
    std::optional<Revision> m_revision;
    TileCensus m_census;
    Job m_counting{Job::Priority::Normal};
};

/// A section for each layer, the topmost first, or else one for the grid being edited.
class TilePage final : public InspectorPage
{
public:
    explicit TilePage(Workspace &workspace) : m_workspace(workspace)
    {
        setLayout(columnLayout({}, QMargins(0, 0, 0, metrics::margin), metrics::margin));
    }

    void follow() override
    {
        const std::shared_ptr<const Schema> &schema = m_workspace.level()->schema;
        const GridSet layers = GridSet::around(*schema, m_workspace.grid());
        std::vector<GridIndex> grids(layers.begin(), layers.end());
        std::ranges::reverse(grids);
        if (const std::pair shown(schema, grids); std::exchange(m_shown, shown) != shown) {
            qDeleteAll(std::exchange(m_sections, {}));
            for (const GridIndex grid : grids) {
                layout()->addWidget(m_sections.emplace_back(new TileSection(m_workspace, grid)));
                m_sections.back()->show();
            }
        }
        for (TileSection *section : m_sections)
            section->follow();
    }

private:
    Workspace &m_workspace;
    std::pair<std::shared_ptr<const Schema>, std::vector<GridIndex>> m_shown;
    std::vector<TileSection *> m_sections;
};

} // namespace

InspectorPage *makeTilePage(Workspace &workspace)
{
    return new TilePage(workspace);
}

} // namespace tw
