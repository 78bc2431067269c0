#include "editor/convert/mappingtable.h"

#include "editor/widgets/controls.h"
#include "model/base/tr.h"
#include "model/game/game.h"

#include <QHeaderView>
#include <QMenu>

namespace tw {
namespace {

enum MappingColumn : std::uint8_t { EntryColumn, CountColumn, ChoiceColumn };
constexpr int entrySide = 48;

} // namespace

MappingTable::MappingTable(const Source &source) : m_source(source)
{
    setAccessibleName(Tr::tr("What each tile becomes"));
    setHeaderLabels({Tr::tr("Each"), Tr::tr("Count"), Tr::tr("Becomes (click to choose)")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setSelectionMode(ExtendedSelection);
    setIconSize(iconSizeFor(*this, 24));
    header()->setSectionResizeMode(QHeaderView::Stretch);
    header()->setSectionResizeMode(CountColumn, QHeaderView::ResizeToContents);
    for (const LegendEntry &thing : source.things) {
        auto *item = new QTreeWidgetItem(this, {thing.name});
        item->setData(CountColumn, Qt::DisplayRole, qint64{thing.count});
        item->setData(EntryColumn, Qt::UserRole, thing.key);
        m_items.push_back(item);
        item->setIcon(EntryColumn, QPixmap::fromImage(m_painter.picture(
                                       thing, source.level ? &*source.level : nullptr, entrySide)));
        item->setHidden(thing.count == 0);
    }
    sortItems(CountColumn, Qt::DescendingOrder);
    keepEnter(*this);
    connect(this, &QTreeWidget::itemActivated, this, &MappingTable::offerChoices);
    connect(this, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem *item, int column) {
        if (column == ChoiceColumn)
            offerChoices(item);
    });
}

void MappingTable::showMapping(const Mapping &mapping)
{
    const Level blank = mapping.to->emptyLevel();
    std::map<QString, QIcon> icons;
    m_choices.clear();
    for (const LegendEntry &choice : choicesOf(*mapping.to))
        m_choices.emplace_back(choice, icons[choice.key] = QPixmap::fromImage(
                                           m_painter.picture(choice, &blank, entrySide)));
    for (int row = 0; const LegendEntry &choice : mapping.choicesFor(m_source)) {
        QTreeWidgetItem *item = m_items[row++];
        item->setText(ChoiceColumn, choice.name);
        item->setIcon(ChoiceColumn, icons[choice.key]);
    }
}

/// The choice goes to every selected row, since a tileset has many walls.
void MappingTable::offerChoices(QTreeWidgetItem *item)
{
    QMenu menu(this);
    for (const auto &[choice, picture] : m_choices)
        menu.addAction(picture, QString(choice.name).replace("&", "&&"))->setData(choice.key);
    const QPoint corner(columnViewportPosition(ChoiceColumn), visualItemRect(item).bottom());
    const QAction *action = menu.exec(viewport()->mapToGlobal(corner));
    if (!action)
        return;
    QStringList keys;
    for (QTreeWidgetItem *row : selectedItems() + QList{item})
        keys.append(row->data(EntryColumn, Qt::UserRole).toString());
    Q_EMIT chosen(keys, action->data().toString());
}

} // namespace tw
