#include "io/games/discovery.h"

#include "io/layout/levelnames.h"
#include "model/base/tr.h"

#include <QFileInfo>

namespace tw {

using described::DescribedGame;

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

std::vector<Above> walkUp(const FileSource &source, const QString &path,
                          const QString &name = descriptionName)
{
    const bool isFolder = source.isFolder(path);
    QString below = isFolder ? QString() : fileNameOf(path);
    std::vector<Above> found;
    for (std::optional folder = isFolder ? path : folderOf(path); folder;
         folder = source.folderAbove(*folder)) {
        if (const QString candidate = joinPath(*folder, name); source.file(candidate))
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
        LevelNames(game.layout().patterns, game.layout().exceptions).matches(below);
    const bool isBeside = std::ranges::any_of(patternsUnder(game, folderOf(below)), isAlikeBeside);
    if (!isNamed && !isBeside && std::ranges::none_of(game.layout().patterns, hasExtension))
        return {};
    return Coverage{.game = &game,
                    .format = &game.fileFormat(extension),
                    .location = {folderOf(path), fileNameOf(path)},
                    .fit = isNamed    ? Fit::Named
                           : isBeside ? Fit::Beside
                                      : Fit::Extension};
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
    // Where no number is a slot, as with dates, the files go by their names.
    for (const bool mayNumber : {true, false}) {
        const Format &format = game.folderFormat(patterns, mayNumber);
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
        return Coverage{&game, {}, &game.folderFormat(patterns), {path, {}}};
    return source.isFolder(path) ? std::nullopt : fileCoverage(game, path, below);
}

/// Of a nearer description and a farther one that fit alike, the nearer counts.
void keepBest(std::vector<Coverage> &best, const Coverage &found)
{
    if (!best.empty() && found.fit > best.front().fit)
        best.clear();
    if (best.empty()
        || (found.fit == best.front().fit && found.descriptionPath == best.front().descriptionPath))
        best.push_back(found);
}

} // namespace

Address Address::of(const FileSource &source, const QString &text)
{
    const auto exists = [&](const QString &path) {
        return source.isFolder(path) || source.file(path);
    };
    const QString path = text.section(u'#', 0, -2);
    if (!fileNameOf(text).contains(u'#') || exists(text) || !exists(path))
        return {text, {}};
    return {path.size() > 1 && path.endsWith(u'/') ? path.chopped(1) : path,
            text.section(u'#', -1)};
}

described::FileFetcher fetcherFor(const FileSource &source, const QString &folder)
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
    if (!bytes)
        return bytes.error().in(whole);
    Result<std::vector<described::Description>> descriptions =
        described::readDescriptions(*bytes, fetcherFor(source, folderOf(whole)));
    if (!descriptions)
        return descriptions.error().in(whole);
    std::vector<const DescribedGame *> games;
    for (described::Description &description : *descriptions)
        games.push_back(&described::gameOf(std::move(description)));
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

Result<std::vector<Coverage>> coveragesAt(const FileSource &source, const Address &address)
{
    const QString place =
        isDescription(source, address.path) ? folderOf(address.path) : address.path;
    std::vector<Coverage> best;
    for (const Above &above : walkUp(source, place)) {
        const Result<std::vector<const DescribedGame *>> games = loadGames(source, above.path);
        if (!games)
            return games.error();
        for (const DescribedGame *game : *games) {
            if (!address.game.isEmpty() && game->id() != address.game)
                continue;
            if (std::optional<Coverage> found = coverageBy(*game, source, place, above.below)) {
                found->descriptionPath = above.path;
                keepBest(best, *found);
            }
        }
        if (!best.empty() && best.front().fit > Fit::Extension)
            break;
    }
    if (best.empty() && !address.game.isEmpty())
        return Error{
            .file = place,
            .cause =
                Tr::tr("No description has a game \"%1\" with levels here.").arg(address.game)};
    return best;
}

Result<Coverage> onlyCoverage(const std::vector<Coverage> &coverages, const QString &path)
{
    if (coverages.size() == 1)
        return coverages.front();
    QStringList names;
    QStringList addresses;
    for (const Coverage &coverage : coverages) {
        names.append(coverage.game->name());
        addresses.append(path + u'#' + coverage.game->id());
    }
    return Error{.file = path,
                 .cause =
                     Tr::tr("Several games have levels here: %1. Choose one by opening one of: %2")
                         .arg(names.join(", "), addresses.join(", "))};
}

Result<std::optional<Coverage>> findCoverage(const FileSource &source, const QString &address)
{
    const Address wanted = Address::of(source, address);
    const Result<std::vector<Coverage>> all = coveragesAt(source, wanted);
    if (!all)
        return all.error();
    if (all->empty())
        return std::optional<Coverage>();
    const Result<Coverage> only = onlyCoverage(*all, wanted.path);
    if (!only)
        return only.error();
    return std::optional(*only);
}

std::optional<Error> misnamedDescription(const FileSource &source, const QString &path)
{
    const QString own = descriptionName;
    const QString here = source.isFolder(path) ? path : folderOf(path);
    for (const QString &name :
         {own + ".txt", own + ".toml", QString("tilewright.txt"), QString("Tilewright.toml")}) {
        for (const Above &above : walkUp(source, path, name)) {
            const auto covers = [&](const DescribedGame *game) {
                return coverageBy(*game, source, path, above.below).has_value();
            };
            const Result<std::vector<const DescribedGame *>> games = loadGames(source, above.path);
            const bool isMeant = games ? std::ranges::any_of(*games, covers)
                                       : name.startsWith(own) && above.path == joinPath(here, name);
            if ((isMeant || above.path == path)
                && !source.file(joinPath(folderOf(above.path), own)))
                return Error{
                    .file = above.path,
                    .cause =
                        Tr::tr("This is not read as a description. Rename it to \"%1\".").arg(own)};
        }
    }
    return {};
}

std::optional<Coverage> coverageToWrite(const FileSource &source, const QString &path,
                                        const QString &id)
{
    std::vector<Coverage> best;
    for (const Above &above : walkUp(source, path)) {
        const Result<std::vector<const DescribedGame *>> games = loadGames(source, above.path);
        for (const DescribedGame *game : games ? *games : std::vector<const DescribedGame *>()) {
            if (std::optional<Coverage> found =
                    coverageOfNewPlace(*game, source, path, above.below);
                found && found->fit > Fit::Extension && (id.isEmpty() || game->id() == id)) {
                found->descriptionPath = above.path;
                keepBest(best, *found);
            }
        }
        if (!best.empty())
            return best.front();
    }
    return {};
}

} // namespace tw
