#include "editor/panels/panels.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/layouts.h"
#include "editor/widgets/metrics.h"
#include "model/base/tr.h"

#include <QCheckBox>

namespace tw {
namespace {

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
                                  "layer. Otherwise they take all that are shown."));
        setLayout(columnLayout({rowLayout({m_eyeColumn, {m_list, 1}}, noMargins, 0), m_only},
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
        for (int row = 0; row < std::ssize(m_eyes); ++row)
            showSight(row);
    }

    void showSight(int row)
    {
        const bool isShown = m_workspace.isShown(m_grids[row]);
        const QString action = (isShown ? Tr::tr("Hide the layer %1") : Tr::tr("Show the layer %1"))
                                   .arg(m_schema->grid(m_grids[row]).name);
        QToolButton &eye = *m_eyes[row];
        if (eye.accessibleName() == action)
            return;
        eye.setAccessibleName(action);
        eye.setToolTip(plainToolTip(action));
        eye.setIcon(icon(isShown ? "eye" : "eye-closed"));
        QFont font = m_list->font();
        font.setItalic(!isShown);
        m_list->item(row)->setFont(font);
    }

    void refill()
    {
        const QSignalBlocker quiet(m_list);
        const int side = scaledWithText(*this, metrics::row);
        m_list->clear();
        qDeleteAll(std::exchange(m_eyes, {}));
        m_grids = m_schema->gridIndices();
        if (m_schema->isLayered) // as they lie
            std::ranges::reverse(m_grids);
        for (const GridIndex grid : m_grids) {
            auto *item = new QListWidgetItem(m_schema->grid(grid).name, m_list);
            item->setSizeHint({side, side});
            if (m_schema->isLayered)
                addEye(grid, side);
        }
        m_list->setFixedHeight(side * m_list->count());
        m_only->setFixedHeight(side);
        m_only->setVisible(m_schema->isLayered);
    }

    void addEye(GridIndex grid, int side)
    {
        QToolButton *eye = toolButton(
            "eye", {}, [this, grid] { m_workspace.setShown(grid, !m_workspace.isShown(grid)); });
        eye->setFixedSize(side, side);
        m_eyeColumn->addWidget(eye);
        setTabOrder(m_eyes.empty() ? static_cast<QWidget *>(m_list) : m_eyes.back(), eye);
        m_eyes.push_back(eye);
    }

    Workspace &m_workspace;
    QListWidget *m_list = listWidget(Tr::tr("Layers and patterns"));
    QBoxLayout *m_eyeColumn = columnLayout({}, noMargins, 0);
    QCheckBox *m_only = named(Tr::tr("This layer only"), new QCheckBox(Tr::tr("This layer only")));
    std::shared_ptr<const Schema> m_schema;
    std::vector<GridIndex> m_grids; ///< One for each row.
    std::vector<QToolButton *> m_eyes;
};

} // namespace

QWidget *makeLayerList(Workspace &workspace)
{
    return new LayerList(workspace);
}

} // namespace tw
