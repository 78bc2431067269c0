#include "io/disk/bankfiles.h"

#include "io/disk/disksource.h"
#include "io/disk/journal.h"
#include "io/notes/notenames.h"

#include <QDir>

namespace tw {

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

} // namespace tw
