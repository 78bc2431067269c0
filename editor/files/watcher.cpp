#include "editor/files/watcher.h"

#include "editor/files/exportflow.h"
#include "editor/files/fileprogress.h"
#include "editor/widgets/controls.h"
#include "model/base/tr.h"

namespace tw {

Watcher::Watcher(QWidget *window, Workspace &workspace) : m_window(window), m_workspace(workspace)
{
    connect(&m_files, &PathWatch::changed, this, &Watcher::look);
    connect(&workspace, &Workspace::documentReplaced, this, [this] {
        m_files.setPaths({});
        m_answered.clear();
        if (m_workspace.document())
            connect(m_workspace.document(), &Document::filesChanged, this, &Watcher::lookSoon);
        lookSoon();
    });
    connect(&workspace, &Workspace::edited, this, [this] { m_isOnlyCopy = false; });
}

/// A file that is replaced by renaming drops out of the watch, so this runs after every change.
void Watcher::watch()
{
    const Store &store = m_workspace.document()->store();
    const QString folder = store.folder().isEmpty() ? "." : store.folder();
    QSet<QString> paths;
    for (const auto &file : store.files()) {
        for (QString path = file.first; path != folderOf(path); path = folderOf(path))
            paths << joinPath(folder, path);
        paths << folder;
    }
    m_files.setPaths(paths);
}

void Watcher::look()
{
    Document *document = m_workspace.document();
    if (!document)
        return;
    if (m_workspace.isPlaying()) {
        lookSoon();
        return;
    }
    watch();
    const QStringList changed = document->store().changedOutside();
    if (const std::vector<sys::Stamp> stamps = stampsOf(changed);
        std::exchange(m_answered, stamps) == stamps)
        return;
    if (changed.isEmpty() && std::exchange(m_isOnlyCopy, false))
        document->undoStack().setClean();
    else if (!changed.isEmpty())
        reload(changed);
}

bool Watcher::mayDropEdits(const QStringList &changed) const
{
    return ask(m_window,
               Tr::tr("Another program has changed these files, and you have unsaved edits."),
               shortList(changed),
               {{Tr::tr("&Keep My Edits"), QMessageBox::RejectRole},
                {Tr::tr("&Reload"), QMessageBox::DestructiveRole}})
           == 1;
}

std::optional<Status> Watcher::reloadBank(BankDocument &bank, const QStringList &changed)
{
    std::optional<Result<Opened>> opened =
        openWithProgress(m_window, bank.address(), bank.focus().slot);
    if (!opened)
        return {};
    if (!*opened || !bank.clashesWith(**opened) || mayDropEdits(changed))
        return bank.reload(std::move(*opened), OwnEdits::Keep);
    std::ignore = bank.reload(std::move(*opened), OwnEdits::Prefer);
    // Of the files that were asked about, the disputed ones still differ.
    QStringList disputed = bank.store().changedOutside();
    disputed.removeIf([&](const QString &path) { return !changed.contains(path); });
    if (disputed != changed)
        m_answered = stampsOf(disputed);
    return {};
}

void Watcher::reload(const QStringList &changed)
{
    Document &document = *m_workspace.document();
    std::optional<Status> read;
    if (BankDocument *bank = m_workspace.bank())
        read = reloadBank(*bank, changed);
    else if (!document.isModified() || m_isOnlyCopy || mayDropEdits(changed))
        read = document.reload();
    if (!read)
        return;
    if (*read) {
        Q_EMIT m_workspace.message(Tr::tr("Reloaded, since another program changed it."));
        return;
    }
    m_isOnlyCopy = m_isOnlyCopy || !document.isModified();
    document.undoStack().resetClean();
    Q_EMIT m_workspace.message(
        Tr::tr("It changed on the disk and cannot be read: %1").arg(read->error().text()));
}

} // namespace tw
