#include "app/arguments.h"
#include "app/commands/commands.h"
#include "editor/document/bankterrains.h"
#include "io/formats/described/terraintext.h"
#include "io/formats/registry.h"
#include "io/games/games.h"
#include "model/base/tr.h"
#include "model/game/game.h"

#include <QJsonArray>

namespace tw {
namespace {

struct ListedTerrain
{
    TerrainBrush brush;
    const GridSpec *layer = nullptr;
    bool isProposal = false;

    QString toml() const
    {
        return described::inlineTable(described::terrainKeys(brush.terrain, *layer));
    }
};

std::vector<ListedTerrain> terrainsOf(const Bank &bank)
{
    std::vector<ListedTerrain> listed;
    if (bank.levels.empty())
        return listed;
    const Game &game = bank.levels.begin()->second.game();
    for (const GridIndex layer : game.schema().gridIndices()) {
        const BankTerrains found =
            learnTerrains(bank, game, layer, hasDescription(game) ? Proposing::Yes : Proposing::No);
        for (const TerrainBrush &brush : *found.brushes)
            listed.push_back({brush, &game.grid(layer)});
        for (const TerrainBrush &brush : found.proposals)
            listed.push_back({brush, &game.grid(layer), true});
    }
    return listed;
}

QJsonObject terrainJson(const ListedTerrain &listed)
{
    const TerrainBrush &brush = listed.brush;
    QJsonObject json{{"id", brush.terrain.id},           {"layer", listed.layer->id},
                     {"proposed", listed.isProposal},    {"canPaint", brush.canPaint()},
                     {"edgeCells", brush.fit.edgeCells}, {"exact", brush.fit.exact},
                     {"alike", brush.fit.alike},         {"fitsBadly", brush.fit.isBad()}};
    if (listed.isProposal)
        json["toml"] = listed.toml();
    return json;
}

ExitCode runTerrains(const QCommandLineParser &parser, Console &console)
{
    const QString path = typedPath(parser.positionalArguments().first());
    const Result<Opened> opened = openBank(path);
    if (!opened)
        return console.fail(opened.error().orIn(path));
    const std::vector<ListedTerrain> all = terrainsOf(opened->loaded.bank);
    if (parser.isSet("json")) {
        QJsonArray json;
        std::ranges::transform(all, std::back_inserter(json), terrainJson);
        console.print(QJsonObject{{"terrains", json}});
        return ExitCode::Done;
    }
    for (const ListedTerrain &listed : all) {
        const QString &id = listed.brush.terrain.id;
        const QString name = listed.layer->id == "tiles"
                                 ? id
                                 : Tr::tr("%1, on the layer %2").arg(id, listed.layer->id);
        console.print(Tr::tr("%1: %2").arg(name, fitText(listed.brush)));
        if (listed.isProposal)
            console.print("  "
                          + Tr::tr("To use it, add this to \"terrains\" in the description: %1")
                                .arg(listed.toml()));
    }
    if (all.empty())
        console.print(Tr::tr("No terrain is described, and none was found in the levels."));
    return ExitCode::Done;
}

} // namespace

Command terrainsCommand()
{
    return {.name = "terrains",
            .usage = "PATH",
            .summary = Tr::tr("Proposes terrain brushes, and says how well each fits the levels."),
            .options = {jsonOption()},
            .run = runTerrains};
}

} // namespace tw
