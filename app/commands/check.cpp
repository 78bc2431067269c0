#include "app/commands/check.h"

#include "app/arguments.h"
#include "editor/document/bankdocument.h"
#include "editor/document/schemedocument.h"
#include "model/solving.h"
#include "model/tr.h"

#include <QJsonArray>

namespace tw {
namespace {

QString severityWord(const Problem &problem)
{
    return problem.severity == Severity::Error ? "error" : "warning";
}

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
    return json;
}

Status fixAndSave(Document &document, Console &console)
{
    const Problems fixed = document.fixAll();
    if (fixed.empty())
        return Done{};
    if (const Status saved = saveUnasked(document); !saved)
        return saved;
    for (const Problem &problem : fixed) {
        console.note(
            Tr::tr("%1: fixed: %2 [%3]").arg(problem.file, problem.fix->label, problem.code));
    }
    return document.reload();
}

Report checkDocument(Document &document, const QCommandLineParser &parser, Console &console)
{
    Report report = document.checker()();
    if (!parser.isSet("fix") || !report.unreadable.empty())
        return report;
    if (const Status fixed = fixAndSave(document, console); !fixed) {
        report.unreadable.push_back(fixed.error());
        return report;
    }
    return document.checker()();
}

Report checkSchemes(const QStringList &folders, const QCommandLineParser &parser, Console &console)
{
    Report all;
    for (const QString &folder : folders) {
        const Result<std::unique_ptr<SchemeDocument>> opened = SchemeDocument::open(folder);
        Report one = opened ? checkDocument(**opened, parser, console)
                            : Report{.unreadable = {opened.error()}};
        std::ranges::move(one.problems, std::back_inserter(all.problems));
        std::ranges::move(one.unreadable, std::back_inserter(all.unreadable));
    }
    return all;
}

Problems unwinnableLevels(const BankDocument &document)
{
    Problems problems;
    for (const auto &[slot, level] : document.bank().levels) {
        if (slot == Slot::Menu || !level.get())
            continue;
        if (std::optional<Problem> problem =
                unwinnableProblem(level.game().solve(*level.get(), {}))) {
            problem->slot = slot;
            problem->file =
                joinPath(document.location().folder,
                         document.format()->pathOf(document.bank(), slot, {}, document.location()));
            problems.push_back(*problem);
        }
    }
    return problems;
}

Report checkPath(const QString &path, const QCommandLineParser &parser, Console &console)
{
    const Result<QStringList> schemes = findSchemesOnDisk(path);
    if (!schemes)
        return {.unreadable = {schemes.error()}};
    if (!schemes->isEmpty())
        return checkSchemes(*schemes, parser, console);
    Result<Opened> opened = openWhole(path);
    if (!opened)
        return {.unreadable = {opened.error()}};
    BankDocument document(std::move(*opened));
    Report report = checkDocument(document, parser, console);
    if (parser.isSet("solve"))
        std::ranges::move(unwinnableLevels(document), std::back_inserter(report.problems));
    return report;
}

ExitCode runCheck(const QCommandLineParser &parser, Console &console)
{
    ExitCode code = ExitCode::Done;
    QJsonArray json;
    for (const QString &path : parser.positionalArguments()) {
        const Report report = checkPath(path, parser, console);
        for (const Problem &problem : report.problems) {
            if (parser.isSet("json"))
                json.append(problemJson(problem));
            else
                console.print(problemLine(problem));
        }
        if (hasError(report.problems))
            code = std::max(code, ExitCode::No);
        for (const Error &error : report.unreadable)
            code = console.fail(error);
    }
    if (parser.isSet("json"))
        console.print(QJsonObject{{"problems", json}});
    return code;
}

} // namespace

QString problemLine(const Problem &problem)
{
    QString place = problem.file;
    if (problem.line)
        place += u':' + QString::number(*problem.line);
    else if (problem.at)
        place += QString(":%1,%2").arg(problem.at->x).arg(problem.at->y);
    // A file that holds several levels does not say by itself which one is meant.
    const bool needsLevel = problem.slot && !problem.file.endsWith(".png", Qt::CaseInsensitive)
                            && !problem.file.endsWith(".txt", Qt::CaseInsensitive);
    const QString message =
        needsLevel ? slotName(*problem.slot) + ": " + problem.message : problem.message;
    return QString("%1: %2: %3 [%4]").arg(place, severityWord(problem), message, problem.code);
}

Command checkCommand()
{
    return {.name = "check",
            .usage = "PATH...",
            .summary = Tr::tr("Lists what would go wrong in the game."),
            .mostArguments = std::numeric_limits<int>::max(),
            .options = {jsonOption(),
                        {"fix", Tr::tr("Applies the quick fixes and saves.")},
                        {"solve", Tr::tr("Also reports levels that cannot be won.")}},
            .run = runCheck};
}

} // namespace tw
