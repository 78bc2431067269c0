#pragma once

#include "io/disk/system.h"
#include "io/disk/writer.h"

#include <QStringList>

namespace tw {

/// The files on disk that belong to one document, as last read or written.
class Store
{
public:
    Store() = default;
    Store(QString folder, FileSet files);

    const QString &folder() const { return m_folder; }
    const FileSet &files() const { return m_files; }

    /// Makes the disk hold `next`: writes what differs, and removes its own files that are gone.
    Status save(const FileSet &next, const StepGate &gate = {});
    /// Has blobs that are read on demand come from this store's files from now on.
    void adoptBlobs() const;

    /// Its files that another program has changed or removed, by their whole paths.
    QStringList changedOutside() const;
    /// The files that saving `next` would replace although they are not its own.
    QStringList inTheWay(const FileSet &next) const;

private:
    bool isChangedOutside(const QString &path) const;
    void takeStamps();

    QString m_folder;
    FileSet m_files;
    std::map<QString, sys::Stamp> m_stamps;
};

} // namespace tw
