#include "app/arguments.h"
#include "app/commands/commands.h"
#include "io/disk/disksource.h"
#include "io/games/discovery.h"
#include "io/games/shipped.h"
#include "model/base/tr.h"
#include "model/games/catalogue.h"

#include <QJsonArray>

namespace tw {

namespace {

QJsonObject gameJson(const Game &game, const QString &descriptionPath)
{
    QJsonArray tiles;
    for (const GridSpec &grid : game.schema().grids) {
        for (const TileKind &tile : grid.tiles) {
            tiles.append(QJsonObject{{"id", tile.id},
                                     {"name", tile.name},
                                     {"grid", grid.id},
                                     {"value", grid.cellText(tile.cell)},
                                     {"role", roleNames[static_cast<std::size_t>(tile.role)]}});
        }
    }
    QJsonObject json{{"id", game.id()},
                     {"name", game.name()},
                     {"playable", game.isPlayable()},
                     {"tiles", tiles}};
    if (!game.info().summary.isEmpty())
        json["summary"] = game.info().summary;
    if (!descriptionPath.isEmpty())
        json["description"] = descriptionPath;
    return json;
}

ExitCode runGames(const QCommandLineParser &parser, Console &console)
{
    std::vector<std::pair<const Game *, QString>> listed;
    for (const Game *game : allGames())
        listed.emplace_back(game, QString());
    for (const Game *game : shippedGames())
        listed.emplace_back(game, QString());
    for (const QString &path :
         descriptionsAbove(DiskSource(), parser.positionalArguments().value(0))) {
        const auto games = loadGames(DiskSource(), path);
        if (!games)
            return console.fail(games.error());
        for (const Game *game : *games)
            listed.emplace_back(game, path);
    }
    QJsonArray json;
    for (const auto &[game, path] : listed) {
        if (parser.isSet("json"))
            json.append(gameJson(*game, path));
        else
            console.print(
                game->id().leftJustified(12) + u' '
                + Tr::tr("%1: %2").arg(game->name(), path.isEmpty() ? game->info().summary : path));
    }
    if (parser.isSet("json"))
        console.print(QJsonObject{{"games", json}});
    return ExitCode::Done;
}

} // namespace

Command gamesCommand()
{
    return {.name = "games",
            .usage = "[PATH]",
            .summary = Tr::tr("Lists the games that are known here, or at PATH."),
            .fewestArguments = 0,
            .options = {jsonOption()},
            .run = runGames};
}

} // namespace tw
