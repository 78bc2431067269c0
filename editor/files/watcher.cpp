#include "editor/files/watcher.h"

#include "editor/files/exportflow.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/progress.h"
#include "model/tr.h"

#include <QApplication>

namespace tw {

Watcher::Watcher(QWidget *window, Workspace &workspace) : m_window(window), m_workspace(workspace)
{
    // Programs write in several steps, so the files get a moment to settle.
    m_settling.setSingleShot(true);
    m_settling.setInterval(250);
    connect(&m_settling, &QTimer::timeout, this, &Watcher::look);
    connect(&m_files, &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_files, &QFileSystemWatcher::directoryChanged, &m_settling,
            qOverload<>(&QTimer::start));
    connect(&workspace, &Workspace::documentReplaced, this, [this] {
        if (const QStringList watched = m_files.files() + m_files.directories(); !watched.isEmpty())
            m_files.removePaths(watched);
        if (m_workspace.document())
            connect(m_workspace.document(), &Document::filesChanged, &m_settling,
                    qOverload<>(&QTimer::start));
        m_settling.start();
    });
}

/// A file that is replaced by renaming drops out of the watch, so this runs after every change.
void Watcher::watch()
{
    const Store &store = m_workspace.document()->store();
    QSet<QString> paths;
    for (const auto &file : store.files()) {
        const QString path = joinPath(store.folder(), file.first);
        paths << path << folderOf(path) << store.folder();
    }
    for (const QString &watched : m_files.files() + m_files.directories())
        paths.remove(watched);
    paths.removeIf([](const QString &path) { return !sys::exists(path); });
    if (!paths.isEmpty())
        m_files.addPaths(paths.values());
}

void Watcher::look()
{
    Document *document = m_workspace.document();
    if (!document)
        return;
    const bool isBusy = QApplication::activeModalWidget() || QApplication::mouseButtons()
                        || m_workspace.isPlaying() || isWaitingForWork();
    if (isBusy) {
        m_settling.start();
        return;
    }
    watch();
    const QStringList changed = document->store().changedOutside();
    std::vector<sys::Stamp> stamps;
    std::ranges::transform(changed, std::back_inserter(stamps), sys::stampOf);
    if (std::exchange(m_answered, stamps) == stamps || changed.isEmpty())
        return;
    if (document->isModified()
        && ask(m_window,
               Tr::tr("Another program has changed these files, and you have unsaved edits."),
               shortList(changed),
               {{Tr::tr("&Keep My Edits"), QMessageBox::RejectRole},
                {Tr::tr("&Reload"), QMessageBox::DestructiveRole}})
               == 0) {
        return;
    }
    if (const Status read = document->reload()) {
        Q_EMIT m_workspace.message(Tr::tr("Reloaded, since another program changed it."));
    } else {
        // What is open is now the only good copy.
        document->undoStack().resetClean();
        Q_EMIT m_workspace.message(
            Tr::tr("It changed on the disk and cannot be read: %1").arg(read.error().text()));
    }
}

} // namespace tw
