#include "editor/files/pathwatch.h"

#include "editor/jobs/job.h"
#include "io/format/filesource.h"

#include <QApplication>

namespace tw {

std::vector<sys::Stamp> stampsOf(const QStringList &paths)
{
    std::vector<sys::Stamp> stamps;
    std::ranges::transform(paths, std::back_inserter(stamps), sys::stampOf);
    return stamps;
}

PathWatch::PathWatch(std::chrono::milliseconds settling)
{
    m_settling.setSingleShot(true);
    m_settling.setInterval(settling);
    connect(&m_settling, &QTimer::timeout, this, [this] {
        if (QApplication::activeModalWidget() || QApplication::mouseButtons() || isWaitingForWork())
            lookSoon();
        else
            Q_EMIT changed();
    });
    m_polling.setInterval(500);
    connect(&m_polling, &QTimer::timeout, this, &PathWatch::poll);
    connect(&m_system, &QFileSystemWatcher::fileChanged, this, &PathWatch::lookSoon);
    connect(&m_system, &QFileSystemWatcher::directoryChanged, this, &PathWatch::lookSoon);
}

void PathWatch::setPaths(const QSet<QString> &paths)
{
    QHash<QString, std::uint64_t> inodes;
    m_outermost.clear();
    for (const QString &path : paths) {
        inodes[path] = sys::stampOf(path).inode;
        if (const QString folder = folderOf(path); folder == path || !paths.contains(folder))
            m_outermost.append(path);
    }
    QSet<QString> unwatched = paths;
    QStringList stale;
    for (const QString &path : m_system.files() + m_system.directories()) {
        if (paths.contains(path) && inodes[path] == m_inodes.value(path))
            unwatched.remove(path);
        else
            stale.append(path);
    }
    m_inodes = std::move(inodes);
    unwatched.removeIf([](const QString &path) { return path.isEmpty() || !sys::exists(path); });
    if (!stale.isEmpty())
        m_system.removePaths(stale);
    if (!unwatched.isEmpty())
        m_system.addPaths(unwatched.values());
    if (m_outermost.isEmpty())
        m_polling.stop();
    else
        m_polling.start();
}

void PathWatch::poll()
{
    if (std::ranges::any_of(m_outermost, [this](const QString &path) {
            return sys::stampOf(path).inode != m_inodes.value(path);
        }))
        lookSoon();
}

} // namespace tw
