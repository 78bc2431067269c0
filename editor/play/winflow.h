#pragma once

#include "editor/workspace/workspace.h"
#include "model/bot/bots.h"

/// Recording a machine's win for the level being edited. Each is one undo step, which the user has
/// asked for.
namespace tw {

/// Has the solver or a bot find a win. The wins that fail go, but only if one that passes is left.
void findAndRecordWin(QWidget *window, Workspace &workspace);
void recordBotsWin(QWidget *window, Workspace &workspace, const BotRun &run);

} // namespace tw
