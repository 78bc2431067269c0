#pragma once

#include "model/result.h"

#include <QByteArray>

#include <functional>

/// The few system calls that a safe save needs and Qt does not offer, each with its result checked.
namespace tw::sys {

/// Closes a file descriptor, and with it any lock, when it goes.
class Descriptor
{
public:
    explicit Descriptor(int number) : m_number(number) {}
    ~Descriptor();
    Q_DISABLE_COPY_MOVE(Descriptor)

    int number() const { return m_number; }
    bool isOpen() const { return m_number >= 0; }

private:
    int m_number;
};

/// Enough about a file to tell that someone has changed or replaced it.
struct Stamp
{
    std::uint64_t inode = 0;
    std::int64_t size = -1;
    std::int64_t modified = 0; ///< Nanoseconds.

    friend bool operator==(const Stamp &, const Stamp &) = default;
};

Stamp stampOf(const QString &path);
/// True also for a link that leads nowhere.
bool exists(const QString &path);
/// Where a chain of symbolic links ends, whether or not a file is there.
QString linkTarget(const QString &path);
/// A file or folder that nobody may write counts as read-only for root too.
bool isWritable(const QString &path);

/// Makes a new file, with the permissions and owner of `model` if that exists. `beforeFlush` may
/// stop it between writing and flushing.
Status writeNewFile(const QString &path, const QByteArray &bytes, const QString &model,
                    const std::function<Status()> &beforeFlush = {});
Status flush(const QString &path);
Status rename(const QString &from, const QString &to);
/// Keeps the file at `path` under the name `copy` too; or, without hard links, only there.
Status keepAs(const QString &path, const QString &copy);
/// Waits until no other process is saving in `folder`, and keeps them out.
Descriptor lockFolder(const QString &folder);

} // namespace tw::sys
