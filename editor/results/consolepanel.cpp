#include "editor/results/consolepanel.h"

#include "model/base/tr.h"

namespace tw {

ConsolePanel::ConsolePanel(Workspace &workspace) : m_workspace(workspace)
{
    constexpr int mostLines = 2000;
    setAccessibleName(Tr::tr("Console"));
    setPlaceholderText(Tr::tr("What the game prints appears here."));
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setFrameShape(NoFrame);
    setMaximumBlockCount(mostLines);
    connect(&workspace, &Workspace::documentReplaced, this, &QPlainTextEdit::clear);
    connect(&workspace, &Workspace::gameChanged, this, &QPlainTextEdit::clear);
    followNowAndOn(workspace, this, [this] { followLevel(); });
}

void ConsolePanel::addLines(const QStringList &lines)
{
    if (!lines.isEmpty())
        appendPlainText(lines.join(u'\n'));
}

void ConsolePanel::followLevel()
{
    const Level *level = m_workspace.level();
    if (!level || !level->game->info().hasScript || m_job.isRunning())
        return;
    const std::pair present(m_workspace.levelRef()->revision(), level->game);
    if (std::exchange(m_checked, present) == present)
        return;
    m_job.start([copy = *level] { return copy.game->printedByCheck(copy); },
                [this](const QStringList &lines) {
                    addLines(lines);
                    followLevel();
                });
}

} // namespace tw
