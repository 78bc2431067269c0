#pragma once

#include "editor/canvas/canvas.h"
#include "editor/commands/actions.h"
#include "editor/files/fileflow.h"
#include "editor/play/playtest.h"
#include "editor/workspace/checker.h"

/// The commands of the window, a menu to a file.
namespace tw {

/// The parts of a window that commands work on. They all outlive the commands.
struct Parts
{
    QWidget *window;
    Workspace &workspace;
    Actions &actions;
    Canvas &canvas;
    Checker &checker;
    PlayTest &test;
    FileFlow &files;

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
    void say(const QString &text) const { Q_EMIT workspace.message(text); }
};

void addFileCommands(const Parts &parts);
void addEditCommands(const Parts &parts);
void addToolCommands(const Parts &parts);
void addLevelCommands(const Parts &parts);
void addBankCommands(const Parts &parts);
void addTestCommands(const Parts &parts);
void addViewCommands(const Parts &parts);
void addHelpCommands(const Parts &parts);
/// Puts the panels' own buttons in the menus too. Each is found by its object name.
void addPanelCommands(const Parts &parts, const QWidget &properties, const QWidget &entities,
                      const QWidget &stamps);

} // namespace tw
