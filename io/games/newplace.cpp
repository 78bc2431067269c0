#include "io/games/newplace.h"

#include "io/games/discovery.h"
#include "io/games/games.h"
#include "model/base/tr.h"
#include "model/game/game.h"

#include <QDir>

namespace tw {
namespace {

FileSet differingFrom(const FileSource &source, const QString &folder, FileSet files)
{
    std::erase_if(files, [&](const FileSet::value_type &file) {
        return source.file(joinPath(folder, file.first)) == file.second;
    });
    return files;
}

/// For a folder that holds no description. It may lie between one and its levels.
NewPlace placeWithoutDescription(const FileSource &source, const QString &folder,
                                 const Format &format)
{
    const std::optional<Coverage> above = coverageToWrite(source, folder);
    if (!above)
        return {&format, {}, differingFrom(source, folder, format.companions())};
    QStringList patterns = above->format->info().patterns;
    const QFileInfo levels(joinPath(folderOf(above->descriptionPath), takeCommonFolders(patterns)));
    const QString below = QDir(folder).relativeFilePath(levels.absoluteFilePath());
    if (above->format != &format || !staysInside(below))
        return {&format};
    return {gameFilesOf(*above->game).folderFormat(patterns), below};
}

} // namespace

const Game *editionIn(const FileSource &source, const QString &folder, const Game &game)
{
    const auto games = loadGames(source, folder);
    if (!games)
        return nullptr;
    const auto same = std::ranges::find(*games, game.id(), &Game::id);
    return same == games->end() ? nullptr : *same;
}

Result<NewPlace> newPlaceIn(const FileSource &source, const QString &folder, const Format &format,
                            const Game *own, bool updatesDescription)
{
    if (format.companions().empty())
        return NewPlace{&format};
    if (!source.file(joinPath(folder, descriptionName))
        && !source.list(folder).contains(descriptionName))
        return placeWithoutDescription(source, folder, format);
    const Game &game = *format.info().game;
    const Game *present = editionIn(source, folder, game);
    if (!present) {
        return Error{.file = joinPath(folder, descriptionName),
                     .cause = Tr::tr("This does not describe %1, so the levels could not be opened "
                                     "here. Choose another folder.")
                                  .arg(game.name())};
    }
    QStringList patterns = installedFormatOf(*present)->info().patterns;
    const FileSet changed =
        updatesDescription || (own && areEditions(*own, *present))
            ? differingFrom(source, folder, gameFilesOf(*own).folderFormat(patterns)->companions())
            : FileSet();
    const QString below = takeCommonFolders(patterns);
    if (updatesDescription)
        return NewPlace{gameFilesOf(*own).folderFormat(patterns), below, changed};
    NewPlace place{gameFilesOf(game).folderFormat(patterns), below};
    for (const auto &file : changed) {
        if (source.file(joinPath(folder, file.first)))
            place.kept.append(joinPath(folder, file.first));
    }
    return place;
}

} // namespace tw
