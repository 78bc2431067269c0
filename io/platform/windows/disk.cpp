#include "io/platform/system.h"
#include "io/platform/windows/handle.h"
#include "model/base/blob.h"
#include "model/base/tr.h"

#include <QDeadlineTimer>
#include <QThread>

#include <aclapi.h>

namespace tw::sys {
namespace {

/// How long to wait for a file that another program has open.
constexpr std::chrono::seconds patience{2};

/// Windows ends its messages with a full stop, and so do the sentences that quote them.
QString reasonOf(DWORD error)
{
    const QString text = qt_error_string(static_cast<int>(error)).trimmed();
    return text.endsWith(u'.') ? text.chopped(1) : text;
}

Error unwritable(const QString &path, DWORD error)
{
    if (error == ERROR_SHARING_VIOLATION)
        return {.file = path,
                .cause = Tr::tr("Another program has it open. Close it there and try again.")};
    return {.file = path, .cause = Tr::tr("It cannot be written: %1.").arg(reasonOf(error))};
}

DWORD attributesOf(const QString &path)
{
    return GetFileAttributesW(widePath(path).c_str());
}

/// Virus scanners and the search index open every new file for a moment, and meanwhile it cannot
/// be moved or removed. So `attempt` is repeated. Gives its last error, or ERROR_SUCCESS.
DWORD patiently(const std::function<BOOL()> &attempt)
{
    const QDeadlineTimer deadline(patience);
    while (!attempt()) {
        const DWORD error = GetLastError();
        const bool mayPass = error == ERROR_SHARING_VIOLATION || error == ERROR_LOCK_VIOLATION
                             || error == ERROR_ACCESS_DENIED;
        if (!mayPass || deadline.hasExpired())
            return error;
        QThread::msleep(10);
    }
    return ERROR_SUCCESS;
}

/// Some disks have no access lists, and that does not stop a save.
void copyAccessList(const QString &model, const QString &path)
{
    PACL list = nullptr;
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    if (GetNamedSecurityInfoW(widePath(model).c_str(), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION,
                              nullptr, nullptr, &list, nullptr, &descriptor)
        != ERROR_SUCCESS)
        return;
    SECURITY_DESCRIPTOR_CONTROL control = 0;
    DWORD revision = 0;
    GetSecurityDescriptorControl(descriptor, &control, &revision);
    const SECURITY_INFORMATION inheritance = (control & SE_DACL_PROTECTED) != 0
                                                 ? PROTECTED_DACL_SECURITY_INFORMATION
                                                 : UNPROTECTED_DACL_SECURITY_INFORMATION;
    SetNamedSecurityInfoW(widePath(path).data(), SE_FILE_OBJECT,
                          DACL_SECURITY_INFORMATION | inheritance, nullptr, nullptr, list, nullptr);
    LocalFree(descriptor);
}

void copyAttributes(const QString &model, const QString &path)
{
    const DWORD attributes = attributesOf(model);
    if (attributes == INVALID_FILE_ATTRIBUTES)
        return;
    constexpr DWORD kept =
        FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_SYSTEM | FILE_ATTRIBUTE_NOT_CONTENT_INDEXED;
    SetFileAttributesW(widePath(path).c_str(), (attributes & kept) | FILE_ATTRIBUTE_ARCHIVE);
    copyAccessList(model, path);
}

/// Windows counts tenths of a microsecond from 1601.
std::int64_t nanosecondsOf(LARGE_INTEGER time)
{
    constexpr std::int64_t until1970 = 116'444'736'000'000'000;
    return std::max<std::int64_t>(time.QuadPart - until1970, 0) * 100;
}

std::uint64_t joined(DWORD high, DWORD low)
{
    return std::uint64_t{high} << 32U | low;
}

} // namespace

Stamp stampOf(const QString &path)
{
    const Handle file = openHandle(path, FILE_READ_ATTRIBUTES);
    BY_HANDLE_FILE_INFORMATION about{};
    FILE_BASIC_INFO times{};
    if (!file || !GetFileInformationByHandle(file.get(), &about)
        || !GetFileInformationByHandleEx(file.get(), FileBasicInfo, &times, sizeof times))
        return {};
    return {joined(about.nFileIndexHigh, about.nFileIndexLow),
            static_cast<std::int64_t>(joined(about.nFileSizeHigh, about.nFileSizeLow)),
            nanosecondsOf(times.LastWriteTime), nanosecondsOf(times.ChangeTime)};
}

std::optional<FolderId> folderIdOf(const QString &folder)
{
    const Handle handle = openHandle(folder, FILE_READ_ATTRIBUTES);
    BY_HANDLE_FILE_INFORMATION about{};
    if (!handle || !GetFileInformationByHandle(handle.get(), &about)
        || (about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) == 0)
        return {};
    return FolderId{about.dwVolumeSerialNumber, joined(about.nFileIndexHigh, about.nFileIndexLow)};
}

bool exists(const QString &path)
{
    // The top of a network share has no attributes to ask for.
    return attributesOf(path) != INVALID_FILE_ATTRIBUTES || folderIdOf(path);
}

QStringList namesIn(const QString &folder)
{
    return QDir(folder).entryList(
        QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot, QDir::NoSort);
}

bool allowsName(const QString &path)
{
    return suitsWindows(path);
}

Status requireReadable(const QString &path)
{
    if (!exists(path) || openHandle(path, GENERIC_READ))
        return Done{};
    const DWORD error = GetLastError();
    if (error == ERROR_SHARING_VIOLATION)
        return Done{}; // `openToRead` waits for it
    if (error == ERROR_FILE_NOT_FOUND || error == ERROR_PATH_NOT_FOUND)
        return Error{.file = path, .cause = Tr::tr("It is a link to something that is not there.")};
    return Error{.file = path, .cause = Tr::tr("It cannot be read: %1.").arg(reasonOf(error))};
}

bool openToRead(QFile &file)
{
    // Qt does not tell why it failed, so the file is asked for once more in the way that Qt does.
    const auto mayPass = [&] {
        return openHandle(file.fileName(), GENERIC_READ, OPEN_EXISTING,
                          FILE_SHARE_READ | FILE_SHARE_WRITE)
               || GetLastError() == ERROR_SHARING_VIOLATION;
    };
    for (const QDeadlineTimer deadline(patience);
         !file.open(QIODevice::ReadOnly | QIODevice::Unbuffered); QThread::msleep(10)) {
        if (deadline.hasExpired() || !mayPass())
            return false;
    }
    return true;
}

QString linkText(const QString &path)
{
    // Qt makes it absolute, so a link that moves keeps leading to the same place.
    const QFileInfo link(path);
    return link.isJunction() ? link.junctionTarget() : link.symLinkTarget();
}

Status makeLink(const QString &text, const QString &path)
{
    constexpr DWORD inDeveloperMode = 2; // SYMBOLIC_LINK_FLAG_ALLOW_UNPRIVILEGED_CREATE
    const DWORD kind = folderIdOf(text) ? SYMBOLIC_LINK_FLAG_DIRECTORY : 0;
    if (!CreateSymbolicLinkW(widePath(path).c_str(),
                             QDir::toNativeSeparators(text).toStdWString().c_str(),
                             kind | inDeveloperMode))
        return unwritable(path, GetLastError());
    return Done{};
}

bool isWritable(const QString &path)
{
    // This goes by the read-only mark for a file, but not for a folder, where Explorer uses it for
    // something else. A file that is only in use gets a better message when it is moved.
    const DWORD attributes = attributesOf(path);
    if ((attributes & FILE_ATTRIBUTE_DIRECTORY) == 0 && (attributes & FILE_ATTRIBUTE_READONLY) != 0)
        return false;
    // On a folder, this is the right to add files. The root of C: only lets users add folders.
    const auto allows = [&](DWORD access) {
        return openHandle(path, access) || GetLastError() == ERROR_SHARING_VIOLATION;
    };
    return allows(FILE_WRITE_DATA)
           || ((attributes & FILE_ATTRIBUTE_DIRECTORY) != 0 && allows(FILE_ADD_SUBDIRECTORY));
}

Status writeNewFile(const QString &path, const Blob &content, const QString &model,
                    const std::function<Status()> &beforeFlush)
{
    const Handle file = openHandle(path, GENERIC_WRITE, CREATE_NEW);
    if (!file)
        return unwritable(path, GetLastError());
    if (!model.isEmpty())
        copyAttributes(model, path);
    const auto write = [&](const QByteArray &bytes) -> Status {
        for (qsizetype done = 0; done < bytes.size();) {
            const auto length = static_cast<DWORD>(bytes.size() - done);
            DWORD count = 0;
            if (!WriteFile(file.get(), bytes.constData() + done, length, &count, nullptr))
                return unwritable(path, GetLastError());
            done += count;
        }
        return Done{};
    };
    if (const Status written = forEachPart(content, write); !written)
        return written;
    if (const Status allowed = beforeFlush ? beforeFlush() : Done{}; !allowed)
        return allowed;
    if (!FlushFileBuffers(file.get()))
        return unwritable(path, GetLastError());
    return Done{};
}

Status flushFolder(const QString &)
{
    // Windows has no documented way to flush a folder, so `rename` writes through instead.
    return Done{};
}

Status rename(const QString &from, const QString &to)
{
    const std::wstring source = widePath(from);
    const std::wstring target = widePath(to);
    const DWORD error = patiently([&] {
        return MoveFileExW(source.c_str(), target.c_str(),
                           MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
    });
    return error == ERROR_SUCCESS ? Status(Done{}) : unwritable(to, error);
}

Status keepAs(const QString &path, const QString &copy)
{
    // A file that is open cannot be replaced, but it can often be moved aside.
    const bool isUnused = openHandle(path, GENERIC_READ | DELETE, OPEN_EXISTING, 0) != nullptr;
    if (isUnused && !isLink(path)
        && CreateHardLinkW(widePath(copy).c_str(), widePath(path).c_str(), nullptr))
        return Done{};
    return rename(path, copy);
}

bool remove(const QString &path)
{
    const std::wstring wide = widePath(path);
    return patiently([&] { return DeleteFileW(wide.c_str()); }) == ERROR_SUCCESS;
}

} // namespace tw::sys
