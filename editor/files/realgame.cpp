#include "editor/files/realgame.h"

#include "editor/files/commandquestion.h"
#include "editor/files/gameprocess.h"
#include "editor/files/installflow.h"
#include "io/formats/registry.h"
#include "io/games/games.h"
#include "io/install/gamefolder.h"

#include <QDir>
#include <QProcess>
#include <QSettings>

namespace tw {

namespace {

/// Levels that lie in a game's own folder are played in that game. Empty for any others.
QString gameFolderAround(const BankDocument &document)
{
    if (!document.descriptionPath().isEmpty())
        return QFileInfo(document.descriptionPath()).absolutePath();
    const Format *own = installedFormatOf(*document.game());
    if (!own || own->info().gameFolder.isEmpty())
        return {};
    const QString levels = QFileInfo(document.path()).absoluteFilePath() + u'/';
    const qsizetype at =
        levels.lastIndexOf(u'/' + own->info().gameFolder.section(u'/', 0, 0) + u'/');
    return at > 0 && findLevelFolder(*document.game(), levels.left(at)) ? levels.left(at)
                                                                        : QString();
}

/// Never the folder that Tilewright happens to have been started in.
QString folderToRunIn(const BankDocument &document, const QString &chosen)
{
    for (const QString &folder :
         {chosen, gameFolderAround(document), RealGame::saved(*document.game()).folder}) {
        if (QFileInfo(folder).isDir())
            return QFileInfo(folder).canonicalFilePath();
    }
    return QDir(document.location().folder).canonicalPath();
}

/// As `GameCommand::source`.
QString sourceOfGame(const BankDocument &document, const QString &folder)
{
    const Format *format = document.format();
    const bool isContainer = format && (!format->info().game || format->info().isArchive);
    if (isContainer && hasDescription(*document.game()))
        return QFileInfo(document.path()).canonicalFilePath();
    return document.descriptionPath().isEmpty()
               ? folder
               : QFileInfo(document.descriptionPath()).absoluteDir().canonicalPath();
}

/// Failing a start, the first floor of the main grid.
Point cellToStartAt(const Level &level)
{
    for (const Entity &entity : level.entities) {
        if (const EntityKind *kind = level.schema->entityKind(entity.kind);
            kind && kind->role == Role::Start)
            return entity.at;
    }
    std::map<Role, Point> firsts;
    for (const GridIndex index : level.schema->gridIndices()) {
        const GridSpec &spec = level.schema->grid(index);
        level.grid(index).forEachRun([&](Point at, int, Cell cell) {
            if (const TileKind *tile = spec.isPattern ? nullptr : spec.tileOf(cell))
                firsts.try_emplace(tile->role, at);
        });
    }
    return firsts.contains(Role::Start) ? firsts[Role::Start] : firsts[Role::Floor];
}

/// `slot` is the one that the focused level has in the game.
LaunchPoint launchPointOf(const BankDocument &document, Slot slot, std::optional<Point> cell,
                          const QString &folder)
{
    const Slot own = document.focus().slot;
    const Format *format = document.format();
    LaunchPoint point{slot == own ? numberInGame(document.bank(), slot, format, document.location())
                                  : numberOf(slot)};
    if (const Level *level = document.level()) {
        point.name = nameOf(*level);
        point.cell = cell ? *cell : cellToStartAt(*level);
    }
    if (!format || !document.level())
        return point;
    const bool isOwnFile = format->info().game && !format->info().isArchive;
    const QString file = isOwnFile ? format->pathOf(document.bank(), own, {}, document.location())
                                   : document.location().name;
    point.file = QDir(folder).relativeFilePath(
        joinPath(QDir(document.location().folder).canonicalPath(), file));
    if (point.name.isEmpty() && isOwnFile && !format->info().packsLevels)
        point.name = QFileInfo(file).completeBaseName();
    return point;
}

/// Asks unless the user has accepted a command in answer to this very suggestion, and it can run.
std::optional<QStringList> wordsToRun(QWidget *window, const Game &game, GameCommand command,
                                      const LaunchPoint &point)
{
    const std::optional<GameCommand> before = command.acceptedBefore();
    const bool isAnswered =
        before && (before->suggestion == command.suggestion || before->words == command.suggestion);
    if (const Result<QStringList> words = isAnswered ? before->filledFor(point) : Error())
        return *words;
    const QStringList earlier =
        before ? before->words : QProcess::splitCommand(RealGame::saved(game).command);
    command.words = isAnswered || command.suggestion.isEmpty() ? earlier : command.suggestion;
    const std::optional<QStringList> chosen =
        askForCommand(window, game.name(), command, before ? earlier : QStringList(), point);
    if (!chosen)
        return {};
    command.words = *chosen;
    command.accept();
    const Result<QStringList> words = command.filledFor(point);
    return words ? std::optional(*words) : std::nullopt;
}

} // namespace

RealGame RealGame::saved(const Game &game)
{
    const QSettings settings;
    const QString group = "games/" + game.id();
    return {settings.value(group + "/folder").toString(),
            settings.value(group + "/command").toString()};
}

void RealGame::save(const Game &game) const
{
    QSettings settings;
    settings.beginGroup("games/" + game.id());
    settings.setValue("folder", folder);
    settings.setValue("command", command);
}

void runRealGame(QWidget *window, const BankDocument &document, GameProcess &process,
                 std::optional<Point> cell, const QString &gameFolder)
{
    const Game &game = *document.game();
    const QString folder = folderToRunIn(document, gameFolder);
    const std::optional<Slot> slot = updateInstalledCopy(window, document, folder);
    if (!slot)
        return;
    const GameCommand wanted{.gameId = game.id(),
                             .folder = folder,
                             .source = sourceOfGame(document, folder),
                             .suggestion = game.info().suggestedCommand};
    if (const std::optional<QStringList> words =
            wordsToRun(window, game, wanted, launchPointOf(document, *slot, cell, folder)))
        process.start(*words, folder);
}

} // namespace tw
