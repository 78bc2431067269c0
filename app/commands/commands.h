#pragma once

#include "app/command.h"

/// The commands of the command line, a file to each.
namespace tw {

/// In the order of the help.
const std::vector<Command> &allCommands();
/// Null if there is no command of that name.
const Command *findCommand(const QString &name);

Command auditCommand();
Command bankCommand();
Command botCommand();
Command checkCommand();
Command convertCommand();
Command describeCommand();
Command diffCommand();
Command editCommand();
Command gamesCommand();
Command infoCommand();
Command installCommand();
Command mergeCommand();
Command newCommand();
Command noteCommand();
Command playCommand();
Command renderCommand();
Command schemeCommand();
Command solveCommand();
Command terrainsCommand();
Command testCommand();

} // namespace tw
