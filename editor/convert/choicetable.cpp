#include "editor/convert/choicetable.h"

#include "editor/convert/sourcepictures.h"
#include "editor/widgets/controls.h"
#include "model/base/tr.h"

#include <QHeaderView>
#include <QMenu>

namespace tw {
namespace {

QString optionFor(LayerUse use)
{
    return QString::number(static_cast<int>(use));
}

enum MappingColumn : std::uint8_t { EntryColumn, CountColumn };
constexpr int entrySide = 48;

/// Draws its thing once it comes into view, since a map may have thousands.
class ThingRow final : public QTreeWidgetItem
{
public:
    ThingRow(QTreeWidget *table, std::shared_ptr<const FlatMap> source, const LegendEntry &thing)
        : QTreeWidgetItem(table, {thing.name}), m_source(std::move(source)), m_thing(thing)
    {}

    QVariant data(int column, int role) const override
    {
        if (column == EntryColumn && role == Qt::ToolTipRole)
            return plainToolTip(m_thing.name + u'\n' + m_thing.key);
        if (column != EntryColumn || role != Qt::DecorationRole)
            return QTreeWidgetItem::data(column, role);
        if (m_icon.isNull()) {
            const Level *level = m_source->level ? &*m_source->level : nullptr;
            m_icon = QPixmap::fromImage(pictureOf(m_thing, level, entrySide));
        }
        return m_icon;
    }

private:
    std::shared_ptr<const FlatMap> m_source;
    const LegendEntry &m_thing;
    mutable QIcon m_icon;
};

} // namespace

ChoiceTable::ChoiceTable(const QString &name, const QStringList &headings)
{
    setAccessibleName(name);
    setHeaderLabels(headings);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setSelectionMode(ExtendedSelection);
    setIconSize(iconSizeFor(*this, 24));
    header()->setSectionResizeMode(QHeaderView::Stretch);
    header()->setStretchLastSection(false);
    keepEnter(*this);
    connect(this, &QTreeWidget::itemActivated, this, &ChoiceTable::offerOptions);
    connect(this, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem *row, int column) {
        if (column == columnCount() - 1)
            offerOptions(row);
    });
}

void ChoiceTable::showChoice(QTreeWidgetItem &row, const QString &key) const
{
    if (const auto option = std::ranges::find(m_options, key, &Option::key);
        option != m_options.end()) {
        row.setText(columnCount() - 1, option->name);
        row.setIcon(columnCount() - 1, option->icon);
    }
}

void ChoiceTable::offerOptions(QTreeWidgetItem *row)
{
    // The rows may be replaced while the menu is open.
    QStringList keys;
    for (const QTreeWidgetItem *each : selectedItems() + QList{row})
        keys.append(each->data(0, keyRole).toString());
    QMenu menu(this);
    for (const Option &option : m_options)
        menu.addAction(option.icon, QString(option.name).replace("&", "&&"))->setData(option.key);
    const QPoint corner(columnViewportPosition(columnCount() - 1), visualItemRect(row).bottom());
    if (const QAction *action = menu.exec(viewport()->mapToGlobal(corner)))
        Q_EMIT chosen(keys, action->data().toString());
}

LayerTable::LayerTable()
    : ChoiceTable(Tr::tr("Which layers count"), {Tr::tr("Layer"), Tr::tr("Counts")})
{
    setOptions({{optionFor(LayerUse::ByTile), Tr::tr("Tile by tile")},
                {optionFor(LayerUse::AsOne), Tr::tr("All as one thing")},
                {optionFor(LayerUse::LeftOut), Tr::tr("Not at all")}});
}

void LayerTable::showLayers(const LayeredMap &map, const LayerUses &uses)
{
    const std::vector<MapLayer> &layers = map.layers();
    if (std::exchange(m_map, &map) != &map) {
        clear();
        for (std::size_t i = layers.size(); i-- > 0;)
            (new QTreeWidgetItem(this, {layers[i].name}))->setData(0, keyRole, layers[i].name);
    }
    for (int index = topLevelItemCount(); const MapLayer &layer : layers) {
        QTreeWidgetItem &row = *topLevelItem(--index);
        const LayerUse use = uses.contains(layer.name) ? uses.at(layer.name) : layer.usualUse;
        showChoice(row, optionFor(use));
        for (int column = 0; column < columnCount(); ++column)
            row.setData(column, Qt::ForegroundRole,
                        use == LayerUse::LeftOut ? palette().placeholderText() : QVariant());
    }
}

MappingTable::MappingTable()
    : ChoiceTable(Tr::tr("What each tile becomes"),
                  {Tr::tr("Each"), Tr::tr("Count"), Tr::tr("Becomes (click to choose)")})
{
    header()->setSectionResizeMode(CountColumn, QHeaderView::ResizeToContents);
}

void MappingTable::showMapping(const std::shared_ptr<const FlatMap> &source, const Mapping &mapping)
{
    if (std::exchange(m_game, mapping.to) != mapping.to) {
        const Level blank = m_game->emptyLevel();
        std::vector<Option> options;
        for (const LegendEntry &choice : choicesOf(*m_game))
            options.push_back({choice.key, choice.name,
                               QPixmap::fromImage(pictureOf(choice, &blank, entrySide))});
        setOptions(std::move(options));
    }
    listThings(source);
    const std::vector<LegendEntry> choices = mapping.choicesFor(*source);
    for (std::size_t row = 0, thing = 0; thing < choices.size(); ++thing) {
        if (const qint64 count = source->things[thing].count; count > 0) {
            m_rows[row]->setData(CountColumn, Qt::DisplayRole, count);
            showChoice(*m_rows[row++], choices[thing].key);
        }
    }
}

/// The rows stay, with their order and selection, for as long as the things are the same.
void MappingTable::listThings(const std::shared_ptr<const FlatMap> &source)
{
    QStringList keys;
    for (const LegendEntry &thing : source->things) {
        if (thing.count > 0)
            keys.append(thing.key);
    }
    if (std::exchange(m_keys, keys) == keys)
        return;
    clear();
    m_rows.clear();
    for (const LegendEntry &thing : source->things) {
        if (thing.count == 0)
            continue;
        m_rows.push_back(new ThingRow(this, source, thing));
        m_rows.back()->setData(EntryColumn, keyRole, thing.key);
        m_rows.back()->setData(CountColumn, Qt::DisplayRole, qint64{thing.count});
    }
    sortItems(CountColumn, Qt::DescendingOrder);
}

} // namespace tw
