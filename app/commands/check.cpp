#include "app/arguments.h"
#include "app/commands/commands.h"
#include "app/solving.h"
#include "editor/document/allproblems.h"
#include "editor/document/schemedocument.h"
#include "editor/document/unasked.h"
#include "model/base/tr.h"

#include <QJsonArray>

namespace tw {
namespace {

QJsonObject problemJson(const Problem &problem)
{
    QJsonObject json{
        {"code", problem.code}, {"severity", severityWord(problem)}, {"message", problem.message}};
    if (!problem.file.isEmpty())
        json["file"] = problem.file;
    if (problem.slot)
        json["level"] = slotJson(*problem.slot);
    if (problem.at) {
        json["x"] = problem.at->x;
        json["y"] = problem.at->y;
    }
    if (problem.line)
        json["line"] = *problem.line;
    if (problem.acceptedBecause)
        json["accepted"] = *problem.acceptedBecause;
    return json;
}

bool isUnreadable(const Problem &problem)
{
    return problem.code == unreadableCode;
}

/// With `--fix`, nobody else may write between the reading and the saving.
Result<Lock> lockFor(const QString &path, const QCommandLineParser &parser)
{
    return Lock::take(parser.isSet("fix") ? claimsToChange(path) : std::vector<Claim>());
}

void noteWithheldFixes(const Problems &problems, Console &console)
{
    for (const Problem &problem : problems) {
        if (problem.fix && !problem.fix->discards.isEmpty())
            console.note(Tr::tr("%1: not fixed, since that would discard %2. Add --discard to "
                                "accept that. [%3]")
                             .arg(problem.file, problem.fix->discards, problem.code));
    }
}

Status fixAndSave(Document &document, bool discards, Console &console)
{
    const Problems fixed = document.fixAll(discards ? Discarding::Allowed : Discarding::Refused);
    if (fixed.empty())
        return Done{};
    if (const Status saved = saveUnasked(document); !saved)
        return saved;
    for (const Problem &problem : fixed) {
        const Fix &fix = *problem.fix;
        const QString done = fix.discards.isEmpty()
                                 ? fix.label
                                 : Tr::tr("%1, discarding %2").arg(fix.label, fix.discards);
        console.note(Tr::tr("%1: fixed: %2 [%3]").arg(problem.file, done, problem.code));
    }
    return document.reload();
}

Report checkDocument(Document &document, const QCommandLineParser &parser, Console &console)
{
    Report report = document.check();
    if (!parser.isSet("fix") || !report.unreadable.empty())
        return report;
    if (parser.isSet("discard") || std::ranges::none_of(report.problems, isUnreadable)) {
        if (const Status fixed = fixAndSave(document, parser.isSet("discard"), console); !fixed) {
            report.unreadable.push_back(fixed.error());
            return report;
        }
        report = document.check();
    }
    noteWithheldFixes(report.problems, console);
    return report;
}

Report checkSchemes(const QStringList &folders, const QCommandLineParser &parser, Console &console)
{
    Report all;
    for (const QString &folder : folders) {
        const Result<Lock> lock = lockFor(folder, parser);
        const Result<std::unique_ptr<SchemeDocument>> opened =
            lock ? SchemeDocument::open(folder) : lock.error();
        Report one = opened ? checkDocument(**opened, parser, console)
                            : Report{.unreadable = {opened.error()}};
        std::ranges::move(one.problems, std::back_inserter(all.problems));
        std::ranges::move(one.unreadable, std::back_inserter(all.unreadable));
    }
    return all;
}

Report checkPath(const QString &path, const QCommandLineParser &parser, Console &console)
{
    const Result<QStringList> schemes = findSchemesOnDisk(path);
    if (!schemes)
        return {.unreadable = {schemes.error()}};
    if (!schemes->isEmpty())
        return checkSchemes(*schemes, parser, console);
    std::optional<Result<Lock>> lock(lockFor(path, parser));
    Result<Opened> opened = *lock ? openWhole(path) : lock->error();
    if (!opened)
        return {.unreadable = {opened.error()}};
    BankDocument document(std::move(*opened));
    Report report = checkDocument(document, parser, console);
    lock.reset();
    if (!parser.isSet("solve"))
        return report;
    std::map<Slot, Solution> solutions;
    solveEach(
        document.bank(), slotsWorthSolving(document.bank(), report), {.takesAnyWin = true},
        [&](Slot slot, const Level &, const Solution &solution) { solutions[slot] = solution; });
    return allProblems(document, std::move(report),
                       [&](Slot slot, const LevelRef &) { return Played{&solutions[slot]}; });
}

ExitCode runCheck(const QCommandLineParser &parser, Console &console)
{
    if (parser.isSet("discard") && !parser.isSet("fix"))
        return console.fail({.cause = Tr::tr("--discard needs --fix.")});
    ExitCode code = ExitCode::Done;
    QJsonArray json;
    for (const QString &path : parser.positionalArguments()) {
        Report report = checkPath(path, parser, console);
        if (parser.isSet("accepted"))
            report.problems.insert(report.problems.end(), report.accepted.begin(),
                                   report.accepted.end());
        for (const Problem &problem : report.problems) {
            if (isUnreadable(problem))
                code = console.fail(errorOf(problem));
            else if (!parser.isSet("json"))
                console.print(problemLine(problem));
        }
        for (const Error &error : report.unreadable) {
            code = console.fail(error);
            report.problems.push_back({.code = unreadableCode,
                                       .message = error.cause,
                                       .file = error.orIn(path).file,
                                       .line = error.line});
        }
        if (hasError(report.problems))
            code = std::max(code, ExitCode::No);
        if (parser.isSet("json"))
            std::ranges::transform(report.problems, std::back_inserter(json), problemJson);
    }
    if (parser.isSet("json"))
        console.print(QJsonObject{{"problems", json}});
    return code;
}

} // namespace

Command checkCommand()
{
    return {
        .name = "check",
        .usage = "PATH...",
        .summary = Tr::tr("Lists what would go wrong in the game."),
        .mostArguments = std::numeric_limits<int>::max(),
        .options = {jsonOption(),
                    {"fix", Tr::tr("Applies the quick fixes and saves.")},
                    {"discard", Tr::tr("With --fix: also those fixes that throw typed text away.")},
                    {"solve", Tr::tr("Also reports levels that cannot be won.")},
                    {"accepted", Tr::tr("Also lists the warnings that have been accepted.")}},
        .run = runCheck};
}

} // namespace tw
