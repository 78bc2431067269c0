#pragma once

#include "io/disk/account.h"
#include "io/disk/disksource.h"
#include "io/disk/lineage.h"
#include "io/disk/writer.h"

#include <QStringList>

#include <set>

namespace tw {

struct SavePlan;

/// The files on disk that belong to one document, as last read or written.
class Store
{
public:
    Store() = default;
    /// A file that is not in `asRead` is taken to be as it is now.
    Store(QString folder, FileSet files, const Stamps &asRead = {});

    const QString &folder() const { return m_folder; }
    const FileSet &files() const { return m_files; }

    /// Makes the disk hold `next`: writes what differs, and removes its own files that are gone.
    Status save(const FileSet &next, const StepGate &gate = {}, const Lineage &lineage = {});
    /// What that would delete or replace, or why it would be refused.
    Result<WriteAccount> accountOf(const FileSet &next, const Lineage &lineage = {}) const;
    /// Has the coming of a file of one of these names, which it does not have yet, count as a
    /// change.
    void await(QStringList names);

    /// Has blobs that are read on demand come from this store's files from now on.
    void adoptBlobs() const;

    /// What a new reading means for a file.
    enum class Fate : std::uint8_t {
        Same,     ///< The earlier blob stays in use.
        Changed,  ///< The earlier blob follows the new one wherever that is moved.
        Disputed, ///< The new reading is ignored, so that the file still counts as changed outside.
    };
    /// Takes over from an `earlier` reading of the folder, whose blobs undo may bring back.
    void succeed(const Store &earlier, const std::function<Fate(const QString &)> &fateOf);

    /// Differs whenever the files, as they were read or written, do.
    QByteArray fingerprint() const;
    /// The files that another program has changed, removed or added, by their whole paths.
    QStringList changedOutside() const;
    /// Before a save: those, and any other whose content is not what it was although its size and
    /// time are, and those that are in the way. It reads the files.
    QStringList conflictsWith(const FileSet &next) const;
    /// Whether the folder itself has been renamed or removed.
    bool isFolderGone() const;
    /// The files that saving `next` would replace although they are not its own.
    QStringList inTheWay(const FileSet &next) const;

private:
    bool isChangedOutside(const QString &path) const;
    bool hasOtherContent(const QString &path) const;
    Result<SavePlan> plan(const FileSet &next, const Lineage &lineage) const;
    /// What lies in its subfolders, and beside them under a name that goes on with their numbering.
    std::set<QString> neighbours() const;
    void takeStamps(const Stamps &known = {});

    QString m_folder;
    FileSet m_files;
    std::map<QString, sys::Stamp> m_stamps;
    std::set<QString> m_neighbours;
    QStringList m_awaited;
};

} // namespace tw
