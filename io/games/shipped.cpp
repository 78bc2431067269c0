#include "io/games/shipped.h"

#include "io/codec/rows/collection.h"
#include "io/codec/rows/leveltext.h"
#include "io/codec/rows/textstorage.h"
#include "io/disk/disksource.h"
#include "io/layout/levelnames.h"
#include "model/games/described/census.h"

#include <QDir>
#include <QFileInfo>

namespace tw {

using described::DescribedGame;

namespace {

/// It has walls, nothing unknown, and some of each tile besides the start that every level needs.
bool isTypical(const DescribedGame &game, const Level &level)
{
    const described::Census census(level);
    const auto isMet = [&](const described::CountRule &rule) {
        return rule.least == 0 || census.of(rule.family).count > 0
               || described::firstOfFamily(game, rule.family).second->role == Role::Start;
    };
    return census.unknown().empty()
           && census.of(game.grid().tileOf(game.grid().solid)->family).count > 0
           && std::ranges::all_of(game.description().requirements.counts, isMet);
}

bool hasOwnExtension(const DescribedGame &game, const QString &path)
{
    return !path.endsWith(".txt", Qt::CaseInsensitive)
           && LevelNames(game.layout().patterns, {}).matches(fileNameOf(path));
}

/// An extension that is the game's own needs only rows of cells. Any other file needs a typical
/// level near its start. Whatever else is wrong with it is left for the reader to name.
bool holdsLevelsOf(const DescribedGame &game, const FileSource &source, const QString &path)
{
    constexpr qint64 sampleBytes = 256 * qint64{1024};
    constexpr qsizetype sampleLevels = 20;
    const Result<StoredText> start =
        rows::readText(Blob(source.peek(path, sampleBytes)), game.layout().encoding);
    if (!start)
        return false;
    const QStringList levels =
        rows::Collection::split(game.rows(), start->text).levels.mid(0, sampleLevels);
    return std::ranges::any_of(levels, [&](const QString &level) {
        const Result<rows::LevelText> text = rows::LevelText::read(game.rows(), level);
        return hasOwnExtension(game, path) || (text && isTypical(game, text->level));
    });
}

/// A pattern is left out if it fits a file that holds no levels, such as a read-me.
std::optional<Coverage> folderByContent(const DescribedGame &game, const FileSource &source,
                                        const QString &path)
{
    QStringList patterns = game.layout().patterns;
    bool hasLevels = false;
    patterns.removeIf([&](const QString &pattern) {
        const QStringList names = LevelNames({pattern}, {}).list(source, path);
        const bool fits = std::ranges::all_of(names, [&](const QString &name) {
            return holdsLevelsOf(game, source, joinPath(path, name));
        });
        hasLevels = hasLevels || (fits && !names.isEmpty());
        return !fits;
    });
    if (!hasLevels)
        return {};
    return Coverage{
        .game = &game, .format = &game.folderFormat(patterns, false), .location = {path, {}}};
}

} // namespace

const std::vector<const DescribedGame *> &shippedGames()
{
    static const std::vector<const DescribedGame *> games = [] {
        std::vector<const DescribedGame *> all;
        for (const QFileInfo &folder : QDir(":/games").entryInfoList(QDir::Dirs)) {
            const Result<std::vector<const DescribedGame *>> loaded =
                loadGames(DiskSource(), folder.filePath());
            all.insert(all.end(), loaded->begin(), loaded->end());
        }
        return all;
    }();
    return games;
}

std::optional<Coverage> coverageByContent(const FileSource &source, const QString &path)
{
    for (const DescribedGame *game : shippedGames()) {
        if (source.isFolder(path)) {
            if (const std::optional<Coverage> coverage = folderByContent(*game, source, path))
                return coverage;
        } else if (hasOwnExtension(*game, path) || holdsLevelsOf(*game, source, path)) {
            return Coverage{.game = game,
                            .format = &game->fileFormat(QFileInfo(path).suffix()),
                            .location = {folderOf(path), fileNameOf(path)}};
        }
    }
    return {};
}

} // namespace tw
