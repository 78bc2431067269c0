#include "editor/workspace/terrainstudy.h"

#include "model/game/game.h"

namespace tw {

TerrainStudy::TerrainStudy(Workspace &workspace) : QObject(&workspace), m_workspace(workspace)
{
    connect(&workspace, &Workspace::gameChanged, this, &TerrainStudy::forget);
    connect(&workspace, &Workspace::documentReplaced, this, [this] {
        if (m_workspace.document())
            connect(m_workspace.document(), &Document::filesChanged, this,
                    &TerrainStudy::learnAgain);
        forget();
    });
    connect(&workspace, &Workspace::changed, this, [this] {
        if (std::exchange(m_correction, {}))
            Q_EMIT changed();
    });
}

void TerrainStudy::forget()
{
    m_job.cancel();
    m_studied.reset();
    m_findings.clear();
    m_brushes.clear();
    m_correction.reset();
    // Later, since the document may be half way to its new state.
    QMetaObject::invokeMethod(this, &TerrainStudy::changed, Qt::QueuedConnection);
}

/// The brushes in use stay until the new ones are there, so that no stroke has to wait for those.
void TerrainStudy::learnAgain()
{
    const auto inUse = m_workspace.level()
                           ? m_brushes.extract({m_workspace.level()->game, m_workspace.grid()})
                           : decltype(m_brushes)::node_type();
    forget();
    if (!inUse)
        return;
    m_brushes.emplace(inUse.key(), inUse.mapped());
    findings();
}

const BankTerrains *TerrainStudy::findings()
{
    const Subject subject{m_workspace.level()->game, m_workspace.grid()};
    const bool mayPropose = !m_workspace.bank()->descriptionPath().isEmpty();
    if (!mayPropose && m_workspace.gridSpec().terrains.empty())
        m_findings.try_emplace(subject, BankTerrains{std::make_shared<const TerrainBrushes>()});
    if (const auto known = m_findings.find(subject); known != m_findings.end())
        return &known->second;
    if (std::exchange(m_studied, subject) != subject) {
        m_job.start(
            [bank = m_workspace.bank()->bank(), subject, mayPropose](const std::stop_token &stop) {
                return learnTerrains(bank, *subject.first, subject.second,
                                     mayPropose ? Proposing::Yes : Proposing::No, stop);
            },
            [this, subject](BankTerrains found) {
                m_brushes[subject] = found.brushes;
                m_findings[subject] = std::move(found);
                Q_EMIT changed();
            });
    }
    return nullptr;
}

std::shared_ptr<const TerrainBrushes> TerrainStudy::brushes(GridIndex layer)
{
    const Game &game = *m_workspace.level()->game;
    std::shared_ptr<const TerrainBrushes> &known = m_brushes[{&game, layer}];
    if (!known)
        known = learnTerrains(m_workspace.bank()->bank(), game, layer, Proposing::No).brushes;
    return known;
}

Ink TerrainStudy::inkOf(Cell value, const QString &id)
{
    const GridSpec &spec = m_workspace.gridSpec();
    if (spec.terrains.empty() || (id.isEmpty() && terrainOf(value)))
        return value;
    const std::shared_ptr<const TerrainBrushes> all = brushes(m_workspace.grid());
    for (std::size_t i = 0; i < all->size(); ++i) {
        if ((*all)[i].terrain.id == id && (*all)[i].canPaint())
            return TerrainInk::of(all, i);
    }
    const bool isGround =
        value == spec.blank || std::ranges::any_of(*all, [value](const TerrainBrush &brush) {
            return std::ranges::count(brush.surroundings, value) > 0;
        });
    return isGround ? Ink(TerrainInk{all, value}) : value;
}

Ink TerrainStudy::erasing(GridIndex layer)
{
    const GridSpec &spec = m_workspace.level()->schema->grid(layer);
    return spec.terrains.empty() ? Ink(spec.blank) : TerrainInk{brushes(layer), spec.blank};
}

const Terrain *TerrainStudy::terrainOf(Cell value) const
{
    const std::vector<Terrain> &terrains = m_workspace.gridSpec().terrains;
    const auto found =
        std::ranges::find_if(terrains, [value](const Terrain &each) { return each.has(value); });
    return found == terrains.end() ? nullptr : &*found;
}

void TerrainStudy::notePainted(Point cell, const Grid &before)
{
    const Grid &grid = m_workspace.level()->grid(m_workspace.grid());
    if (!grid.contains(cell) || m_workspace.bank()->descriptionPath().isEmpty())
        return;
    const Cell piece = grid.at(cell);
    // A value of no terrain may be a piece that the one beneath it lacks.
    const Terrain *terrain = terrainOf(terrainOf(piece) ? piece : before.at(cell));
    if (!terrain)
        return;
    const std::shared_ptr<const TerrainBrushes> all = brushes(m_workspace.grid());
    const TerrainBrush &brush = (*all)[terrain - m_workspace.gridSpec().terrains.data()];
    const Neighbours pattern = brush.patternAt(grid, cell);
    const bool isKnown = terrain->has(piece);
    if (isKnown ? brush.choiceFor(pattern).size() == 1 && brush.suits(piece, pattern)
                : pattern == Neighbours::All)
        return;
    m_correction = Correction{*terrain, piece};
    m_correction->terrain.corrections[pattern] = {piece};
    if (!isKnown)
        m_correction->terrain.values.push_back({numberIn(piece), numberIn(piece)});
    Q_EMIT changed();
}

} // namespace tw
