#pragma once

#include "model/base/blob.h"

#include <QByteArray>
#include <QFile>
#include <QStringList>

#include <functional>
#include <memory>

/// The few system calls that a safe save needs and Qt does not offer, each with its result checked.
/// Most are implemented once in posix/ and once in windows/.
namespace tw::sys {

/// Enough about a file to tell that someone has changed or replaced it.
struct Stamp
{
    std::uint64_t inode = 0;
    std::int64_t size = -1;
    std::int64_t modified = 0; ///< Nanoseconds.
    /// When anything about it last changed. No program can set this, but permissions alter it too.
    std::int64_t touched = 0;

    bool hasSameSizeAndTime(const Stamp &other) const
    {
        return inode == other.inode && size == other.size && modified == other.modified;
    }

    friend bool operator==(const Stamp &, const Stamp &) = default;
};

Stamp stampOf(const QString &path);
/// True also for a link that leads nowhere.
bool exists(const QString &path);
/// Whether the folder has this very name, on a disk that ignores letter case too.
bool existsAsSpelt(const QString &path);
/// In no order, and with hidden ones.
QStringList namesIn(const QString &folder);
/// Whether this system can make a file at this relative path, and it would lie inside its folder.
bool allowsName(const QString &path);
/// Why what is at `path` cannot be read or entered. A path with nothing at it passes.
Status requireReadable(const QString &path);
/// Opens it without a buffer. On Windows it first waits a moment for whoever keeps readers out.
bool openToRead(QFile &file);
/// A symbolic link or a junction. A Windows shortcut is an ordinary file.
bool isLink(const QString &path);
/// Where a chain of symbolic links ends, whether or not a file is there.
QString linkTarget(const QString &path);
/// What a symbolic link says, which may be relative to its folder.
QString linkText(const QString &path);
Status makeLink(const QString &text, const QString &path);
/// To the system, `link/..` is the folder above the link's target, while `QDir::cleanPath` takes
/// it for the link's own. This gives a path on which both agree, which is most often `path` itself.
QString throughLinks(const QString &path);
/// A file or folder that nobody may write counts as read-only for root too.
bool isWritable(const QString &path);

/// Goes through the content piece by piece. A large file is then never held whole, nor written at
/// once, which network disks refuse.
Status forEachPart(const Blob &content, const std::function<Status(const QByteArray &)> &use);
/// Makes a new file, with the owner, permissions, ACL and other attributes of `model` if that
/// exists. `beforeFlush` may stop it between writing and flushing.
Status writeNewFile(const QString &path, const Blob &content, const QString &model,
                    const std::function<Status()> &beforeFlush = {});
Status flushFolder(const QString &path);
Status rename(const QString &from, const QString &to);
/// Keeps the file at `path` under the name `copy` too; or, without hard links, only there.
Status keepAs(const QString &path, const QString &copy);
/// Removes a file. False if there is none, or it cannot be removed.
bool remove(const QString &path);

/// Tells one folder from all others, by whatever path it is reached.
struct FolderId
{
    std::uint64_t device = 0;
    std::uint64_t inode = 0;

    friend auto operator<=>(const FolderId &, const FolderId &) = default;
};

std::optional<FolderId> folderIdOf(const QString &folder);

enum class LockKind : std::uint8_t { Shared, Exclusive };

/// Holds no lock at first, and gives up any when it goes. `Lock` is what saves use.
class FolderLock
{
public:
    explicit FolderLock(const QString &folder);
    ~FolderLock();
    Q_DISABLE_COPY_MOVE(FolderLock)

    /// Takes the lock or changes its kind, without waiting. False if another has one that
    /// conflicts.
    Result<bool> tryLock(LockKind kind);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace tw::sys
