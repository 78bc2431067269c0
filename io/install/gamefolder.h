#pragma once

#include "io/format.h"

namespace tw {

/// The levels that a game on the disk has now.
struct InstalledLevels
{
    const Format *format = nullptr;
    QString folder; ///< From the game's folder: "res" or "res/level".
    Bank bank;
    /// By their paths from the game's folder, with whatever the game would trip over among them.
    FileSet files;
    Loaded::Surroundings surroundings;
};

/// The format in which a game keeps its levels; null for a game that has none.
const Format *installedFormatOf(const Game &game);
/// Where the levels lie, from `gameFolder`. Refuses a folder that is not that game's.
Result<QString> findLevelFolder(const Game &game, const QString &gameFolder);
Result<InstalledLevels> readInstalledLevels(const Format &format, const QString &gameFolder,
                                            const QString &levelFolder);

/// The same files, in a folder.
FileSet placedUnder(const QString &folder, const FileSet &files);

} // namespace tw
