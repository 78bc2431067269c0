#pragma once

#include "editor/context/windowcontext.h"

/// The commands of the window, a menu to a file.
namespace tw {

/// The object name of the menu of what can be drawn over the level.
constexpr const char *overlaysMenu = "overlays";

void addFileCommands(const WindowContext &context);
void addEditCommands(const WindowContext &context);
void addToolCommands(const WindowContext &context);
void addLevelCommands(const WindowContext &context);
void addBankCommands(const WindowContext &context);
void addTestCommands(const WindowContext &context);
void addViewCommands(const WindowContext &context);
void addHelpCommands(const WindowContext &context);
/// A command that goes to `stage`, and from there back to the level.
void addStageCommand(const WindowContext &context, Menu menu, const CommandLabel &label,
                     Stage stage);

} // namespace tw
