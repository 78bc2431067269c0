#include "editor/inspector/parts.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/layouts.h"
#include "editor/widgets/metrics.h"
#include "model/base/tr.h"

#include <QDropEvent>
#include <QScopedValueRollback>

#include <numeric>

namespace tw {
namespace {

using EntityOrder = std::vector<std::size_t>;

EntityOrder presentOrder(const Workspace &workspace)
{
    EntityOrder order(workspace.level()->entities.size());
    std::iota(order.begin(), order.end(), 0);
    return order;
}

/// Each selected one changes places with the one before it, or after it.
EntityOrder shiftedOrder(const Workspace &workspace, bool isLater)
{
    EntityOrder order = presentOrder(workspace);
    const std::set<std::size_t> &selected = workspace.selection().entities;
    if (isLater)
        std::ranges::reverse(order);
    for (std::size_t i = 1; i < order.size(); ++i) {
        if (selected.contains(order[i]) && !selected.contains(order[i - 1]))
            std::swap(order[i], order[i - 1]);
    }
    if (isLater)
        std::ranges::reverse(order);
    return order;
}

void reorderEntities(const Workspace &workspace, const EntityOrder &order)
{
    Selection selection{workspace.selection().cells};
    Entities entities;
    for (const std::size_t from : order) {
        if (workspace.selection().entities.contains(from))
            selection.entities.insert(entities.size());
        entities.push_back(workspace.level()->entities[from]);
    }
    workspace.edit(Tr::tr("Reorder Entities"), [&](Level &level) { level.entities = entities; },
                   {selection});
}

/// It words and draws only the rows that are in sight.
class EntityRows final : public QAbstractListModel
{
public:
    EntityRows(const Workspace &workspace, QObject *parent)
        : QAbstractListModel(parent), m_workspace(workspace)
    {}

    void follow()
    {
        const Level *level = m_workspace.level();
        if (const int count = level ? static_cast<int>(level->entities.size()) : 0;
            count > m_count) {
            beginInsertRows({}, m_count, count - 1);
            m_count = count;
            endInsertRows();
        } else if (count < m_count) {
            beginResetModel();
            m_count = count;
            endResetModel();
        }
        if (m_count > 0)
            Q_EMIT dataChanged(index(0), index(m_count - 1));
    }

    int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : m_count;
    }
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    Qt::ItemFlags flags(const QModelIndex &index) const override
    {
        return QAbstractListModel::flags(index)
               | (index.isValid() ? Qt::ItemIsDragEnabled : Qt::ItemIsDropEnabled);
    }
    /// A drag stays within the list, so it need carry nothing.
    QMap<int, QVariant> itemData(const QModelIndex &) const override { return {}; }

    QVariant data(const QModelIndex &index, int role) const override
    {
        const Level *level = m_workspace.level();
        if (!level || !index.isValid() || index.row() >= std::ssize(level->entities))
            return {};
        const Entity &entity = level->entities[index.row()];
        switch (role) {
        case Qt::DisplayRole:
            return Tr::tr("%1 at %2, %3")
                .arg(level->schema->entityKind(entity.kind)->name, valueToText(entity.position().x),
                     valueToText(entity.position().y));
        case Qt::DecorationRole:
            return subjectIcon(m_workspace, entity);
        case Qt::ToolTipRole:
            return plainToolTip(describe(entity, *level->schema));
        case Qt::AccessibleTextRole:
            return describe(entity, *level->schema);
        default:
            return {};
        }
    }

private:
    const Workspace &m_workspace;
    int m_count = 0;
};

class EntityView final : public QListView
{
public:
    explicit EntityView(Workspace &workspace)
        : m_workspace(workspace), m_rows(new EntityRows(workspace, this))
    {
        setObjectName(entityListName);
        setAccessibleName(Tr::tr("Entities in file order"));
        setModel(m_rows);
        setUniformItemSizes(true);
        setSelectionMode(ExtendedSelection);
        setDragDropMode(InternalMove);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setIconSize(iconSizeFor(*this, 20));
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
        connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
                &EntityView::takeSelection);
    }

    QSize sizeHint() const override { return roomFor(7); }
    QSize minimumSizeHint() const override { return roomFor(2); }

    void follow()
    {
        const QScopedValueRollback showing(m_isShowing, true);
        m_rows->follow();
        updateGeometry();
        const std::set<std::size_t> wanted =
            m_workspace.level() ? m_workspace.selection().entities : std::set<std::size_t>();
        if (wanted == selectedRows())
            return;
        QItemSelection ranges;
        for (auto next = wanted.begin(); next != wanted.end();) {
            const std::size_t first = *next;
            std::size_t last = first;
            while (++next != wanted.end() && *next == last + 1)
                ++last;
            ranges.select(m_rows->index(static_cast<int>(first)),
                          m_rows->index(static_cast<int>(last)));
        }
        // At once, since Qt compares each old range with each new one.
        selectionModel()->clearSelection();
        selectionModel()->select(ranges, QItemSelectionModel::Select);
        if (!ranges.isEmpty()) {
            selectionModel()->setCurrentIndex(ranges.first().topLeft(),
                                              QItemSelectionModel::NoUpdate);
            scrollTo(ranges.first().topLeft());
        }
    }

private:
    QSize roomFor(int mostRows) const
    {
        const int rows = std::min(mostRows, m_rows->rowCount({}));
        return {0, rows * std::max(0, sizeHintForRow(0)) + 2 * frameWidth()};
    }

