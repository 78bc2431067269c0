#include "io/disk/store.h"

#include "io/disk/saveplan.h"
#include "model/base/tr.h"

#include <QCryptographicHash>

namespace tw {

namespace {

std::set<BlobId> identitiesOf(const FileSet &files)
{
    std::set<BlobId> identities;
    for (const auto &file : files)
        identities.insert(file.second.identity());
    return identities;
}

/// The content that `path` had before a save, wherever the writer has it at the moment.
Blob blobBeingSwapped(const QString &path, const QString &backup)
{
    const auto whereItIs = [=](const auto &read) {
        for (;;) {
            const bool isAside = sys::exists(backup);
            auto result = read(blobOnDisk(isAside ? backup : path));
            if (sys::exists(backup) == isAside)
                return result;
        }
    };
    return {[=] { return whereItIs([](const Blob &file) { return file.size(); }); },
            [=](qint64 offset, qint64 length) {
                return whereItIs([=](const Blob &file) { return file.readPart(offset, length); });
            }};
}

} // namespace

Store::Store(QString folder, FileSet files, const Stamps &asRead)
    : m_folder(std::move(folder)), m_files(std::move(files))
{
    takeStamps(asRead);
}

Status Store::save(const FileSet &next, const StepGate &gate, const Lineage &lineage)
{
    const Result<SavePlan> planned = plan(next, lineage);
    if (!planned)
        return planned.error();
    const std::set<BlobId> kept = identitiesOf(next);
    const std::set<BlobId> former = identitiesOf(m_files);
    for (const auto &[path, blob] : m_files) {
        // Undo may want it back. One that cannot be read now could not have been later.
        if (!kept.contains(blob.identity()))
            std::ignore = blob.keepInMemory();
    }

    // Checks and thumbnails go on reading meanwhile, and must never get another level's file.
    const auto followOld = [&](const QString &path, const QString &backup) {
        if (const auto own = m_files.find(path); own != m_files.end())
            own->second.relocate(blobBeingSwapped(joinPath(m_folder, path), backup));
    };
    const auto followNew = [&] {
        for (const auto &[path, blob] : next) {
            if (former.contains(blob.identity()))
                blob.relocate(blobOnDisk(joinPath(m_folder, path)));
        }
    };
    if (const Status committed =
            commitChanges(m_folder, planned->changes, gate, {followOld, followNew});
        !committed)
        return committed;
    m_files = next;
    takeStamps();
    return Done{};
}

Result<WriteAccount> Store::accountOf(const FileSet &next, const Lineage &lineage) const
{
    const Result<SavePlan> planned = plan(next, lineage);
    if (!planned)
        return planned.error();
    return planned->account;
}

Result<SavePlan> Store::plan(const FileSet &next, const Lineage &lineage) const
{
    for (const auto &[path, blob] : m_files) {
        const auto stays = next.find(path);
        // What it was is lost, and what it is now may belong to another level.
        if (!blob.isInMemory()
            && (stays == next.end() || stays->second.identity() != blob.identity())
            && sys::exists(joinPath(m_folder, path)) && isChangedOutside(path)) {
            return Error{.file = joinPath(m_folder, path),
                         .cause = Tr::tr("Another program has changed it, so it is not safe to "
                                         "move or remove. Save in a new place.")};
        }
    }
    // An attachment that was never loaded is whatever the disk holds now.
    return planSave(m_folder, m_files, next, lineage, [this](const QString &path) {
        return m_files.at(path).isInMemory() && hasOtherContent(path);
    });
}

void Store::await(QStringList names)
{
    m_awaited = std::move(names);
    std::ranges::copy_if(m_awaited, std::inserter(m_neighbours, m_neighbours.end()),
                         [this](const QString &name) { return m_files.contains(name); });
}

void Store::adoptBlobs() const
{
    for (const auto &[path, blob] : m_files)
        blob.relocate(blobOnDisk(joinPath(m_folder, path)));
}

void Store::succeed(const Store &earlier, const std::function<Fate(const QString &)> &fateOf)
{
    const auto isDisputed = [&](const QString &path) { return fateOf(path) == Fate::Disputed; };
    std::erase_if(m_files, [&](const auto &file) { return isDisputed(file.first); });
    std::erase_if(m_stamps, [&](const auto &stamp) { return isDisputed(stamp.first); });
    std::erase_if(m_neighbours, isDisputed);
    std::ranges::copy_if(earlier.m_neighbours, std::inserter(m_neighbours, m_neighbours.end()),
                         isDisputed);
    for (const auto &[path, blob] : earlier.m_files) {
        const auto own = m_files.find(path);
        if (isDisputed(path)) {
            m_files[path] = blob;
            m_stamps[path] = earlier.m_stamps.at(path);
        } else if (own == m_files.end()) {
            // Left as it is, it would read whatever a later save puts under its name.
            blob.relocate(Blob::failing({.file = joinPath(earlier.m_folder, path),
                                         .cause = Tr::tr("There is no such file.")}));
        } else if (fateOf(path) == Fate::Same) {
            own->second = blob;
        } else {
            const Blob next = own->second;
            blob.relocate(
                {[next] { return next.size(); },
                 [next](qint64 offset, qint64 length) { return next.readPart(offset, length); }});
        }
    }
    // A copy of a level shares its blobs, and the copy's files may be among those that changed.
    for (const auto &[path, blob] : m_files) {
        if (fateOf(path) == Fate::Same)
            blob.relocate(blobOnDisk(joinPath(m_folder, path)));
    }
}

bool Store::isChangedOutside(const QString &path) const
{
    const sys::Stamp now = sys::stampOf(joinPath(m_folder, path));
    if (!m_files.at(path).isInMemory())
        return !now.hasSameSizeAndTime(m_stamps.at(path));
    // Version control rewrites files with the same bytes, which is no change.
    return now != m_stamps.at(path) && hasOtherContent(path);
}

bool Store::hasOtherContent(const QString &path) const
{
    const std::optional<Blob> now = DiskSource().file(joinPath(m_folder, path));
    return !now || *now != m_files.at(path);
}

QStringList Store::conflictsWith(const FileSet &next) const
{
    const std::set<BlobId> kept = identitiesOf(next);
    QStringList paths = changedOutside() + inTheWay(next);
    for (const auto &[path, blob] : m_files) {
        const QString whole = joinPath(m_folder, path);
        // What was never read cannot be compared, so any touch counts if it is about to go.
        if (blob.isInMemory()
                ? hasOtherContent(path)
                : !kept.contains(blob.identity()) && sys::stampOf(whole) != m_stamps.at(path))
            paths.append(whole);
    }
    paths.removeDuplicates();
    return paths;
}

bool Store::isFolderGone() const
{
    return !m_files.empty() && !sys::exists(m_folder);
}

QStringList Store::changedOutside() const
{
    QStringList changed;
    for (const auto &file : m_files) {
        if (isChangedOutside(file.first))
            changed.append(joinPath(m_folder, file.first));
    }
    const std::set<QString> present = neighbours();
    QStringList comeOrGone;
    std::ranges::set_symmetric_difference(present, m_neighbours, std::back_inserter(comeOrGone));
    for (const QString &path : std::as_const(comeOrGone)) {
        if (!m_files.contains(path))
            changed.append(joinPath(m_folder, path));
    }
    return changed;
}

std::set<QString> Store::neighbours() const
{
    if (m_files.empty())
        return {};
    std::set<QString> folders{QString()};
    std::map<QString, QString> firstOfStem;
    std::set<QString> series;
    for (const auto &file : m_files) {
        folders.insert(folderOf(file.first));
        const QString top = file.first.section(u'/', 0, 0);
        const QString stem = withoutDigits(top);
        // One numbered folder makes a series, and so do two files whose names differ by a number.
        if (firstOfStem.try_emplace(stem, top).first->second != top
            || (stem != top && top != file.first && !stem.isEmpty()))
            series.insert(stem);
    }
    // Among numbered folders any name that begins like theirs matters: it can crash the game.
    const auto isOfSeries = [&](const QString &name) {
        return m_files.size() > 1 && std::ranges::any_of(series, [&](const QString &stem) {
                   return folders.size() > 1 ? name.startsWith(stem) : withoutDigits(name) == stem;
               });
    };
    std::set<QString> paths;
    for (const QString &folder : folders) {
        for (const QString &name : DiskSource().list(joinPath(m_folder, folder))) {
            if (!folder.isEmpty() || isOfSeries(name) || m_awaited.contains(name))
                paths.insert(joinPath(folder, name));
        }
    }
    return paths;
}

QByteArray Store::fingerprint() const
{
    QCryptographicHash hash(QCryptographicHash::Sha1);
    for (const auto &[path, stamp] : m_stamps)
        hash.addData(QString("%1 %2 %3\n").arg(stamp.size).arg(stamp.modified).arg(path).toUtf8());
    return hash.result().toHex();
}

QStringList Store::inTheWay(const FileSet &next) const
{
    QStringList strangers;
    for (const auto &file : next) {
        const QString whole = joinPath(m_folder, file.first);
        if (m_files.contains(file.first) || !sys::exists(whole))
            continue;
        // A disk that ignores letter case finds our own Music.wav under music.wav.
        if (findIgnoringCase(m_files, file.first) == m_files.end() || sys::existsAsSpelt(whole))
            strangers.append(whole);
    }
    return strangers;
}

void Store::takeStamps(const Stamps &known)
{
    m_neighbours = neighbours();
    m_stamps.clear();
    for (const auto &file : m_files) {
        const QString path = joinPath(m_folder, file.first);
        const auto found = known.find(path);
        m_stamps[file.first] = found != known.end() ? found->second : sys::stampOf(path);
    }
}

} // namespace tw
