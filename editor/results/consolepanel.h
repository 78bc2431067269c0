#pragma once

#include "editor/jobs/job.h"
#include "editor/workspace/workspace.h"

#include <QPlainTextEdit>

namespace tw {

/// What the real game prints, and what a game's script does: in play, and when it checks the level
/// that is being edited.
class ConsolePanel final : public QPlainTextEdit
{
    Q_OBJECT

public:
    explicit ConsolePanel(Workspace &workspace);

    void addLines(const QStringList &lines);

private:
    void followLevel();

    Workspace &m_workspace;
    Job m_job;
    std::optional<std::pair<Revision, const Game *>> m_checked;
};

} // namespace tw
