#pragma once

#include "io/disk/store.h"
#include "model/bank/bank.h"

/// Putting levels into a game, and the game's own back. Either is one save of the writer, so it
/// happens wholly or not at all. `gameFolder` is the folder that holds the game's `res`.
namespace tw {

/// Where the bank's levels go.
enum class Placing : std::uint8_t {
    Instead,
    /// After the game's own and those of other banks. Appending a bank again replaces its levels.
    AfterOwn,
};

struct InstallRequest
{
    Bank bank;
    QString source; ///< The bank's path, by which it is known the next time. It may be empty.
    QString gameFolder;
    Placing placing = Placing::Instead;
};

/// An install or a restore that is ready to be made. Planning it changes nothing on the disk.
struct InstallPlan
{
    QString levelFolder; ///< Whole paths, here and below.
    /// Where the levels that are there will be; empty if they are just those of the last install.
    QString backupFolder;
    Slot firstSlot = Slot::First; ///< Where the bank's first level will be.
    Bank levels;                  ///< All that the game will have.
    WriteAccount account;         ///< Of the game's levels, and not of the backup.
    Problems problems; ///< What the game would still lack at start, such as a menu level.
    /// The game's own levels have changed since the last install, and stay as they are now.
    bool keepsChangedGame = false;
    /// Whether the bank is installed there already, and only that copy of it is touched.
    bool onlyUpdatesOwnCopy = false;
    bool changesLevels = true;

    Store before;
    FileSet after;
    Lineage lineage;
    QStringList formerLevels; ///< Their files or folders.

    /// Refuses if the game's folder has changed since the plan was made.
    Status commit(const StepGate &gate = {}) const;
};

/// Those of a bank's problems that should stop an install: errors that it does not cure itself.
Problems installBlockers(const Problems &problems);

/// A quick look at whether the folder could take this bank. It says why not.
Status canInstall(const Bank &bank, const QString &gameFolder);
/// The bank's levels are renumbered without a gap, and are not checked.
Result<InstallPlan> planInstall(const InstallRequest &request);
/// How the request's bank was placed, if it is installed there or the record cannot tell.
std::optional<Placing> placingInGame(const InstallRequest &request);

/// What a restore does if the game's levels have changed since the last install.
enum class ChangedGame : std::uint8_t {
    Keep, ///< It takes out the appended levels and no others, and refuses if it cannot tell which.
    Undo, ///< It puts the backup back, and keeps the changed levels in the backup's folder.
};

bool canRestore(const QString &gameFolder);
/// Leaves the game with its own levels.
Result<InstallPlan> planRestore(const QString &gameFolder, ChangedGame changed = ChangedGame::Keep);

} // namespace tw
