// Which of a level's layers are shown, dimmed or locked, and which of them an edit takes.

#include "editor/workspace/workspace.h"
#include "model/base/tr.h"

namespace tw {
namespace {

void setMember(std::set<QString> &ids, const QString &id, bool isMember)
{
    if (isMember)
        ids.insert(id);
    else
        ids.erase(id);
}

bool isLayerAmong(const std::set<QString> &ids, const Schema &schema, GridIndex layer)
{
    return schema.isLayered && ids.contains(schema.grid(layer).id);
}

} // namespace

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
        const bool keepsEntities =
            !m_isThisLayerOnly && isShown(GridIndex::Main) && !isLocked(GridIndex::Main);
        next.selection =
            keepsEntities ? selection() : Selection::of(*level(), chosen, selection().cells);
    }
    bank()->setFocus(next);
}

bool Workspace::isShown(GridIndex layer) const
{
    return layer == grid() || !isLayerAmong(m_hiddenLayers, *level()->schema, layer);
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
    changeLayers([&] { setMember(m_hiddenLayers, level()->schema->grid(layer).id, !shown); });
}

bool Workspace::isLocked(GridIndex layer) const
{
    return isLayerAmong(m_lockedLayers, *level()->schema, layer);
}

void Workspace::setLocked(GridIndex layer, bool locked)
{
    Q_EMIT aboutToUseLevel();
    changeLayers([&] { setMember(m_lockedLayers, level()->schema->grid(layer).id, locked); });
    const auto guard = [this](const Level &before, const Level &after) {
        const bool isAllowed = respectsLocks(before, after);
        // A field that was typed into must show the level's own value again.
        if (!isAllowed)
            QMetaObject::invokeMethod(this, &Workspace::changed, Qt::QueuedConnection);
        return isAllowed;
    };
    bank()->setEditGuard(m_lockedLayers.empty() ? BankDocument::EditGuard() : guard);
}

bool Workspace::respectsLocks(const Level &before, const Level &after)
{
    if (m_lockedLayers.empty() || before.grids.size() != after.grids.size())
        return true;
    for (const GridIndex each : before.schema->gridIndices()) {
        if (!isLayerAmong(m_lockedLayers, *before.schema, each))
            continue;
        QString why;
        if (before.grid(each) != after.grid(each))
            why = Tr::tr("That would change the layer %1, which is locked.");
        else if (each == GridIndex::Main && !areSame(before.entities, after.entities))
            why = Tr::tr("Entities belong to the layer %1, which is locked.");
        if (!why.isEmpty()) {
            Q_EMIT message(why.arg(before.schema->grid(each).name));
            return false;
        }
    }
    return true;
}

bool Workspace::isDimmed(GridIndex layer) const
{
    return isLayerAmong(m_dimmedLayers, *level()->schema, layer);
}

void Workspace::setDimmed(GridIndex layer, bool dimmed)
{
    setMember(m_dimmedLayers, level()->schema->grid(layer).id, dimmed);
    Q_EMIT viewChanged();
}

void Workspace::setDimsOthers(bool dims)
{
    m_dimsOthers = dims;
    Q_EMIT viewChanged();
}

double Workspace::opacityOf(GridIndex layer) const
{
    constexpr double faint = 0.35;
    const bool isOther = level()->schema->isLayered && layer != grid();
    return isDimmed(layer) || (m_dimsOthers && isOther) ? faint : 1;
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
        if (!m_isThisLayerOnly && isShown(each) && !isLocked(each))
            taken.insert(each);
    }
    return taken;
}

QString Workspace::layersLeftOut(const Clip &clip) const
{
    QStringList unseen;
    QStringList locked;
    for (const GridIndex each : clip.grids()) {
        if (!layers().contains(each))
            (!m_isThisLayerOnly && isShown(each) ? locked : unseen)
                .append(clip.schema->grid(each).name);
    }
    QStringList reasons;
    if (!unseen.isEmpty())
        reasons += (m_isThisLayerOnly ? Tr::tr("Left out, since \"This layer only\" is on: %1.")
                                      : Tr::tr("Hidden, and so left out: %1."))
                       .arg(unseen.join(", "));
    if (!locked.isEmpty())
        reasons += Tr::tr("Locked, and so left out: %1.").arg(locked.join(", "));
    return reasons.join(u' ');
}

} // namespace tw
