#pragma once

#include "io/install/install.h"
#include "io/install/ownership.h"

namespace tw {

/// One exchange of a game's levels for others, with what that does to the backup.
///
/// The backup's originals are the game's own levels as last seen. While others are appended to
/// them they stay in the game too, and an update of the game then counts for more than the backup.
class Exchange
{
public:
    static Result<Exchange> of(const QString &gameFolder, const InstalledLevels &present);

    const InstalledLevels &present() const { return m_present; }
    const std::optional<InstallRecord> &record() const { return m_record; }
    /// Whether the levels in the game differ from what the last install left.
    bool hasChanged() const { return m_hasChanged; }
    /// Those that the game's own levels were read from, given from the folder of the levels.
    const FileSet &filesOfOwnLevels() const { return m_filesOfOwn; }

    /// These two keep whatever would be lost. `incoming` are the digests of what is being
    /// installed.
    Status backUpBeforeReplacing(const QStringList &incoming);
    Result<Ownership> backUpBeforeAppending(const QStringList &incoming);
    /// Completes the record of an install that leaves `files` in the folder of the levels.
    Status putRecord(InstallRecord record, const FileSet &files);
    /// For leaving the game with `levels`, as `files` in the folder of the levels.
    Result<InstallPlan> plan(const Bank &levels, const FileSet &files) const;

    Result<InstallPlan> planRestore(ChangedGame changed);

private:
    Exchange(QString gameFolder, InstalledLevels present, std::optional<InstallRecord> record);

    Error gameHasChanged() const;
    /// For a game with appended levels. It brings `m_originals` up to date.
    Result<Ownership> followOwnLevels(const QStringList &incoming);
    Status takeAsOriginals(const Ownership &ownership);
    Status requireAllOriginals() const;
    /// Levels and notes that were made in the game's folder may exist nowhere else.
    void backUpChanges();
    Status refuseLinks(const FileSet &after) const;

    QString m_gameFolder;
    InstalledLevels m_present;
    std::optional<InstallRecord> m_record;
    bool m_hasChanged = false;
    bool m_hasOwnChanged = false;
    bool m_isBackupInDoubt = false;
    FileSet m_filesOfOwn;
    /// Here and below, by their paths from the game's folder.
    FileSet m_formerBackup;
    FileSet m_originals; ///< By the paths that they are to get back.
    FileSet m_backup;    ///< What the backup's folder is to hold besides the originals.
    QString m_backupFolder;
};

} // namespace tw
