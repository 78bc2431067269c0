#include "editor/play/winflow.h"

#include "editor/widgets/controls.h"
#include "editor/widgets/progress.h"
#include "model/base/tr.h"
#include "model/bot/wins.h"

namespace tw {
namespace {

/// `change` works on a copy of the level with all its wins, on another thread.
void changeWins(QWidget *window, Workspace &workspace,
                const std::function<void(Level &, const std::stop_token &)> &change)
{
    Level level = *workspace.level();
    level.notes = workspace.bank()->withWins(*workspace.levelRef()).notes();
    const std::optional<std::vector<RecordedWin>> wins = runWithProgress(
        window, Tr::tr("Looking for a win…"), [level, change](const std::stop_token &stop) {
            Level changed = level;
            change(changed, stop);
            return changed.notes.wins;
        });
    if (!wins)
        return;
    if (wins->empty()) {
        showNote(window, Tr::tr("No win was found to record."),
                 Tr::tr("If you win the level in play-test, that is recorded."));
        return;
    }
    if (*wins != level.notes.wins)
        workspace.bank()->editWins(Tr::tr("Record a Win"), *wins);
    Q_EMIT workspace.message(Tr::tr("The level has a recorded win that works."));
}

} // namespace

void findAndRecordWin(QWidget *window, Workspace &workspace)
{
    changeWins(window, workspace, [](Level &level, const std::stop_token &stop) {
        dropFailingWins(level);
        if (const std::optional<RecordedWin> win = findWin(level, stop))
            keepWin(level.notes, *win);
    });
}

void recordBotsWin(QWidget *window, Workspace &workspace, const BotRun &run)
{
    changeWins(window, workspace, [run](Level &level, const std::stop_token &) {
        if (const std::optional<RecordedWin> win =
                recordWin(level, Winner::Bot, {run.seed}, run.moves))
            keepWin(level.notes, *win);
    });
}

} // namespace tw
