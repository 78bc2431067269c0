#pragma once

#include "io/platform/system.h"

#include <QFileSystemWatcher>
#include <QSet>
#include <QTimer>

namespace tw {

std::vector<sys::Stamp> stampsOf(const QStringList &paths);

/// Tells of changes at some paths. The system watches files and not their paths, so it stays with
/// a folder that is moved away; this goes over to whatever has taken its place.
class PathWatch final : public QObject
{
    Q_OBJECT

public:
    /// Programs write in several steps, so the files get that long to settle.
    explicit PathWatch(std::chrono::milliseconds settling);

    /// Files and folders, which need not exist. Call it again after each change.
    void setPaths(const QSet<QString> &paths);

    /// Acts as if one of them had changed.
    void lookSoon() { m_settling.start(); }

Q_SIGNALS:
    /// It waits for a dialog, a drag or a wait for work to end.
    void changed();

private:
    void poll();

    QFileSystemWatcher m_system;
    /// What lay at each path when it was last set.
    QHash<QString, std::uint64_t> m_inodes;
    /// The paths whose folder is not watched. Nothing tells when a folder above them is replaced.
    QStringList m_outermost;
    QTimer m_polling;
    QTimer m_settling;
};

} // namespace tw
