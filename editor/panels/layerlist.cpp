#include "editor/panels/panels.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/layouts.h"
#include "editor/widgets/metrics.h"
#include "model/base/tr.h"

#include <QCheckBox>

namespace tw {
namespace {

/// Something that each layer can be or not, with the button that says which.
struct LayerSwitch
{
    bool (Workspace::*isOn)(GridIndex) const;
    void (Workspace::*set)(GridIndex, bool);
    /// Both while it is off, and then while it is on.
    std::array<QString, 2> icons;
    std::array<QString, 2> actions;
    QBoxLayout *column = columnLayout({}, noMargins, 0);
    std::vector<QToolButton *> buttons; ///< One for each row.
};

class LayerList final : public QWidget
{
public:
    explicit LayerList(Workspace &workspace) : m_workspace(workspace)
    {
        m_list->setFrameShape(QFrame::NoFrame);
        m_list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        // A click leaves the keyboard with the canvas, where the arrows move the selection.
        m_list->setFocusPolicy(Qt::TabFocus);
        m_only->setFocusPolicy(Qt::TabFocus);
        m_only->setToolTip(Tr::tr("Moving, copying, deleting and stamping take only the chosen "
                                  "layer. Otherwise they take all that are shown and not locked."));
        m_dimOthers->setCheckable(true);
        QBoxLayout *rows = rowLayout(
            {m_switches[0].column, {m_list, 1}, m_switches[1].column, m_switches[2].column},
            noMargins, 0);
        setLayout(columnLayout({rows, rowLayout({{m_only, 1}, m_dimOthers}, noMargins, 0)},
                               QMargins(metrics::margin, 0, metrics::margin, metrics::gap), 0));
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

        connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
            if (row >= 0 && m_workspace.level()) {
                Q_EMIT m_workspace.aboutToUseLevel();
                m_workspace.chooseGrid(m_grids[row]);
            }
        });
        connect(m_only, &QCheckBox::clicked, &workspace, &Workspace::setThisLayerOnly);
        connect(&workspace, &Workspace::viewChanged, this, [this] { follow(); });
        followNowAndOn(workspace, this, [this] { follow(); });
    }

private:
    void follow()
    {
        const Level *level = m_workspace.level();
        // It stays as it is at an empty slot, so that the tiles under it do not jump.
        if (level && std::exchange(m_schema, level->schema) != level->schema)
            refill();
        // Until it has a parent, showing it would make it a window.
        if (const bool isWanted = m_grids.size() > 1; !isWanted || parentWidget())
            setVisible(isWanted);
        if (!level)
            return;
        const QSignalBlocker quiet(m_list);
        m_list->setCurrentRow(
            static_cast<int>(std::ranges::find(m_grids, m_workspace.grid()) - m_grids.begin()));
        m_only->setChecked(m_workspace.isThisLayerOnly());
        m_dimOthers->setChecked(m_workspace.dimsOthers());
        for (int row = 0; m_schema->isLayered && row < m_list->count(); ++row)
            showStates(row);
    }

    void showStates(int row)
    {
        const GridIndex layer = m_grids[row];
        for (const LayerSwitch &each : m_switches) {
            const std::size_t state = (m_workspace.*each.isOn)(layer) ? 1 : 0;
            const QString action = each.actions[state].arg(m_schema->grid(layer).name);
            QToolButton &button = *each.buttons[row];
            if (button.accessibleName() == action)
                continue;
            button.setAccessibleName(action);
            button.setToolTip(plainToolTip(action));
            button.setIcon(icon(each.icons[state]));
        }
        QFont font = m_list->font();
        font.setItalic(!m_workspace.isShown(layer));
        m_list->item(row)->setFont(font);
    }

    void refill()
    {
        const QSignalBlocker quiet(m_list);
        const int side = scaledWithText(*this, metrics::row);
        m_list->clear();
        for (LayerSwitch &each : m_switches)
            qDeleteAll(std::exchange(each.buttons, {}));
        QWidget *lastStop = m_list;
        m_grids = m_schema->gridIndices();
        if (m_schema->isLayered) // as they lie
            std::ranges::reverse(m_grids);
        for (const GridIndex grid : m_grids) {
            auto *item = new QListWidgetItem(m_schema->grid(grid).name, m_list);
            item->setSizeHint({side, side});
            if (m_schema->isLayered)
                lastStop = addSwitches(grid, side, lastStop);
        }
        m_list->setFixedHeight(side * m_list->count());
        m_only->setFixedHeight(side);
        m_only->setVisible(m_schema->isLayered);
        m_dimOthers->setFixedSize(side, side);
        m_dimOthers->setVisible(m_schema->isLayered);
    }

    /// Tab reaches them after `lastStop`. Returns the last of them.
    QWidget *addSwitches(GridIndex layer, int side, QWidget *lastStop)
    {
        for (LayerSwitch &each : m_switches) {
            QToolButton *button = toolButton(each.icons[0], {}, [this, &each, layer] {
                if (m_workspace.level())
                    (m_workspace.*each.set)(layer, !(m_workspace.*each.isOn)(layer));
            });
            button->setFixedSize(side, side);
            each.column->addWidget(button);
            each.buttons.push_back(button);
            setTabOrder(std::exchange(lastStop, button), button);
        }
        return lastStop;
    }

    Workspace &m_workspace;
    QListWidget *m_list = listWidget(Tr::tr("Layers and patterns"));
    std::array<LayerSwitch, 3> m_switches{{
        {&Workspace::isShown,
         &Workspace::setShown,
         {"eye-closed", "eye"},
         {Tr::tr("Show the layer %1"), Tr::tr("Hide the layer %1")}},
        {&Workspace::isDimmed,
         &Workspace::setDimmed,
         {"undimmed", "dimmed"},
         {Tr::tr("Dim the layer %1"), Tr::tr("Stop dimming the layer %1")}},
        {&Workspace::isLocked,
         &Workspace::setLocked,
         {"unlocked", "locked"},
         {Tr::tr("Lock the layer %1"), Tr::tr("Unlock the layer %1")}},
    }};
    QToolButton *m_dimOthers = toolButton("dim-others", Tr::tr("Dim the other layers"), [this] {
        m_workspace.setDimsOthers(!m_workspace.dimsOthers());
    });
    QCheckBox *m_only = named(Tr::tr("This layer only"), new QCheckBox(Tr::tr("This layer only")));
    std::shared_ptr<const Schema> m_schema;
    std::vector<GridIndex> m_grids; ///< One for each row.
};

} // namespace

QWidget *makeLayerList(Workspace &workspace)
{
    return new LayerList(workspace);
}

} // namespace tw
