#include "io/disk/store.h"

#include "io/disk/disksource.h"

#include <set>

namespace tw {

Store::Store(QString folder, FileSet files) : m_folder(std::move(folder)), m_files(std::move(files))
{
    takeStamps();
}

Status Store::save(const FileSet &next, const StepGate &gate)
{
    std::map<BlobId, QString> formerPaths;
    for (const auto &[path, blob] : m_files)
        formerPaths.emplace(blob.identity(), path);

    std::vector<FileChange> changes;
    std::set<BlobId> kept;
    for (const auto &[path, blob] : next) {
        kept.insert(blob.identity());
        const auto present = m_files.find(path);
        // An attachment that was never loaded is whatever the disk holds now.
        if (present != m_files.end() && present->second == blob
            && (!blob.isInMemory() || !isChangedOutside(path))) {
            continue;
        }
        const auto former = formerPaths.find(blob.identity());
        const bool hasMoved = former != formerPaths.end() && former->second != path;
        changes.push_back({path, blob, hasMoved ? former->second : QString()});
    }
    for (const auto &[path, blob] : m_files) {
        if (!next.contains(path))
            changes.push_back({path});
        // Undo may want it back. One that cannot be read now could not have been later.
        if (!kept.contains(blob.identity()))
            std::ignore = blob.keepInMemory();
    }

    if (const Status committed = commitChanges(m_folder, changes, gate); !committed)
        return committed;
    m_files = next;
    for (const auto &[path, blob] : m_files) {
        if (formerPaths.contains(blob.identity()))
            blob.relocate(fetchFromDisk(joinPath(m_folder, path)));
    }
    takeStamps();
    return Done{};
}

void Store::adoptBlobs() const
{
    for (const auto &[path, blob] : m_files)
        blob.relocate(fetchFromDisk(joinPath(m_folder, path)));
}

bool Store::isChangedOutside(const QString &path) const
{
    const QString whole = joinPath(m_folder, path);
    if (sys::stampOf(whole) == m_stamps.at(path))
        return false;
    // Version control rewrites files with the same bytes, which is no change.
    const Blob &known = m_files.at(path);
    return !known.isInMemory() || DiskSource().file(whole) != known;
}

QStringList Store::changedOutside() const
{
    QStringList changed;
    for (const auto &file : m_files) {
        if (isChangedOutside(file.first))
            changed.append(joinPath(m_folder, file.first));
    }
    return changed;
}

QStringList Store::inTheWay(const FileSet &next) const
{
    QStringList strangers;
    for (const auto &file : next) {
        const QString whole = joinPath(m_folder, file.first);
        if (!m_files.contains(file.first) && sys::exists(whole))
            strangers.append(whole);
    }
    return strangers;
}

void Store::takeStamps()
{
    m_stamps.clear();
    for (const auto &file : m_files)
        m_stamps[file.first] = sys::stampOf(joinPath(m_folder, file.first));
}

} // namespace tw
