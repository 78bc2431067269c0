#include "editor/convert/choicetable.h"
#include "model/base/tr.h"

namespace tw {
namespace {

QString optionFor(LayerUse use)
{
    return QString::number(static_cast<int>(use));
}

} // namespace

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

} // namespace tw
