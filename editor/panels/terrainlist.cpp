#include "editor/art/pictures.h"
#include "editor/describe/terrainedits.h"
#include "editor/panels/panels.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/layouts.h"
#include "editor/widgets/metrics.h"
#include "editor/workspace/terrainstudy.h"
#include "model/base/tr.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace tw {
namespace {

/// A patch of three by three cells, with an edge all round.
QIcon patchIcon(const TerrainBrush &brush, const Game &game, GridIndex layer, const Look &look)
{
    constexpr Size size{3, 3};
    Level level = game.emptyLevel();
    for (const GridIndex each : game.schema().gridIndices())
        level.grid(each) = Grid(size, game.grid(each).blank);
    if (brush.canPaint()) {
        CellSet(Rect{{}, size}).forEach([&](Point p) {
            const Neighbours pattern =
                patternAround(p, [&](Point other) { return size.contains(other); });
            level.grid(layer).set(p, brush.choiceFor(pattern).front().cell);
        });
    }
    return drawnIcon([level, layer, look](int side) {
        return renderThumbnail({level, look}, layer, {side, side});
    });
}

bool isWritten(QWidget &parent, const Status &status)
{
    if (!status)
        showError(&parent, Tr::tr("The description could not be saved."), status.error());
    return static_cast<bool>(status);
}

class TerrainList final : public QWidget
{
public:
    TerrainList(Workspace &workspace, QWidget &canvas)
        : m_workspace(workspace), m_study(workspace.terrains())
    {
        m_list->setColumnCount(2);
        m_list->setHeaderHidden(true);
        m_list->setRootIsDecorated(false);
        m_list->setFrameShape(QFrame::NoFrame);
        m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_list->viewport()->setBackgroundRole(QPalette::Window);
        m_list->setIconSize(iconSizeFor(*this, iconSide));
        m_list->header()->setStretchLastSection(false);
        m_list->header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
        m_list->header()->setSectionResizeMode(FitColumn, QHeaderView::ResizeToContents);
        setLayout(columnLayout({m_list}, QMargins(metrics::gap, 0, metrics::gap, metrics::gap),
                               metrics::gap));
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        hide();

        // The arrow keys only look at a proposal. A click or Enter accepts it.
        connect(m_list, &QTreeWidget::itemSelectionChanged, this, [this] {
            if (const Row *row = current();
                row && !row->isProposal && m_list->currentItem()->isSelected())
                take(row->brush);
        });
        m_list->installEventFilter(this);
        connect(m_list, &QTreeWidget::itemClicked, this, [this] { chooseCurrent(); });
        connect(m_list, &QTreeWidget::itemActivated, this, [this, &canvas] {
            chooseCurrent();
            canvas.setFocus();
        });
        connect(&m_study, &TerrainStudy::changed, this, [this] { follow(); });
        connect(&workspace, &Workspace::toolsChanged, this, [this] { showChosen(); });
        connect(&workspace, &Workspace::documentReplaced, this, [this] { refill({}); });
        followNowAndOn(workspace, this, [this] { follow(); });
    }

private:
    enum Column : std::uint8_t { NameColumn, FitColumn };
    static constexpr int iconSide = 27;

    struct Row
    {
        TerrainBrush brush;
        bool isProposal = false;
    };

    bool eventFilter(QObject *, QEvent *event) override
    {
        // Only a selected row shows where the keyboard is. Tabbing through must not change the
        // brush.
        if (event->type() == QEvent::FocusIn && !m_list->currentItem()
            && static_cast<QFocusEvent *>(event)->reason() != Qt::MouseFocusReason) {
            const QSignalBlocker quiet(m_list);
            m_list->setCurrentItem(m_list->topLevelItem(0));
        } else if (event->type() == QEvent::FocusOut) {
            showChosen();
        } else if (event->type() == QEvent::KeyPress
                   && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Space) {
            chooseCurrent();
            return true;
        }
        return false;
    }

    const Row *current() const
    {
        const int row = m_list->currentIndex().row();
        return row >= 0 && row < std::ssize(m_rows) ? &m_rows[row] : nullptr;
    }

    /// The rows stay while the same layer is learnt again, so that the tiles under them do not
    /// jump.
    void follow()
    {
        if (!m_workspace.level())
            return;
        const BankTerrains *found = m_study.findings();
        if (const QString &layer = m_workspace.gridSpec().id;
            std::exchange(m_layer, layer) != layer && !found)
            refill({});
        if (found && std::exchange(m_shown, found->brushes) != found->brushes)
            refill(*found);
    }

    void refill(const BankTerrains &found)
    {
        constexpr double mostRowsInSight = 3.5;
        const QSignalBlocker quiet(m_list);
        m_shown = found.brushes;
        m_list->clear();
        m_rows.clear();
        for (const TerrainBrush &brush : found.brushes ? *found.brushes : TerrainBrushes())
            addRow({brush});
        for (const TerrainBrush &brush : found.proposals)
            addRow({brush, true});
        m_list->setFixedHeight(
            qRound(rowHeight() * std::min<double>(m_list->topLevelItemCount(), mostRowsInSight)));
        // Until it has a parent, showing it would make it a window.
        setVisible(!m_rows.empty() && parentWidget());
        showChosen();
    }

