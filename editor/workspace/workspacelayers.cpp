// Which of a level's layers are shown, and which of them an edit takes.

#include "editor/workspace/workspace.h"
#include "model/base/tr.h"

namespace tw {

Scene Workspace::shownScene() const
{
    const Scene whole = scene();
    if (m_hiddenLayers.empty())
        return whole;
    m_shown = whole.level;
    for (const GridIndex each : m_shown.schema->gridIndices()) {
        if (isShown(each))
            continue;
        const Cell nothing = m_shown.schema->grid(each).blank;
        Grid &blank = m_blankLayers[nothing];
        if (blank.size() != m_shown.size())
            blank = Grid(m_shown.size(), nothing);
        m_shown.grid(each) = blank;
    }
    if (!isShown(GridIndex::Main))
        m_shown.entities.clear();
    return {m_shown, m_look};
}

void Workspace::chooseGrid(GridIndex chosen) const
{
    if (chosen == grid())
        return;
    Focus next{bank()->focus().slot, chosen};
    if (level()->schema->isLayered) {
        const bool keepsEntities = !m_isThisLayerOnly && isShown(GridIndex::Main);
        next.selection =
            keepsEntities ? selection() : Selection::of(*level(), chosen, selection().cells);
    }
    bank()->setFocus(next);
}

bool Workspace::isShown(GridIndex layer) const
{
    const Schema &schema = *level()->schema;
    return layer == grid() || !schema.isLayered || !m_hiddenLayers.contains(schema.grid(layer).id);
}

void Workspace::setShown(GridIndex layer, bool shown)
{
    if (shown == isShown(layer))
        return;
    Q_EMIT aboutToUseLevel();
    if (layer == grid()) {
        const GridSet all = GridSet::around(*level()->schema, layer);
        const auto other = std::ranges::find_if(
            all, [&](GridIndex each) { return each != layer && isShown(each); });
        if (other == all.end()) {
            Q_EMIT message(Tr::tr("One layer must stay in sight."));
            return;
        }
        chooseGrid(*other);
    }
    changeLayers([&] {
        if (const QString &id = level()->schema->grid(layer).id; shown)
            m_hiddenLayers.erase(id);
        else
            m_hiddenLayers.insert(id);
    });
}

void Workspace::setThisLayerOnly(bool isOnly)
{
    Q_EMIT aboutToUseLevel();
    changeLayers([&] { m_isThisLayerOnly = isOnly; });
}

/// The selection's entities come and go with the lowest layer.
void Workspace::changeLayers(const std::function<void()> &change)
{
    const bool hadEntities = layers().contains(GridIndex::Main);
    change();
    if (const bool hasEntities = layers().contains(GridIndex::Main); !hasEntities || !hadEntities)
        bank()->setSelection(Selection::of(*level(), layers(), selection().cells));
    changeTools([this](Toolbox &tools) { tools.layers = layers(); });
    Q_EMIT viewChanged();
}

GridSet Workspace::layers() const
{
    GridSet taken(grid());
    for (const GridIndex each : GridSet::around(*level()->schema, grid())) {
        if (!m_isThisLayerOnly && isShown(each))
            taken.insert(each);
    }
    return taken;
}

QString Workspace::layersLeftOut(const Clip &clip) const
{
    QStringList names;
    for (const GridIndex each : clip.grids()) {
        if (!layers().contains(each))
            names.append(clip.schema->grid(each).name);
    }
    if (names.isEmpty())
        return {};
    return (m_isThisLayerOnly ? Tr::tr("Left out, since \"This layer only\" is on: %1.")
                              : Tr::tr("Hidden, and so left out: %1."))
        .arg(names.join(", "));
}

} // namespace tw
