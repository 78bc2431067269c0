#include "io/disk/lock.h"

#include "io/format/filesource.h"
#include "model/base/tr.h"

#include <QDir>
#include <QElapsedTimer>
#include <QRandomGenerator>
#include <QThread>
#include <QThreadStorage>

namespace tw {
namespace {

/// This thread's lock on one folder, and how many claims rest on it.
struct Holding
{
    explicit Holding(const QString &folder) : lock(folder) {}

    int &countOf(Access access) { return access == Access::Write ? writers : readers; }

    sys::FolderLock lock;
    int readers = 0;
    int writers = 0;
};

std::map<sys::FolderId, Holding> &holdings()
{
    // MinGW frees a thread_local before it runs its destructor.
    static QThreadStorage<std::map<sys::FolderId, Holding> *> all;
    if (!all.hasLocalData())
        all.setLocalData(new std::map<sys::FolderId, Holding>);
    return *all.localData();
}

/// The folder that `path` is, lies in, or will be made in.
QString nearestFolder(QString path)
{
    while (!path.isEmpty() && !sys::folderIdOf(path) && folderOf(path) != path)
        path = folderOf(path);
    return path;
}

using Wanted = std::map<sys::FolderId, Claim>;

void want(Wanted &wanted, QString folder, Access access)
{
    constexpr int foldersAbove = 3; // from a level's own folder to its game's
    for (int i = 0; i <= foldersAbove; ++i, folder = joinPath(folder, "..")) {
        const std::optional<sys::FolderId> id = sys::folderIdOf(folder);
        if (id && i == 0 && access == Access::Write)
            wanted[*id] = {folder, access};
        else if (id)
            wanted.try_emplace(*id, Claim{folder});
    }
}

Wanted foldersFor(const std::vector<Claim> &claims)
{
    Wanted wanted;
    for (const auto &[path, access] : claims) {
        want(wanted, nearestFolder(path), access);
        if (sys::isLink(path))
            want(wanted, nearestFolder(sys::linkTarget(path)), access);
    }
    return wanted;
}

QString shownFolder(const QString &folder)
{
    return QDir::cleanPath(folder.isEmpty() ? QString(".") : folder);
}

} // namespace

Result<Lock> Lock::take(const std::vector<Claim> &claims, const StepGate &gate,
                        std::chrono::milliseconds patience)
{
    constexpr qint64 unnoticedMilliseconds = 1000;
    QElapsedTimer waited;
    waited.start();
    for (bool hasSaidSo = false;;) {
        Lock lock;
        const Result<std::optional<QString>> busy = lock.addAll(claims);
        if (!busy)
            return busy.error();
        if (!*busy)
            return lock;
        // Holding none while waiting for one means that two programs never wait for each other.
        lock.release();
        if (waited.hasExpired(patience.count()) || (gate && !gate())) {
            return Error{
                .file = **busy,
                .cause = Tr::tr(
                    "Another program has locked this folder. Try again when it has finished.")};
        }
        if (waited.hasExpired(unnoticedMilliseconds) && !std::exchange(hasSaidSo, true))
            qInfo("%s",
                  qUtf8Printable(
                      Tr::tr("Waiting for another program, which has locked %1.").arg(**busy)));
        QThread::msleep(QRandomGenerator::system()->bounded(2, 20));
    }
}

Result<std::optional<QString>> Lock::addAll(const std::vector<Claim> &claims)
{
    for (const auto &[id, claim] : foldersFor(claims)) {
        Holding &holding = holdings().try_emplace(id, claim.path).first->second;
        ++holding.countOf(claim.access);
        m_held.emplace_back(id, claim.access);
        const Result<bool> locked = holding.lock.tryLock(
            holding.writers > 0 ? sys::LockKind::Exclusive : sys::LockKind::Shared);
        if (locked && !*locked)
            return std::optional(shownFolder(claim.path));
        // Where no lock can be had nobody saves, so reading is safe.
        if (!locked && claim.access == Access::Write)
            return Error{
                .file = shownFolder(claim.path),
                .cause =
                    Tr::tr("The folder cannot be locked, so it is not safe to write there: %1.")
                        .arg(locked.error().cause)};
    }
    return std::optional<QString>();
}

void Lock::release()
{
    for (const auto &[id, access] : std::exchange(m_held, {})) {
        Holding &holding = holdings().at(id);
        --holding.countOf(access);
        if (holding.readers + holding.writers == 0)
            holdings().erase(id);
        else if (holding.writers == 0)
            std::ignore = holding.lock.tryLock(sys::LockKind::Shared);
    }
}

} // namespace tw
