#include "io/platform/system.h"
#include "io/platform/windows/handle.h"

#include <QStandardPaths>

// Windows cannot lock a folder. So each folder stands for one byte of a file that all of a user's
// Tilewright processes share, and that byte is locked. The file stays empty, nothing is left among
// the levels, and the lock ends with its process.

namespace tw::sys {

struct FolderLock::State
{
    void unlock()
    {
        if (std::exchange(held, {}))
            UnlockFileEx(file.get(), 0, 1, 0, &place);
    }

    Handle file;
    DWORD openError = ERROR_ACCESS_DENIED;
    OVERLAPPED place{};
    std::optional<LockKind> held;
};

FolderLock::FolderLock(const QString &folder) : m_state(std::make_unique<State>())
{
    const std::optional<FolderId> id = folderIdOf(folder);
    if (!id)
        return;
    const QString home =
        QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/tilewright";
    QDir().mkpath(home);
    // It must not be removed while it is in use, or the next process would lock another file.
    m_state->file = openHandle(home + "/folders.lock", GENERIC_READ, OPEN_ALWAYS,
                               FILE_SHARE_READ | FILE_SHARE_WRITE);
    m_state->openError = m_state->file ? ERROR_SUCCESS : GetLastError();
    // Two folders that get the same byte only take turns without need.
    const std::uint64_t offset = (id->inode ^ id->device << 30U) & ((1ULL << 62U) - 1);
    m_state->place.Offset = static_cast<DWORD>(offset);
    m_state->place.OffsetHigh = static_cast<DWORD>(offset >> 32U);
}

FolderLock::~FolderLock()
{
    m_state->unlock(); // closing the file would do it too, but not at once
}

Result<bool> FolderLock::tryLock(LockKind kind)
{
    State &state = *m_state;
    if (state.held == kind)
        return true;
    state.unlock(); // `flock` too gives up a lock of the other kind first
    const DWORD flags =
        LOCKFILE_FAIL_IMMEDIATELY | (kind == LockKind::Exclusive ? LOCKFILE_EXCLUSIVE_LOCK : 0);
    if (state.file && LockFileEx(state.file.get(), flags, 0, 1, 0, &state.place)) {
        state.held = kind;
        return true;
    }
    const DWORD error = state.file ? GetLastError() : state.openError;
    if (error == ERROR_LOCK_VIOLATION || error == ERROR_SHARING_VIOLATION)
        return false;
    return Error{.cause = qt_error_string(static_cast<int>(error))};
}

} // namespace tw::sys
