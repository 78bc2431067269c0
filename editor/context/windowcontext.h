#pragma once

#include "editor/actions/actions.h"
#include "editor/canvas/canvas.h"
#include "editor/files/fileflow.h"
#include "editor/play/playtest.h"
#include "editor/workspace/checker.h"

namespace tw {

class GameProcess;

/// The parts of a window that commands work on. They all outlive the commands.
struct WindowContext
{
    QWidget *window;
    Workspace &workspace;
    Actions &actions;
    Canvas &canvas;
    Checker &checker;
    PlayTest &test;
    FileFlow &files;
    GameProcess &realGame;

    Condition hasLevel() const
    {
        return [this] { return workspace.canEditLevel(); };
    }
    Condition hasSelection() const
    {
        return [this] { return workspace.canEditLevel() && !workspace.selection().isEmpty(); };
    }
    Condition hasBank() const
    {
        return [this] { return workspace.canEditBank(); };
    }
    /// Also while it is played, or behind the welcome page.
    Condition isBankOpen() const
    {
        return [this] { return workspace.bank() != nullptr; };
    }
    void say(const QString &text) const { Q_EMIT workspace.message(text); }
};

} // namespace tw
