#pragma once

#include "editor/workspace/workspace.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace tw {

/// Follows changes that other programs make to the document's files. An unmodified document is read
/// again; for a modified one the user is asked.
class Watcher final : public QObject
{
    Q_OBJECT

public:
    Watcher(QWidget *window, Workspace &workspace);

private:
    void watch();
    void look();

    QWidget *m_window;
    Workspace &m_workspace;
    QFileSystemWatcher m_files;
    QTimer m_settling;
    /// The outside state that the user has already answered for.
    std::vector<sys::Stamp> m_answered;
};

} // namespace tw
