#include "io/files/bankfiles.h"

#include "io/disk/disksource.h"
#include "io/disk/journal.h"
#include "io/format/notenames.h"
#include "io/text/textfile.h"
#include "model/base/limits.h"

#include <QDir>

namespace tw {
namespace {

/// Whether a save in `folder` that was cut short is known to have swapped files at or under `path`.
bool hasHalfSwapped(const QString &folder, const QString &path)
{
    const std::optional<Journal> journal = Journal::read(folder, Journal::activeName);
    return journal && std::ranges::any_of(journal->steps, [&](const Journal::Step &step) {
               return (joinPath(folder, step.path) + u'/').startsWith(path + u'/');
           });
}

} // namespace

std::vector<Claim> claimsToRead(const QString &path)
{
    std::vector<Claim> claims;
    for (const QString &folder : bankFoldersAt(path))
        claims.push_back({folder});
    return claims;
}

std::vector<Claim> claimsToChange(const QString &path)
{
    std::vector<Claim> claims = claimsToRead(path);
    for (Claim &claim : claims)
        claim.access = Access::Write;
    return claims;
}

Status recoverAround(const QString &path)
{
    const DiskSource disk;
    const QString absolute = QDir::cleanPath(QFileInfo(sys::throughLinks(path)).absoluteFilePath());
    QStringList folders{folderOf(folderOf(absolute)), folderOf(absolute)};
    for (const QString &folder : bankFoldersAt(absolute)) {
        folders.append(folder);
        for (const QString &name : disk.list(folder))
            folders.append(joinPath(folder, name));
    }
    for (const QString &folder : std::as_const(folders)) {
        if (const Status recovered = recoverFolder(folder);
            !recovered && hasHalfSwapped(folder, absolute))
            return recovered;
    }
    return Done{};
}

Store awaitingNotes(Store store, const Format &format)
{
    if (!format.info().holdsNotes)
        store.await({notesFileName, hiddenNotesFileName});
    return store;
}

Result<Lock> lockForReading(const QString &path)
{
    if (const Status recovered = recoverAround(path); !recovered)
        return recovered.error();
    Result<Lock> lock = Lock::take(claimsToRead(path));
    // Whoever was waited for may have died in mid-save.
    if (const Status recovered = lock ? recoverAround(path) : Done{}; !recovered)
        return recovered.error();
    return lock;
}

Result<Opened> openBank(const QString &path)
{
    const Result<Lock> lock = lockForReading(path);
    if (!lock)
        return lock.error();
    const StampingSource disk;
    Result<Opened> opened = readBank(disk, QDir::cleanPath(sys::throughLinks(path)));
    // Only a damaged record can be left. One file is always whole, but a folder may be half
    // swapped.
    if (opened && opened->format->info().isFolder()
        && sys::exists(joinPath(opened->location.folder, Journal::activeName))) {
        if (const Status recovered = recoverFolder(opened->location.folder); !recovered)
            return recovered.error();
    }
    if (opened)
        opened->store = std::make_shared<Store>(awaitingNotes(
            {opened->location.folder, opened->loaded.files, disk.stamps()}, *opened->format));
    return opened;
}

Result<Mapping> readMapping(const QString &path)
{
    const Result<QByteArray> bytes = readFile(path, limits::textBytes);
    if (!bytes)
        return bytes.error();
    return Mapping::fromJson(StoredText::decode(*bytes).text.toUtf8()).in(path);
}

} // namespace tw
