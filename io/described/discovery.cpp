#include "io/described/discovery.h"

#include "io/described/formats.h"
#include "io/described/levelnames.h"
#include "model/base/tr.h"

#include <QFileInfo>

namespace tw::described {

namespace {

/// A description, and the way from its folder to the path in question.
struct Above
{
    QString path;
    QString below;
};

bool isDescription(const FileSource &source, const QString &path)
{
    return fileNameOf(path) == descriptionName && source.file(path);
}

std::vector<Above> walkUp(const FileSource &source, const QString &path)
{
    const bool isFolder = source.isFolder(path);
    QString below = isFolder ? QString() : fileNameOf(path);
    std::vector<Above> found;
    for (std::optional folder = isFolder ? path : folderOf(path); folder;
         folder = source.folderAbove(*folder)) {
        if (const QString candidate = joinPath(*folder, descriptionName); source.file(candidate))
            found.push_back({candidate, below});
        below = joinPath(source.folderName(*folder), below);
    }
    return found;
}

/// What is left of each pattern that leads through the folder `below`.
QStringList patternsUnder(const DescribedGame &game, const QString &below)
{
    const qsizetype depth = below.isEmpty() ? 0 : below.count(u'/') + 1;
    QStringList rests;
    for (const QString &pattern : game.layout().patterns) {
        if (pattern.count(u'/') >= depth
            && (depth == 0 || NamePattern(pattern.section(u'/', 0, depth - 1)).matches(below)))
            rests.append(pattern.section(u'/', depth));
    }
    rests.removeDuplicates();
    return rests;
}

std::optional<Coverage> fileCoverage(const DescribedGame &game, const QString &path,
                                     const QString &below)
{
    const QString extension = QFileInfo(path).suffix();
    const auto hasExtension = [&](const QString &pattern) {
        return !extension.isEmpty()
               && QFileInfo(pattern).suffix().compare(extension, Qt::CaseInsensitive) == 0;
    };
    const auto isAlikeBeside = [&](const QString &pattern) {
        return !pattern.contains(u'/') && hasExtension(pattern);
    };
    const bool isNamed =
        LevelNames(game.layout().patterns, game.layout().exceptions).matches(below)
        || std::ranges::any_of(patternsUnder(game, folderOf(below)), isAlikeBeside);
    if (!isNamed && std::ranges::none_of(game.layout().patterns, hasExtension))
        return {};
    return Coverage{.game = &game,
                    .format = &game.fileFormat(extension),
                    .location = {folderOf(path), fileNameOf(path)},
                    .isNamed = isNamed};
}

std::optional<Coverage> folderCoverage(const DescribedGame &game, const FileSource &source,
                                       const QString &path, const QString &below)
{
    QStringList patterns = patternsUnder(game, below);
    if (patterns.isEmpty())
        return {};
    const QString folder = joinPath(path, takeCommonFolders(patterns));
    if (const QString only = patterns.first();
        patterns.size() == 1 && NamePattern(only).isPlain()) {
        const std::optional<QString> name = source.spelling(folder, only);
        return name ? std::optional(Coverage{
                          &game, {}, &game.fileFormat(QFileInfo(only).suffix()), {folder, *name}})
                    : std::nullopt;
    }
    // Where the numbers are no slots, as with level1 beside level01, the files go by their names.
    for (const bool isNumbered : {canBeNumbered(game, patterns), false}) {
        const Format &format = game.folderFormat(patterns, isNumbered);
        if (const std::optional<Location> location = format.locate(source, folder))
            return Coverage{&game, {}, &format, *location};
    }
    return {};
}

std::optional<Coverage> coverageOfNewPlace(const DescribedGame &game, const FileSource &source,
                                           const QString &path, const QString &below)
{
    const QStringList patterns = source.file(path) ? QStringList() : patternsUnder(game, below);
    if (!patterns.isEmpty())
        return Coverage{
            &game, {}, &game.folderFormat(patterns, canBeNumbered(game, patterns)), {path, {}}};
    return source.isFolder(path) ? std::nullopt : fileCoverage(game, path, below);
}

} // namespace

FileFetcher fetcherFor(const FileSource &source, const QString &folder)
{
    return [&source, folder](const QString &name) -> Result<Blob> {
        const QString path = joinPath(folder, name);
        const std::optional<Blob> file = source.file(path);
        if (file && !source.liesUnder(path, folder))
            return Error{.cause =
                             Tr::tr("It is a link that leads out of the description's folder.")};
        return file ? Result<Blob>(*file) : Error{.cause = Tr::tr("There is no such file.")};
    };
}

Result<std::vector<const DescribedGame *>> loadGames(const FileSource &source, const QString &path)
{
    const QString whole = source.isFolder(path) ? joinPath(path, descriptionName) : path;
    const std::optional<Blob> file = source.file(whole);
    const Result<QByteArray> bytes = file ? file->read(limits::descriptionBytes)
                                          : Error{.cause = Tr::tr("There is no such file.")};
    Result<std::vector<Description>> descriptions =
        bytes ? readDescriptions(*bytes, fetcherFor(source, folderOf(whole))) : bytes.error();
    if (!descriptions)
        return descriptions.error().in(whole);
    std::vector<const DescribedGame *> games;
    for (Description &description : *descriptions)
        games.push_back(&gameOf(std::move(description)));
    return games;
}

QStringList descriptionsAbove(const FileSource &source, const QString &path)
{
    QStringList paths;
    std::ranges::transform(walkUp(source, path), std::back_inserter(paths), &Above::path);
    return paths;
}

std::optional<Coverage> coverageBy(const DescribedGame &game, const FileSource &source,
                                   const QString &path, const QString &below)
{
    return source.isFolder(path) ? folderCoverage(game, source, path, below)
                                 : fileCoverage(game, path, below);
}

Result<std::optional<Coverage>> findCoverage(const FileSource &source, const QString &path)
{
    const QString place = isDescription(source, path) ? folderOf(path) : path;
    std::optional<Coverage> best;
    for (const Above &above : walkUp(source, place)) {
        const Result<std::vector<const DescribedGame *>> games = loadGames(source, above.path);
        if (!games)
            return games.error();
        for (const DescribedGame *game : *games) {
            std::optional<Coverage> found = coverageBy(*game, source, place, above.below);
            if (!found || (best && (!found->isNamed || (best->isNamed && !source.isFolder(place)))))
                continue;
            if (best && best->isNamed) {
                return Error{
                    .file = place,
                    .cause =
                        Tr::tr("It holds levels of %1 in %2, and of %3 in %4. Open one of those.")
                            .arg(best->game->name(), best->location.path(), game->name(),
                                 found->location.path())};
            }
            found->descriptionPath = above.path;
            best = found;
        }
        if (best && best->isNamed)
            break;
    }
    return best;
}

std::optional<Coverage> coverageToWrite(const FileSource &source, const QString &path)
{
    for (const Above &above : walkUp(source, path)) {
        const Result<std::vector<const DescribedGame *>> games = loadGames(source, above.path);
        for (const DescribedGame *game : games ? *games : std::vector<const DescribedGame *>()) {
            if (std::optional<Coverage> found =
                    coverageOfNewPlace(*game, source, path, above.below);
                found && found->isNamed) {
                found->descriptionPath = above.path;
                return found;
            }
        }
    }
    return {};
}

} // namespace tw::described
