#include "app/commands/commands.h"

namespace tw {

const std::vector<Command> &allCommands()
{
    static const std::vector<Command> commands{
        infoCommand(),   checkCommand(),    convertCommand(), playCommand(),    solveCommand(),
        renderCommand(), newCommand(),      bankCommand(),    installCommand(), schemeCommand(),
        gamesCommand(),  describeCommand(), noteCommand(),    testCommand(),    botCommand(),
        auditCommand(),  diffCommand(),     mergeCommand(),   editCommand(),    terrainsCommand(),
    };
    return commands;
}

const Command *findCommand(const QString &name)
{
    const auto found = std::ranges::find(allCommands(), name, &Command::name);
    return found == allCommands().end() ? nullptr : &*found;
}

} // namespace tw
