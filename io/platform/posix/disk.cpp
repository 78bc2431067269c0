#include "io/platform/system.h"
#include "model/base/blob.h"
#include "model/base/tr.h"

#include <cerrno>
#include <cstdio>
#include <filesystem>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#ifdef __APPLE__
#include <copyfile.h>
#endif

namespace tw::sys {

/// Closes a file descriptor, and with it any lock, when it goes.
class Descriptor
{
public:
    explicit Descriptor(int number) : m_number(number) {}
    ~Descriptor()
    {
        if (isOpen())
            ::close(m_number);
    }
    Q_DISABLE_COPY_MOVE(Descriptor)

    int number() const { return m_number; }
    bool isOpen() const { return m_number >= 0; }

private:
    int m_number;
};

namespace {

QByteArray native(const QString &path)
{
    return path.isEmpty() ? "." : QFile::encodeName(path);
}

std::optional<struct stat> statusOf(const QString &path)
{
    struct stat status = {};
    return ::stat(native(path), &status) == 0 ? std::optional(status) : std::nullopt;
}

Error lastError(const QString &path)
{
    const int number = errno;
    return {.file = path,
            .cause = Tr::tr("It cannot be written: %1.").arg(qt_error_string(number))};
}

std::int64_t nanosecondsOf(timespec time)
{
    return time.tv_sec * 1'000'000'000 + time.tv_nsec;
}

#ifdef __APPLE__

Stamp stampFrom(const struct stat &status)
{
    return {status.st_ino, status.st_size, nanosecondsOf(status.st_mtimespec),
            nanosecondsOf(status.st_ctimespec)};
}

/// Here `fsync` stops at the drive's cache. It is all that some network disks offer.
bool reachesDisk(const Descriptor &file)
{
    return ::fcntl(file.number(), F_FULLFSYNC) == 0 || ::fsync(file.number()) == 0;
}

void copyAttributes(const QString &model, const Descriptor &file)
{
    const Descriptor source(::open(native(model), O_RDONLY | O_CLOEXEC));
    if (source.isOpen())
        ::fcopyfile(source.number(), file.number(), nullptr, COPYFILE_ACL | COPYFILE_XATTR);
}

#else

Stamp stampFrom(const struct stat &status)
{
    return {status.st_ino, status.st_size, nanosecondsOf(status.st_mtim),
            nanosecondsOf(status.st_ctim)};
}

bool reachesDisk(const Descriptor &file)
{
    return ::fsync(file.number()) == 0;
}

/// An ACL is one of these. Some need root and some disks have none, and neither stops a save.
void copyAttributes(const QString &model, const Descriptor &file)
{
    constexpr qsizetype largest = 65536; // Linux allows no more, for a list or for a value
    // The folder's default ACL has given the new file one that the model may not have.
    ::fremovexattr(file.number(), "system.posix_acl_access");
    QByteArray names(largest, Qt::Uninitialized);
    names.truncate(std::max<ssize_t>(0, ::listxattr(native(model), names.data(), largest)));
    QByteArray value(largest, Qt::Uninitialized);
    for (const QByteArray &name : names.split('\0')) {
        if (const ssize_t size =
                name.isEmpty() ? -1 : ::getxattr(native(model), name, value.data(), largest);
            size >= 0)
            ::fsetxattr(file.number(), name, value.constData(), size, 0);
    }
}

#endif

} // namespace

Stamp stampOf(const QString &path)
{
    const auto status = statusOf(path);
    return status ? stampFrom(*status) : Stamp();
}

bool exists(const QString &path)
{
    struct stat status = {};
    return ::lstat(native(path), &status) == 0;
}

QStringList namesIn(const QString &folder)
{
    // QDir leaves out names that are not UTF-8.
    namespace fs = std::filesystem;
    QStringList names;
    std::error_code failure;
    for (fs::directory_iterator entry(native(folder).constData(), failure);
         !failure && entry != fs::directory_iterator(); entry.increment(failure))
        names.append(QFile::decodeName(entry->path().filename().c_str()));
    return names;
}

bool allowsName(const QString &path)
{
    return std::ranges::all_of(path.split(u'/'), isOrdinaryName);
}

Status requireReadable(const QString &path)
{
    const auto status = statusOf(path);
    if (status && ::access(native(path), S_ISDIR(status->st_mode) ? R_OK | X_OK : R_OK) == 0)
        return Done{};
    const int number = errno;
    if (number != ENOENT && number != ENOTDIR)
        return Error{.file = path,
                     .cause = Tr::tr("It cannot be read: %1.").arg(qt_error_string(number))};
    if (exists(path))
        return Error{.file = path, .cause = Tr::tr("It is a link to something that is not there.")};
    // Qt has put this mark in the place of each byte that is not UTF-8.
    if (path.contains(QChar::ReplacementCharacter))
        return Error{.file = path,
                     .cause =
                         Tr::tr("The name is not UTF-8, so Tilewright cannot open it. Rename it.")};
    return Done{};
}

bool openToRead(QFile &file)
{
    return file.open(QIODevice::ReadOnly | QIODevice::Unbuffered);
}

QString linkText(const QString &path)
{
    std::error_code failure;
    return QFile::decodeName(
        std::filesystem::read_symlink(native(path).constData(), failure).c_str());
}

Status makeLink(const QString &text, const QString &path)
{
    if (::symlink(native(text), native(path)) != 0)
        return lastError(path);
    return Done{};
}

bool isWritable(const QString &path)
{
    const auto status = statusOf(path);
    return status && (status->st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) != 0
           && ::access(native(path), W_OK) == 0;
}

Status writeNewFile(const QString &path, const Blob &content, const QString &model,
                    const std::function<Status()> &beforeFlush)
{
    const Descriptor file(::open(native(path), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    if (!file.isOpen())
        return lastError(path);
    if (const auto status = model.isEmpty() ? std::nullopt : statusOf(model)) {
        // Only root may give a file away, and some disks have no permissions: neither stops a save.
        std::ignore = ::fchown(file.number(), status->st_uid, status->st_gid);
        copyAttributes(model, file);
        std::ignore = ::fchmod(file.number(), status->st_mode & 07777U);
    }
    const auto write = [&](const QByteArray &bytes) -> Status {
        for (qsizetype done = 0; done < bytes.size();) {
            const ssize_t count =
                ::write(file.number(), bytes.constData() + done, bytes.size() - done);
            if (count < 0 && errno != EINTR)
                return lastError(path);
            done += std::max<ssize_t>(count, 0);
        }
        return Done{};
    };
    if (const Status written = forEachPart(content, write); !written)
        return written;
    if (const Status allowed = beforeFlush ? beforeFlush() : Done{}; !allowed)
        return allowed;
    if (!reachesDisk(file))
        return lastError(path);
    return Done{};
}

Status flushFolder(const QString &path)
{
    const Descriptor file(::open(native(path), O_RDONLY | O_CLOEXEC));
    // EINVAL: this file system cannot flush folders.
    if (!file.isOpen() || (!reachesDisk(file) && errno != EINVAL))
        return lastError(path);
    return Done{};
}

Status rename(const QString &from, const QString &to)
{
    if (std::rename(native(from), native(to)) != 0)
        return lastError(to);
    return Done{};
}

Status keepAs(const QString &path, const QString &copy)
{
    if (::linkat(AT_FDCWD, native(path), AT_FDCWD, native(copy), 0) == 0)
        return Done{};
    return rename(path, copy);
}

bool remove(const QString &path)
{
    return ::unlink(native(path)) == 0;
}

std::optional<FolderId> folderIdOf(const QString &folder)
{
    const auto status = statusOf(folder);
    if (!status || !S_ISDIR(status->st_mode))
        return {};
    return FolderId{static_cast<std::uint64_t>(status->st_dev), status->st_ino};
}

struct FolderLock::State : Descriptor
{
    using Descriptor::Descriptor;
};

FolderLock::FolderLock(const QString &folder)
    : m_state(std::make_unique<State>(::open(native(folder), O_RDONLY | O_DIRECTORY | O_CLOEXEC)))
{}

FolderLock::~FolderLock() = default;

Result<bool> FolderLock::tryLock(LockKind kind)
{
    if (::flock(m_state->number(), (kind == LockKind::Shared ? LOCK_SH : LOCK_EX) | LOCK_NB) == 0)
        return true;
    if (errno == EWOULDBLOCK || errno == EINTR)
        return false;
    return Error{.cause = qt_error_string(m_state->isOpen() ? errno : EACCES)};
}

} // namespace tw::sys
