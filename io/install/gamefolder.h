#pragma once

#include "io/format/format.h"
#include "io/games/games.h"

namespace tw {

/// The levels that a game on the disk has now.
struct InstalledLevels
{
    const Format *format = nullptr;
    QString folder; ///< From the game's folder: "res" or "res/level".
    Bank bank;
    /// By their paths from the game's folder, with whatever the game would trip over among them.
    FileSet files;
    FileSet strays; ///< Those of the files that are no level.
    Loaded::Surroundings surroundings;
};

/// The bank as the game is to have it: no gap, and every level played.
Bank readyToPlay(Bank bank, const Format &format);
/// A copy of a level for a slot among the game's own. It is written anew, and has no notes.
LevelRef asInstalled(const LevelRef &level);
/// Where the levels lie, from `gameFolder`. Refuses a folder that is not that game's.
Result<QString> findLevelFolder(const Game &game, const QString &gameFolder);
/// Refuses a folder in which a save was cut short.
Result<InstalledLevels> readInstalledLevels(const Format &format, const QString &gameFolder,
                                            const QString &levelFolder);

} // namespace tw
