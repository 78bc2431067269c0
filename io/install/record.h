#pragma once

#include "model/bank/bank.h"

namespace tw {

/// Beside the game's `res`. It holds the record, and the game's own levels while others are
/// installed.
constexpr QLatin1StringView backupFolderName("tilewright-backup");
constexpr QLatin1StringView installRecordPath("tilewright-backup/install.json");

/// One bank whose levels have been put into a game.
struct InstalledCampaign
{
    /// Its real path, which is empty if it had none. Records may lack it altogether.
    std::optional<QString> source;
    QStringList levels; ///< The digest of each, as it lies in the game.
};

/// What the installs into a game's folder have done. It lies beside the backup.
struct InstallRecord
{
    QString game;        ///< A `Game::id()`.
    QString levelFolder; ///< From the game's folder.
    /// Of the levels as they were left, without notes, to tell if anyone has changed them.
    QString fingerprint;
    QStringList originals; ///< The files of the game's own levels, which are in the backup.

    /// If the last install put its levels after the game's own: how many there were of each.
    int ownCount = 0;
    int appendedCount = 0;

    /// Records may lack these two. The numbers above are then all that tells whose a level is.
    std::vector<InstalledCampaign> campaigns;
    QStringList ownLevels; ///< The digest of each that stayed in the game, the menu too.
    /// An install has replaced levels that had changed, perhaps by an update that the backup lacks.
    bool isBackupInDoubt = false;

    bool hasAppended() const { return appendedCount > 0; }
    QByteArray encode() const;
    static std::optional<InstallRecord> decode(const QByteArray &bytes);
    /// Nothing where there has been no install. Its game is one that has an installed format.
    static Result<std::optional<InstallRecord>> read(const QString &gameFolder);
};

Result<QString> fingerprintOf(const FileSet &files);

} // namespace tw
