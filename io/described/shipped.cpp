#include "io/described/shipped.h"

#include "io/described/collection.h"
#include "io/described/levelfile.h"
#include "io/described/levelnames.h"
#include "io/disk/disksource.h"
#include "model/described/census.h"

#include <QDir>
#include <QFileInfo>

namespace tw::described {

namespace {

/// It has walls, nothing unknown, and some of each tile besides the start that every level needs.
bool isTypical(const DescribedGame &game, const Level &level)
{
    const Census census(level);
    const auto isMet = [&](const CountRule &rule) {
        return rule.least == 0 || census.of(rule.family).count > 0
               || firstOfFamily(game, rule.family).second->role == Role::Start;
    };
    return census.unknown().empty()
           && census.of(game.grid().tileOf(game.grid().solid)->family).count > 0
           && std::ranges::all_of(game.description().requirements.counts, isMet);
}

/// An extension that is the game's own needs only rows of cells. Any other file needs a typical
/// level near its start.
bool holdsLevelsOf(const DescribedGame &game, const FileSource &source, const QString &path)
{
    constexpr qint64 sampleBytes = 256 * qint64{1024};
    constexpr std::size_t sampleLevels = 20;
    const std::optional<Blob> file = source.file(path);
    const Result<QByteArray> start =
        file ? file->readPart(0, std::min(sampleBytes, file->size())) : Error();
    const QString name = fileNameOf(path);
    const Result<Loaded> loaded =
        start ? game.fileFormat({}).read(MemorySource({{name, Blob(*start)}}), {{}, name})
              : Error();
    if (!loaded)
        return false;
    if (!name.endsWith(".txt", Qt::CaseInsensitive)
        && LevelNames(game.layout().patterns, {}).matches(name))
        return true;
    const std::vector<Slot> filled = loaded->bank.filledSlots();
    return std::ranges::any_of(std::span(filled).first(std::min(filled.size(), sampleLevels)),
                               [&](Slot slot) {
                                   const Result<Level> level = loaded->bank.find(slot)->load();
                                   return level && isTypical(game, *level);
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
        } else if (holdsLevelsOf(*game, source, path)) {
            return Coverage{.game = game,
                            .format = &game->fileFormat(QFileInfo(path).suffix()),
                            .location = {folderOf(path), fileNameOf(path)}};
        }
    }
    return {};
}

} // namespace tw::described