    std::set<std::size_t> selectedRows() const
    {
        std::set<std::size_t> rows;
        for (const QItemSelectionRange &range : selectionModel()->selection()) {
            for (int row = range.top(); row <= range.bottom(); ++row)
                rows.insert(rows.end(), row);
        }
        return rows;
    }

    void takeSelection()
    {
        if (m_isShowing || !m_workspace.level())
            return;
        // Entities stand on the main grid, and can be selected only there.
        const Slot slot = m_workspace.bank()->focus().slot;
        m_workspace.bank()->setFocus({slot, GridIndex::Main, {{}, selectedRows()}});
        m_workspace.changeTools([](Toolbox &tools) {
            tools.tool = tools.tool == Tool::Entity ? tools.tool : Tool::Select;
        });
    }

    /// Qt would ask for the place of every selected row, of which there may be thousands.
    QRegion visualRegionForSelection(const QItemSelection &) const override
    {
        return viewport()->rect();
    }

    void dropEvent(QDropEvent *event) override
    {
        const QPoint at = event->position().toPoint();
        const QModelIndex under = indexAt(at);
        const int before = !under.isValid()                          ? m_rows->rowCount({})
                           : at.y() > visualRect(under).center().y() ? under.row() + 1
                                                                     : under.row();
        const std::set<std::size_t> moved = selectedRows();
        const auto isMoved = [&](std::size_t i) { return moved.contains(i); };
        EntityOrder order = presentOrder(m_workspace);
        std::stable_partition(order.begin(), order.begin() + before, std::not_fn(isMoved));
        std::stable_partition(order.begin() + before, order.end(), isMoved);
        stopAutoScroll();
        setState(NoState);
        event->accept();
        reorderEntities(m_workspace, order);
    }

    Workspace &m_workspace;
    EntityRows *m_rows;
    bool m_isShowing = false;
};

class EntityList final : public QWidget
{
public:
    explicit EntityList(const WindowContext &context) : m_context(context)
    {
        followNowAndOn(context.workspace, this, [this] { follow(); });
    }

private:
    void build()
    {
        QBoxLayout *title = rowLayout({{headingLabel(Tr::tr("Entities")), 1}}, noMargins, 0);
        for (const char *id : {"level.entityEarlier", "level.entityLater"})
            title->addWidget(toolButton(m_context.actions[id]));
        m_view = new EntityView(m_context.workspace);
        m_hint = hintLabel(Tr::tr("None yet. Choose a kind in Tiles, and click on the level."));
        setLayout(columnLayout({title, m_view, m_hint}, metrics::panelMargins, metrics::gap));
        connect(&m_context.workspace, &Workspace::viewChanged, m_view->viewport(),
                qOverload<>(&QWidget::update));
    }

    void follow()
    {
        const Level *level = m_context.workspace.level();
        const bool isWanted = level && !level->schema->entityKinds.empty();
        if (isWanted && !m_view)
            build();
        if (!m_view)
            return;
        const bool hasRows = level && !level->entities.empty();
        if (!hasRows && m_view->hasFocus())
            m_context.canvas.setFocus();
        m_view->follow();
        m_view->setVisible(hasRows);
        m_hint->setVisible(!hasRows);
        if (parentWidget())
            setVisible(isWanted);
    }

    const WindowContext &m_context;
    EntityView *m_view = nullptr;
    QLabel *m_hint = nullptr;
};

} // namespace

QWidget *makeEntityList(const WindowContext &context)
{
    return new EntityList(context);
}

void addEntityOrderCommands(const WindowContext &context)
{
    const Workspace &workspace = context.workspace;
    const auto add = [&](const CommandLabel &label, bool isLater) {
        const auto canMove = [&workspace, isLater] {
            if (!workspace.canEditLevel() || workspace.selection().entities.empty())
                return false;
            const std::set<std::size_t> &selected = workspace.selection().entities;
            return isLater
                       ? *selected.begin() + selected.size() < workspace.level()->entities.size()
                       : *selected.rbegin() >= selected.size();
        };
        context.actions.in(Menu::Level).unlisted().add(label, canMove, [&workspace, isLater] {
            reorderEntities(workspace, shiftedOrder(workspace, isLater));
        });
    };
    add({"level.entityEarlier", Tr::tr("Entity Earlier in the File"), {}, "up"}, false);
    add({"level.entityLater", Tr::tr("Entity Later in the File"), {}, "down"}, true);
}

} // namespace tw
