#include "editor/art/pictures.h"
#include "editor/inspector/inspector.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/layouts.h"
#include "model/base/tr.h"

#include <QScopedValueRollback>

#include <numeric>

namespace tw {
namespace {

class EntityPanel final : public QWidget
{
public:
    EntityPanel(Workspace &workspace, const QList<QAction *> &commands) : m_workspace(workspace)
    {
        m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
        m_list->setDragDropMode(QAbstractItemView::InternalMove);
        m_list->setIconSize(iconSizeFor(*this, 22));
        m_list->setWordWrap(true);

        QBoxLayout *buttons = rowLayout({forCommand("level.entityEarlier", m_earlier),
                                         forCommand("level.entityLater", m_later), spareRoom});
        for (QAction *command : commands)
            buttons->addWidget(toolButton(command));

        m_list->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
        m_list->setMinimumHeight(scaledWithText(*this, 60));

        setLayout(columnLayout({{m_list, 1}, buttons, makeEntityForm(workspace)},
                               QMargins(6, 6, 6, 6), 4));

        connect(m_list, &QListWidget::itemSelectionChanged, this, &EntityPanel::takeSelection);
        // Queued, since the list is still in the middle of its drop.
        connect(m_list->model(), &QAbstractItemModel::rowsMoved, this, &EntityPanel::takeOrder,
                Qt::QueuedConnection);
        connect(&workspace, &Workspace::gameChanged, this, [this] { m_listed.reset(); });
        followNowAndOn(workspace, this, [this] { showList(); });
        connect(&workspace, &Workspace::viewChanged, this, &EntityPanel::showList);
    }

private:
    void showList()
    {
        const QScopedValueRollback showing(m_isShowing, true);
        const Level *level = m_workspace.level();
        const auto listed =
            level ? std::optional(std::pair(m_workspace.levelRef()->revision(), m_workspace.look()))
                  : std::nullopt;
        if (std::exchange(m_listed, listed) != listed) {
            // Measuring each row, so that a long one can wrap, is too slow for thousands.
            constexpr std::size_t mostMeasured = 200;
            m_list->clear();
            m_list->setUniformItemSizes(level && level->entities.size() > mostMeasured);
            for (int i = 0; level && i < std::ssize(level->entities); ++i) {
                const QIcon picture = drawnIcon([game = level->game, look = listed->second,
                                                 entity = level->entities[i]](int side) {
                    return renderSubject({game->emptyLevel(), look}, entity, side);
                });
                (new QListWidgetItem(picture, describe(level->entities[i], *level->schema), m_list))
                    ->setData(Qt::UserRole, i);
            }
        }
        for (int i = 0; i < m_list->count(); ++i)
            m_list->item(i)->setSelected(m_workspace.selection().entities.contains(i));
        if (level && m_workspace.selection().entities.size() == 1)
            m_list->scrollToItem(
                m_list->item(static_cast<int>(*m_workspace.selection().entities.begin())));
        for (QToolButton *button : {m_earlier, m_later})
            button->setEnabled(level && !m_workspace.selection().entities.empty());
    }

    void takeSelection()
    {
        if (m_isShowing || !m_workspace.level())
            return;
        Selection selection;
        for (const QListWidgetItem *item : m_list->selectedItems())
            selection.entities.insert(item->data(Qt::UserRole).toUInt());
        m_workspace.bank()->setSelection(selection);
        m_workspace.changeTools([](Toolbox &tools) {
            tools.tool = tools.tool == Tool::Entity ? tools.tool : Tool::Select;
        });
    }

    void takeOrder()
    {
        std::vector<std::size_t> order(m_list->count());
        for (int row = 0; row < m_list->count(); ++row)
            order[row] = m_list->item(row)->data(Qt::UserRole).toUInt();
        m_listed.reset();
        reorder(order);
        showList();
    }

    void shift(int by)
    {
        if (!m_workspace.level())
            return;
        std::vector<std::size_t> order(m_list->count());
        std::iota(order.begin(), order.end(), 0);
        if (by > 0)
            std::ranges::reverse(order);
        const std::set<std::size_t> &selected = m_workspace.selection().entities;
        for (std::size_t i = 1; i < order.size(); ++i) {
            if (selected.contains(order[i]) && !selected.contains(order[i - 1]))
                std::swap(order[i], order[i - 1]);
        }
        if (by > 0)
            std::ranges::reverse(order);
        reorder(order);
    }

    void reorder(const std::vector<std::size_t> &order)
    {
        Selection selection;
        std::vector<Entity> entities;
        for (const std::size_t from : order) {
            if (m_workspace.selection().entities.contains(from))
                selection.entities.insert(entities.size());
            entities.push_back(m_workspace.level()->entities[from]);
        }
        m_workspace.edit(Tr::tr("Reorder Entities"),
                         [&](Level &level) { level.entities = entities; }, {selection});
    }

    Workspace &m_workspace;
    QListWidget *m_list = listWidget(Tr::tr("Entities in file order"));
    QToolButton *m_earlier = toolButton("up", Tr::tr("Earlier in the file"), [this] { shift(-1); });
    QToolButton *m_later = toolButton("down", Tr::tr("Later in the file"), [this] { shift(1); });
    std::optional<std::pair<Revision, Look>> m_listed;
    bool m_isShowing = false;
};

} // namespace

QWidget *makeEntityPanel(Workspace &workspace, const QList<QAction *> &commands)
{
    return new EntityPanel(workspace, commands);
}

} // namespace tw
