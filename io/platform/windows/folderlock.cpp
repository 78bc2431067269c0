#include "io/platform/system.h"
#include "io/platform/windows/handle.h"

#include <QStandardPaths>

#include <map>
#include <mutex>

// Windows cannot lock a folder. So each folder stands for one byte of a file that all of a user's
// Tilewright processes share, and that byte is locked. The file stays empty, nothing is left among
// the levels, and the lock ends with its process.

namespace tw::sys {
namespace {

class LockedByte
{
public:
    explicit LockedByte(FolderId folder)
    {
        const QString home =
            QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/tilewright";
        QDir().mkpath(home);
        // It must not be removed while it is in use, or the next process would lock another file.
        m_file = openHandle(home + "/folders.lock", GENERIC_READ, OPEN_ALWAYS,
                            FILE_SHARE_READ | FILE_SHARE_WRITE);
        m_openError = m_file ? ERROR_SUCCESS : GetLastError();
        // Two folders that get the same byte only take turns without need.
        const std::uint64_t offset = (folder.inode ^ folder.device << 30U) & ((1ULL << 62U) - 1);
        m_place.Offset = static_cast<DWORD>(offset);
        m_place.OffsetHigh = static_cast<DWORD>(offset >> 32U);
    }

    /// Closing the file would do it too, but not at once.
    ~LockedByte() { unlock(); }
    Q_DISABLE_COPY_MOVE(LockedByte)

    /// Like `flock`, it gives up a lock of the other kind first.
    Result<bool> tryLock(LockKind kind)
    {
        if (m_held == kind)
            return true;
        unlock();
        const DWORD flags =
            LOCKFILE_FAIL_IMMEDIATELY | (kind == LockKind::Exclusive ? LOCKFILE_EXCLUSIVE_LOCK : 0);
        if (m_file && LockFileEx(m_file.get(), flags, 0, 1, 0, &m_place)) {
            m_held = kind;
            return true;
        }
        const DWORD error = m_file ? GetLastError() : m_openError;
        if (error == ERROR_LOCK_VIOLATION || error == ERROR_SHARING_VIOLATION)
            return false;
        return Error{.cause = qt_error_string(static_cast<int>(error))};
    }

private:
    void unlock()
    {
        if (std::exchange(m_held, {}))
            UnlockFileEx(m_file.get(), 0, 1, 0, &m_place);
    }

    Handle m_file;
    DWORD m_openError = ERROR_SUCCESS;
    OVERLAPPED m_place{};
    std::optional<LockKind> m_held;
};

std::mutex bytesMutex;
/// By the number of their `Descriptor`.
std::map<int, LockedByte> lockedBytes;

} // namespace

Descriptor::~Descriptor()
{
    const std::scoped_lock guard(bytesMutex);
    lockedBytes.erase(m_number);
}

Descriptor openFolder(const QString &folder)
{
    const std::optional<FolderId> id = folderIdOf(folder);
    if (!id)
        return Descriptor(-1);
    const std::scoped_lock guard(bytesMutex);
    int number = 0;
    while (lockedBytes.contains(number))
        ++number;
    lockedBytes.try_emplace(number, *id);
    return Descriptor(number);
}

Result<bool> tryLock(const Descriptor &folder, LockKind kind)
{
    if (!folder.isOpen())
        return Error{.cause = qt_error_string(ERROR_ACCESS_DENIED)};
    const std::scoped_lock guard(bytesMutex);
    return lockedBytes.at(folder.number()).tryLock(kind);
}

} // namespace tw::sys
