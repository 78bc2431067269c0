#include "app/console.h"

#include "model/bank/bank.h"
#include "model/base/tr.h"

namespace tw {

ExitCode Console::fail(const Error &error)
{
    note("tilewright: " + error.text());
    return ExitCode::Failed;
}

QString severityWord(const Problem &problem)
{
    return problem.severity == Severity::Error ? "error" : "warning";
}

QString problemLine(const Problem &problem)
{
    QString place = problem.file;
    if (problem.line)
        place += u':' + QString::number(*problem.line);
    else if (problem.at)
        place += QString(":%1,%2").arg(problem.at->x).arg(problem.at->y);
    // A file that holds several levels does not say by itself which one is meant.
    const bool needsLevel = problem.slot
                            && (problem.sharesFile
                                || (!problem.file.endsWith(".png", Qt::CaseInsensitive)
                                    && !problem.file.endsWith(".txt", Qt::CaseInsensitive)));
    const QString message =
        needsLevel ? slotName(*problem.slot) + ": " + problem.message : problem.message;
    const QString line =
        QString("%1: %2: %3 [%4]").arg(place, severityWord(problem), message, problem.code);
    return problem.acceptedBecause
               ? Tr::tr("%1 accepted: %2").arg(line, problem.acceptedBecause->simplified())
               : line;
}

Error errorOf(const Problem &problem)
{
    return {.file = problem.file, .line = problem.line, .cause = problem.message};
}

} // namespace tw
