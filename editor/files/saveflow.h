#pragma once

#include "editor/workspace/workspace.h"

namespace tw {

/// Saving as a user meets it, with every question that keeps work from being lost. Those that
/// return a bool say whether they went through.
class SaveFlow
{
public:
    SaveFlow(QWidget *window, Workspace &workspace) : m_window(window), m_workspace(workspace) {}

    bool save() const;
    bool saveAs() const;
    /// The bank without the files that can no longer be read. Nothing unless the user goes on so.
    std::optional<Bank> readableOf(const Bank &bank) const;
    /// Asks what to do with unsaved changes, if there are any.
    bool mayDropDocument() const;

private:
    bool saveSchemeAs() const;
    bool settleGap() const;
    bool settleLostFiles() const;
    bool settleDamagedNotes() const;
    bool mayOverwrite(const QStringList &conflicts) const;
    /// Where the document's own files cannot take it, says why, and that is false.
    bool canSaveInPlace() const;
    /// The files that can no longer be read. Nothing unless the user goes on without them.
    std::optional<QStringList> agreedLostFiles(const Bank &bank) const;
    bool noteSaved(const Status &status) const;

    QWidget *m_window;
    Workspace &m_workspace;
};

} // namespace tw
