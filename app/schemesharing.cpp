#include "app/schemesharing.h"

#include "app/arguments.h"
#include "app/writing.h"
#include "editor/document/schemedocument.h"
#include "io/disk/disksource.h"
#include "model/base/tr.h"

#include <QFileInfo>

namespace tw {
namespace {

/// Nothing if there is no scheme. A game's folder that has levels too is taken for those.
std::optional<Result<std::unique_ptr<SchemeDocument>>> schemeAt(const QString &path)
{
    const Result<QStringList> found = findSchemesOnDisk(path);
    if (!found || found->isEmpty() || openBank(path))
        return {};
    return findOneScheme(path).then(SchemeDocument::open);
}

} // namespace

Result<QString> findOneScheme(const QString &path)
{
    if (const Status open = DiskSource().access(path); !open)
        return open.error();
    if (!sys::exists(path))
        return Error{.file = path, .cause = Tr::tr("There is no such file or folder.")};
    const Result<QStringList> folders = findSchemesOnDisk(path);
    if (!folders)
        return folders.error();
    if (folders->isEmpty())
        return Error{.file = path, .cause = Tr::tr("There is no colour scheme here.")};
    if (folders->size() > 1) {
        return Error{
            .file = path,
            .cause =
                Tr::tr("It holds several schemes. Name one, such as %1.").arg(folders->first())};
    }
    return folders->first();
}

std::optional<ExitCode> convertScheme(const QCommandLineParser &parser, Console &console)
{
    const auto document = schemeAt(parser.positionalArguments().first());
    if (!document)
        return {};
    if (!*document)
        return console.fail(document->error());
    if (parser.isSet("readme") || parser.isSet("picture"))
        return console.fail(
            {.cause = Tr::tr("--readme and --picture are for levels, not for a colour scheme.")});
    const QString out = parser.positionalArguments().last();
    const bool isZip = parser.isSet("to") ? parser.value("to") == "zip"
                                          : out.endsWith(".zip", Qt::CaseInsensitive);
    if (parser.isSet("game")
        || (!isZip && (parser.isSet("to") || !QFileInfo(out).suffix().isEmpty())))
        return console.fail(
            {.file = out, .cause = Tr::tr("A colour scheme goes into a ZIP file or a folder.")});
    const auto write = [&] {
        const SchemeDocument &own = ***document;
        return isZip ? writeNewFile(
                           out, scheme::packScheme(own.scheme(), QFileInfo(out).completeBaseName()),
                           parser)
                     : own.saveCopy(out);
    };
    const bool replaces =
        isZip && sys::exists(out) && (parser.isSet("force") || parser.isSet("dry-run"));
    return reportAndWrite({{.replaced = replaces ? QStringList{out} : QStringList()}, {}, write},
                          parser, console);
}

std::optional<ExitCode> installScheme(const QCommandLineParser &parser, Console &console)
{
    const auto document = schemeAt(parser.positionalArguments().first());
    if (!document)
        return {};
    if (!*document)
        return console.fail(document->error());
    Problems errors = (**document)->check().problems;
    std::erase_if(errors,
                  [](const Problem &problem) { return problem.severity != Severity::Error; });
    for (const Problem &problem : errors)
        console.print(problemLine(problem));
    if (!errors.empty() && !parser.isSet("force")) {
        console.note(Tr::tr("Nothing was installed. Fix the errors, or add --force."));
        return ExitCode::No;
    }
    const auto write = [&]() -> Status {
        const Result<QString> folder = (**document)->install(parser.positionalArguments().last());
        if (!folder)
            return folder.error();
        if (!parser.isSet("json"))
            console.print(Tr::tr("Copied to %1. The game lists it after a restart.").arg(*folder));
        return Done{};
    };
    return reportAndWrite({.write = write}, parser, console);
}

} // namespace tw
