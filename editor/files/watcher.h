#pragma once

#include "editor/files/pathwatch.h"
#include "editor/workspace/workspace.h"

namespace tw {

/// Follows changes that other programs make to the document's files. What has no unsaved edits is
/// read again; for what has, the user is asked.
class Watcher final : public QObject
{
    Q_OBJECT

public:
    Watcher(QWidget *window, Workspace &workspace);

    /// A network disk does not tell of changes, so the window asks for this when it gets the focus.
    void lookSoon() { m_files.lookSoon(); }

private:
    void watch();
    void look();
    bool mayDropEdits(const QStringList &changed) const;
    /// Nothing if the user would rather not.
    std::optional<Status> reloadBank(BankDocument &bank, const QStringList &changed);
    void reload(const QStringList &changed);

    QWidget *m_window;
    Workspace &m_workspace;
    PathWatch m_files{std::chrono::milliseconds(250)};

    /// The outside state that the user has already answered for.
    std::vector<sys::Stamp> m_answered;
    /// The document counts as modified only because its files could not be read.
    bool m_isOnlyCopy = false;
};

} // namespace tw
