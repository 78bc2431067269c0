#include "io/disk/system.h"

#include "model/limits.h"
#include "model/tr.h"

#include <QFileInfo>

#include <cerrno>
#include <cstdio>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace tw::sys {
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

} // namespace

Descriptor::~Descriptor()
{
    if (isOpen())
        ::close(m_number);
}

Stamp stampOf(const QString &path)
{
    const auto status = statusOf(path);
    if (!status)
        return {};
    return {status->st_ino, status->st_size,
            status->st_mtim.tv_sec * 1'000'000'000 + status->st_mtim.tv_nsec};
}

bool exists(const QString &path)
{
    struct stat status = {};
    return ::lstat(native(path), &status) == 0;
}

QString linkTarget(const QString &path)
{
    QString target = path;
    for (int hops = 0; hops < limits::nesting && QFileInfo(target).isSymLink(); ++hops) {
        // A relative link counts from where its folder really is, which may be through a link too.
        const QFileInfo link(target);
        const QString folder = QFileInfo(link.path()).canonicalFilePath();
        target = QFileInfo(joinPath(folder, link.fileName())).symLinkTarget();
    }
    return target;
}

bool isWritable(const QString &path)
{
    const auto status = statusOf(path);
    return status && (status->st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) != 0
           && ::access(native(path), W_OK) == 0;
}

Status writeNewFile(const QString &path, const QByteArray &bytes, const QString &model,
                    const std::function<Status()> &beforeFlush)
{
    const Descriptor file(::open(native(path), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    if (!file.isOpen())
        return lastError(path);
    if (const auto status = model.isEmpty() ? std::nullopt : statusOf(model)) {
        // Only root may give a file away, and some disks have no permissions: neither stops a save.
        std::ignore = ::fchown(file.number(), status->st_uid, status->st_gid);
        std::ignore = ::fchmod(file.number(), status->st_mode & 07777U);
    }
    for (qsizetype done = 0; done < bytes.size();) {
        const ssize_t count = ::write(file.number(), bytes.constData() + done, bytes.size() - done);
        if (count < 0 && errno != EINTR)
            return lastError(path);
        done += std::max<ssize_t>(count, 0);
    }
    if (const Status allowed = beforeFlush ? beforeFlush() : Done{}; !allowed)
        return allowed;
    if (::fsync(file.number()) != 0)
        return lastError(path);
    return Done{};
}

Status flush(const QString &path)
{
    const Descriptor file(::open(native(path), O_RDONLY | O_CLOEXEC));
    // EINVAL: this file system cannot flush folders.
    if (!file.isOpen() || (::fsync(file.number()) != 0 && errno != EINVAL))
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
    if (::link(native(path), native(copy)) == 0)
        return Done{};
    return rename(path, copy);
}

Descriptor lockFolder(const QString &folder)
{
    const int number = ::open(native(folder), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    while (number >= 0 && ::flock(number, LOCK_EX) != 0 && errno == EINTR) {
    }
    return Descriptor(number);
}

} // namespace tw::sys
