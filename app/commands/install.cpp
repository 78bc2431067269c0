#include "app/arguments.h"
#include "app/commands/commands.h"
#include "app/schemesharing.h"
#include "app/writing.h"
#include "editor/files/installflow.h"
#include "model/base/tr.h"

#include <QDir>

namespace tw {
namespace {

/// `done` are the lines that say what has been done, once it has.
ExitCode reportAndCommit(const InstallPlan &plan, QStringList done, QJsonObject json,
                         const QCommandLineParser &parser, Console &console)
{
    for (const QString &warning : warningsOf(plan))
        console.note(Tr::tr("warning: %1").arg(warning));
    json["folder"] = plan.levelFolder;
    if (!plan.backupFolder.isEmpty()) {
        json["backup"] = plan.backupFolder;
        done.append(Tr::tr("The levels that were there are in %1.").arg(plan.backupFolder));
    }
    const auto write = [&] {
        Status written = plan.commit();
        if (written && !parser.isSet("json"))
            console.print(done.join(u'\n'));
        return written;
    };
    return reportAndWrite({plan.account, {}, write, json}, parser, console);
}

/// A command that names a game opens it, which undoes an install that was cut short.
Result<Lock> openGame(const QString &gameFolder, std::vector<Claim> claims)
{
    claims.push_back({gameFolder, Access::Write});
    Result<Lock> lock = Lock::take(claims);
    if (const Status recovered = lock ? recoverAround(gameFolder) : Done{}; !recovered)
        return recovered.error();
    return lock;
}

ExitCode runRestore(const QString &gameFolder, const QCommandLineParser &parser, Console &console)
{
    const Result<Lock> lock = openGame(gameFolder, {});
    if (!lock)
        return console.fail(lock.error());
    const Result<InstallPlan> plan =
        planRestore(gameFolder, parser.isSet("force") ? ChangedGame::Undo : ChangedGame::Keep);
    if (!plan)
        return console.fail(plan.error());
    return reportAndCommit(*plan,
                           {Tr::tr("Restored the game's own levels in %1.").arg(plan->levelFolder)},
                           {}, parser, console);
}

/// Prints the errors of the levels and of their place in the game, and says whether to go on.
ExitCode checkBeforeInstall(const Report &checked, const InstallPlan &plan,
                            const QCommandLineParser &parser, Console &console)
{
    Problems blockers = installBlockers(checked.problems);
    std::ranges::copy(plan.problems, std::back_inserter(blockers));
    for (const Problem &problem : blockers) {
        if (parser.isSet("json"))
            console.note(problemLine(problem));
        else
            console.print(problemLine(problem));
    }
    if (blockers.empty() || parser.isSet("force"))
        return ExitCode::Done;
    if (parser.isSet("json"))
        console.print(QJsonObject{{"written", false}});
    console.note(Tr::tr("Nothing was installed. Fix the errors, or add --force."));
    return ExitCode::No;
}

ExitCode runInstall(const QCommandLineParser &parser, Console &console)
{
    const QStringList paths = parser.positionalArguments();
    if (paths.size() != (parser.isSet("restore") ? 1 : 2))
        return console.fail({.cause = Tr::tr("Give PATH GAME_FOLDER, or --restore GAME_FOLDER.")});
    const QString gameFolder = QDir::cleanPath(paths.last());
    if (parser.isSet("restore"))
        return runRestore(gameFolder, parser, console);
    if (const std::optional<ExitCode> done = installScheme(parser, console))
        return *done;
    const Placing placing = parser.isSet("append") ? Placing::AfterOwn : Placing::Instead;

    const Result<Lock> lock = openGame(gameFolder, claimsToRead(paths.first()));
    if (!lock)
        return console.fail(lock.error());
    const Result<Opened> opened = openWhole(paths.first());
    if (!opened)
        return console.fail(opened.error());
    const Bank &bank = opened->loaded.bank;
    if (const Status possible = canInstall(bank, gameFolder); !possible)
        return console.fail(possible.error());
    const Report checked = BankDocument(*opened).check();
    if (!checked.unreadable.empty())
        return console.fail(checked.unreadable.front());
    if (const auto unread = std::ranges::find(checked.problems, unreadableCode, &Problem::code);
        unread != checked.problems.end())
        return console.fail({.file = unread->file, .line = unread->line, .cause = unread->message});
    const Result<InstallPlan> plan =
        planInstall({bank, opened->location.path().isEmpty() ? "." : opened->location.path(),
                     gameFolder, placing});
    if (!plan)
        return console.fail(plan.error());
    if (const ExitCode verdict = checkBeforeInstall(checked, *plan, parser, console);
        verdict != ExitCode::Done)
        return verdict;
    QStringList done{
        Tr::tr("Installed %n level(s) in %1.", nullptr, bank.count()).arg(plan->levelFolder)};
    if (placing == Placing::AfterOwn)
        done.append(Tr::tr("They start at level %1.").arg(slotText(plan->firstSlot)));
    return reportAndCommit(*plan, done, {{"first", slotJson(plan->firstSlot)}}, parser, console);
}

} // namespace

Command installCommand()
{
    return {.name = "install",
            .usage = "PATH GAME_FOLDER | --restore GAME_FOLDER",
            .summary = Tr::tr("Puts levels into the game, keeping a backup of its own."),
            .mostArguments = 2,
            .options = {{"append", Tr::tr("Adds the levels after the game's own.")},
                        {"force", Tr::tr("Installs even levels that have errors, or restores even "
                                         "over a game that has changed.")},
                        {"restore", Tr::tr("Leaves the game with its own levels again.")},
                        dryRunOption(),
                        jsonOption()},
            .run = runInstall};
}

} // namespace tw