    int rowHeight() const { return m_list->iconSize().height() + 3; }

    void addRow(const Row &row)
    {
        m_rows.push_back(row);
        const TerrainBrush &brush = row.brush;
        const std::optional<int> percent = brush.fit.percent();
        auto *item = new QTreeWidgetItem(
            m_list, {row.isProposal ? Tr::tr("Add %1").arg(brush.terrain.name) : brush.terrain.name,
                     percent ? Tr::tr("%1 %").arg(*percent) : QString()});
        item->setIcon(NameColumn, patchIcon(brush, *m_workspace.level()->game, m_workspace.grid(),
                                            m_workspace.look()));
        item->setSizeHint(NameColumn, {0, rowHeight()});
        item->setTextAlignment(FitColumn, Qt::AlignRight | Qt::AlignVCenter);
        if (brush.fit.isBad() || !brush.canPaint()) {
            item->setForeground(FitColumn, colourOf(Tone::Warning));
            item->setIcon(FitColumn, icon("warning"));
        }
        if (row.isProposal) {
            QFont font = m_list->font();
            font.setItalic(true);
            item->setFont(NameColumn, font);
        }
        const QString what =
            row.isProposal
                ? Tr::tr("A brush that paints edges by itself. A click adds it to the description.")
                : Tr::tr("A brush that paints edges by itself.");
        for (const Column column : {NameColumn, FitColumn})
            item->setToolTip(column, plainToolTip(what + u'\n' + fitText(brush)));
        item->setData(NameColumn, Qt::AccessibleDescriptionRole, what + u' ' + fitText(brush));
    }

    void showChosen()
    {
        const Toolbox &tools = m_workspace.tools();
        const auto chosen = std::ranges::find_if(m_rows, [&](const Row &row) {
            return row.brush.terrain.id == tools.terrain && tools.tool != Tool::Entity;
        });
        const QSignalBlocker quiet(m_list);
        m_list->setCurrentItem(m_list->topLevelItem(static_cast<int>(chosen - m_rows.begin())));
    }

    void take(const TerrainBrush &brush)
    {
        Q_EMIT m_workspace.message(Tr::tr("%1: %2").arg(brush.terrain.name, fitText(brush)));
        if (!brush.canPaint())
            return;
        m_workspace.changeTools([&](Toolbox &tools) {
            tools.take(brush.middlePiece());
            tools.terrain = brush.terrain.id;
        });
        // Apart, since the terrain brings a size of its own.
        m_workspace.changeTools(
            [&](Toolbox &tools) { tools.size = std::max(tools.size, brush.narrowest); });
    }

    void chooseCurrent()
    {
        if (!current() || !m_workspace.canEditLevel())
            return;
        const Row row = *current();
        const bool isNew =
            std::ranges::count(m_workspace.gridSpec().terrains, row.brush.terrain.id, &Terrain::id)
            == 0;
        if (!isNew || isWritten(*this, acceptTerrain(m_workspace, row.brush.terrain)))
            take(row.brush);
    }

    Workspace &m_workspace;
    TerrainStudy &m_study;
    QTreeWidget *m_list = named(Tr::tr("Terrain brushes"), new QTreeWidget);
    std::vector<Row> m_rows;
    QString m_layer;
    std::shared_ptr<const TerrainBrushes> m_shown; ///< Tells whether the rows are up to date.
};

} // namespace

QWidget *makeTeachButton(Workspace &workspace, QWidget &canvas)
{
    TerrainStudy &study = workspace.terrains();
    auto *button =
        named(Tr::tr("Teach the Brush This"), new QPushButton(Tr::tr("Teach the Brush This")));
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QWidget *row =
        widgetWith(columnLayout({button}, QMargins(metrics::gap, 0, metrics::gap, metrics::gap)));
    row->hide();
    QObject::connect(button, &QPushButton::clicked, row, [&workspace, &study, &canvas, row] {
        canvas.setFocus();
        const std::optional<TerrainStudy::Correction> correction = study.correction();
        if (correction && isWritten(*row, storeCorrections(workspace, correction->terrain)))
            Q_EMIT workspace.message(
                Tr::tr("%1 now paints this piece wherever the neighbours lie like this.")
                    .arg(correction->terrain.name));
    });
    QObject::connect(&study, &TerrainStudy::changed, row, [&workspace, &study, row, button] {
        const std::optional<TerrainStudy::Correction> &correction = study.correction();
        row->setVisible(correction.has_value());
        if (!correction)
            return;
        button->setToolTip(
            plainToolTip(Tr::tr("From now on, %1 paints the piece that you have just painted "
                                "wherever the neighbours lie like this.")
                             .arg(correction->terrain.name)));
        button->setIcon(QPixmap::fromImage(renderSubject(
            workspace.scene(), TileRef{workspace.grid(), correction->piece}, 2 * metrics::icon)));
    });
    return row;
}

QWidget *makeTerrainList(Workspace &workspace, QWidget &canvas)
{
    return new TerrainList(workspace, canvas);
}

} // namespace tw
