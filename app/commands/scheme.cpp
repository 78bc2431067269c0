#include "app/commands/scheme.h"

#include "app/arguments.h"
#include "app/commands/commands.h"
#include "app/schemesharing.h"
#include "editor/document/schemedocument.h"
#include "model/base/tr.h"

#include <QDir>
#include <QJsonArray>

namespace tw {
namespace {

using scheme::Keyword;
using scheme::Scheme;
using scheme::Scope;
using scheme::Setting;

/// What `scheme get` and `scheme set` have in common.
struct SchemeRequest
{
    Lock lock; ///< For `set`, from the reading to the saving.
    std::unique_ptr<SchemeDocument> document;
    Scope scope;
    const Keyword *keyword = nullptr;
};

Result<Scope> parseScope(const QString &name, const QCommandLineParser &parser)
{
    const std::optional<scheme::Chapter> chapter = scheme::findChapter(name);
    if (!chapter) {
        QStringList names;
        for (const scheme::Chapter known : scheme::allChapters)
            names.append(chapterName(known));
        return Error{
            .cause =
                Tr::tr("\"%1\" is not a chapter. Choose one of: %2.").arg(name, names.join(", "))};
    }
    QString overrideName = parser.value("override");
    if (overrideName.endsWith(".txt", Qt::CaseInsensitive))
        overrideName.chop(4);
    if (parser.isSet("override") && overrideName.isEmpty())
        return scheme::requireOverrideName(overrideName).error();
    return Scope{*chapter, overrideName};
}

Result<const Keyword *> parseKeyword(const QString &text)
{
    QStringList names;
    for (const Keyword *near : scheme::keywordsNear(text)) {
        if (scheme::withoutSpaces(near->name).toLower() == scheme::withoutSpaces(text).toLower())
            return near;
        names.append(near->name);
    }
    if (names.isEmpty())
        return Error{.cause = Tr::tr("\"%1\" is not a keyword.").arg(text)};
    return Error{
        .cause = Tr::tr("\"%1\" is not a keyword. Did you mean %2?").arg(text, names.join(" / "))};
}

Result<SchemeRequest> parseSchemeRequest(const QCommandLineParser &parser)
{
    const QStringList words = parser.positionalArguments();
    const Result<Scope> scope = parseScope(words[2], parser);
    if (!scope)
        return scope.error();
    const Result<const Keyword *> keyword =
        words.size() > 3 ? parseKeyword(words[3]) : Result<const Keyword *>(nullptr);
    if (!keyword)
        return keyword.error();
    const Result<QString> path = findOneScheme(QDir::fromNativeSeparators(words[1]));
    if (!path)
        return path.error();
    Result<Lock> lock =
        Lock::take(words.first() == "set" ? claimsToChange(*path) : std::vector<Claim>());
    if (!lock)
        return lock.error();
    Result<std::unique_ptr<SchemeDocument>> document = SchemeDocument::open(*path);
    if (!document)
        return document.error();
    return SchemeRequest{std::move(*lock), std::move(*document), *scope, *keyword};
}

QString textAsRgb(const Setting &setting)
{
    const auto *colour = std::get_if<scheme::Colour>(&setting);
    return scheme::settingText(colour ? colour->speltIn(scheme::Notation::Rgb) : setting);
}

ExitCode getFromScheme(const SchemeRequest &request, bool asJson, Console &console)
{
    const Scheme &read = request.document->scheme();
    for (const Scope &needed : {Scope{request.scope.chapter}, request.scope}) {
        if (!read.has(needed)) {
            return console.fail({.file = joinPath(request.document->path(), read.pathOf(needed)),
                                 .cause = Tr::tr("There is no such file.")});
        }
    }
    QJsonObject json;
    for (const Keyword &keyword : scheme::allKeywords()) {
        const scheme::Resolved value = read.resolve(keyword, request.scope);
        if (request.keyword ? request.keyword != &keyword : !value.isSet())
            continue;
        if (!value.setting) {
            console.note(Tr::tr("%1 is not set, and its default is not known.").arg(keyword.name));
            return ExitCode::No;
        }
        const QString label = request.keyword ? QString() : keyword.name + " = ";
        if (asJson)
            json[keyword.name] = scheme::settingJson(*value.setting);
        else
            console.print(label + textAsRgb(*value.setting));
    }
    if (asJson)
        console.print(json);
    return ExitCode::Done;
}

Status setInScheme(const SchemeRequest &request, const QString &text)
{
    const Result<Setting> setting = scheme::settingFromText(request.keyword->kind, text);
    if (!setting)
        return Error{.cause = request.keyword->name + ": " + setting.error().cause};
    const Status set = request.document->setValue(*request.keyword, request.scope, *setting);
    return set ? request.document->save() : set;
}

ExitCode runScheme(const QCommandLineParser &parser, Console &console)
{
    const QStringList words = parser.positionalArguments();
    const bool isGet = words.first() == "get" && words.size() <= 4;
    if (!isGet && (words.first() != "set" || words.size() != 5)) {
        return console.fail({.cause = Tr::tr("Give either get FOLDER CHAPTER [KEYWORD] or set "
                                             "FOLDER CHAPTER KEYWORD VALUE. Put a keyword or a "
                                             "value that has spaces in quotes.")});
    }
    const Result<SchemeRequest> request = parseSchemeRequest(parser);
    if (!request)
        return console.fail(request.error());
    if (isGet)
        return getFromScheme(*request, parser.isSet("json"), console);
    const Status set = setInScheme(*request, words.last());
    return set ? ExitCode::Done : console.fail(set.error());
}

QStringList chaptersOf(const Scheme &read)
{
    QStringList names;
    for (const scheme::Chapter chapter : scheme::allChapters) {
        if (read.has({chapter}))
            names.append(chapterName(chapter));
    }
    return names;
}

QJsonObject schemeJson(const SchemeDocument &document)
{
    const Scheme &read = document.scheme();
    return {{"folder", document.path()},
            {"chapters", QJsonArray::fromStringList(chaptersOf(read))},
            {"overrides", QJsonArray::fromStringList(read.overrideNames())},
            {"preview", read.preview().has_value()}};
}

QStringList schemeLines(const SchemeDocument &document)
{
    const Scheme &read = document.scheme();
    const auto listed = [](const QStringList &names) {
        return names.isEmpty() ? Tr::tr("none") : names.join(", ");
    };
    return {Tr::tr("Colour scheme %1").arg(document.path()),
            "  " + Tr::tr("chapters: %1").arg(listed(chaptersOf(read))),
            "  " + Tr::tr("overrides: %1").arg(listed(read.overrideNames())),
            "  " + (read.preview() ? Tr::tr("with a preview") : Tr::tr("without a preview"))};
}

} // namespace

ExitCode printSchemeInfo(const QStringList &folders, bool asJson, Console &console)
{
    QJsonArray json;
    QStringList lines;
    for (const QString &folder : folders) {
        const Result<std::unique_ptr<SchemeDocument>> document = SchemeDocument::open(folder);
        if (!document)
            return console.fail(document.error());
        json.append(schemeJson(**document));
        lines += schemeLines(**document);
    }
    if (asJson)
        console.print(
            QJsonObject{{"format", "scheme"}, {"levels", QJsonArray()}, {"schemes", json}});
    else
        console.print(lines.join(u'\n'));
    return ExitCode::Done;
}

Command schemeCommand()
{
    return {.name = "scheme",
            .usage = "get|set FOLDER CHAPTER [KEYWORD [VALUE]]",
            .summary = Tr::tr("Reads or changes the values of a colour scheme."),
            .fewestArguments = 3,
            .mostArguments = 5,
            .options = {jsonOption(),
                        {"override", Tr::tr("Uses the override for this level."), "NAME"}},
            .run = runScheme,
            .takesValues = true};
}

} // namespace tw
