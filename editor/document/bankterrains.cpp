#include "editor/document/bankterrains.h"

#include "io/image/edgesheet.h"
#include "model/base/tr.h"
#include "model/game/game.h"
#include "model/terrain/groups.h"
#include "model/terrain/learning.h"
#include "model/terrain/proposals.h"

#include <QRegularExpression>

namespace tw {
namespace {

Survey surveyOf(const Bank &bank, const Game &game, GridIndex layer, const std::stop_token &stop)
{
    Survey survey(game.grid(layer));
    for (const auto &[slot, ref] : bank.levels) {
        if (survey.isFull() || stop.stop_requested())
            break;
        ref.visit([&](const Result<Level> &level) {
            if (level && level->game == &game)
                survey.add(level->grid(layer));
        });
    }
    return survey;
}

/// After the tile in its middle. A draft calls tiles by their values, which say nothing of a
/// terrain.
void giveName(TerrainBrush &brush, const GridSpec &spec, QStringList &takenIds)
{
    static const QRegularExpression drafted(R"(\A(tile\b|floor\z|none\z))");
    const TileKind *tile = spec.tileOf(brush.middlePiece());
    Terrain &terrain = brush.terrain;
    int covered = 0; // the tiles of its range that are pieces, less those that are not
    for (const TileKind &other : spec.tiles) {
        if (tile && other.family == tile->family)
            covered += terrain.has(other.cell) ? 1 : -1;
    }
    if (tile && covered > 0 && !tile->family.contains(drafted)) {
        terrain.id = tile->family;
        terrain.name = tile->id == tile->family ? tile->name : tile->name.section(u' ', 0, -2);
    }
    for (int number = 1; terrain.id.isEmpty() || takenIds.contains(terrain.id); ++number) {
        terrain.id = QString("terrain-%1").arg(number);
        terrain.name = Tr::tr("Terrain %1").arg(number);
    }
    takenIds.append(terrain.id);
}

/// A sheet shows a whole set, of which the levels may use too little to find it.
void addUsualSets(TerrainBrushes &proposals, const Survey &survey)
{
    const GridSpec &spec = survey.spec();
    for (const std::map<Neighbours, Cell> &pieces : findUsualSets(spec)) {
        const auto sharesPiece = [&](const Terrain &other) {
            return std::ranges::any_of(pieces,
                                       [&](const auto &entry) { return other.has(entry.second); });
        };
        if (std::ranges::any_of(spec.terrains, sharesPiece))
            continue;
        ValueSet values;
        for (const auto &entry : pieces)
            values.insert(numberIn(entry.second));
        Terrain terrain = terrainOf(values);
        terrain.usualPieces = pieces;
        const auto isOutdone = [&](const TerrainBrush &other) {
            return std::ranges::all_of(other.terrain.values, [&](const CellRange &range) {
                return std::ranges::any_of(terrain.values, [&](const CellRange &own) {
                    return own.first <= range.first && range.last <= own.last;
                });
            });
        };
        std::erase_if(proposals, isOutdone);
        if (std::ranges::none_of(proposals, sharesPiece, &TerrainBrush::terrain))
            proposals.push_back(learnTerrain(terrain, survey).brush);
    }
}

} // namespace

BankTerrains learnTerrains(const Bank &bank, const Game &game, GridIndex layer, Proposing proposing,
                           const std::stop_token &stop)
{
    const GridSpec &spec = game.grid(layer);
    const Survey survey = surveyOf(bank, game, layer, stop);
    TerrainBrushes brushes;
    QStringList ids;
    for (const Terrain &terrain : spec.terrains) {
        brushes.push_back(learnTerrain(terrain, survey).brush);
        ids.append(terrain.id);
    }
    BankTerrains found{std::make_shared<const TerrainBrushes>(std::move(brushes))};
    if (proposing == Proposing::Yes) {
        found.proposals = findTerrains(survey, stop);
        addUsualSets(found.proposals, survey);
    }
    for (TerrainBrush &proposal : found.proposals)
        giveName(proposal, spec, ids);
    return found;
}

QString fitText(const TerrainBrush &brush)
{
    const std::optional<int> percent = brush.fit.percent();
    if (!brush.canPaint())
        return Tr::tr("No level has this terrain, and its values are no usual set of 16 or 47 "
                      "pieces. Paint a patch of it tile by tile, and save.");
    if (!percent)
        return Tr::tr("The levels have too little of it to tell how well the brush fits.");
    if (brush.fit.isBad())
        return Tr::tr("It fits badly: it picks the levels' own piece on only %1 % of their edges. "
                      "Its values may be more than one terrain.")
            .arg(*percent);
    return Tr::tr("It picks the levels' own piece on %1 % of their edges.").arg(*percent);
}

} // namespace tw
