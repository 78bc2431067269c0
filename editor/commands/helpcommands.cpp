#include "editor/commands/commands.h"
#include "editor/dialogs/dialogs.h"
#include "editor/widgets/controls.h"
#include "model/base/tr.h"

namespace tw {

void addHelpCommands(const WindowContext &context)
{
    const CommandMenu menu = context.actions.in(Menu::Help);
    addStageCommand(context, Menu::Help, {"help.welcome", Tr::tr("&Welcome Page"), {}, "home"},
                    Stage::Welcome);
    menu.add({"help.manual", Tr::tr("&Manual"), "F1"}, always,
             [&context] { showManual(context.window); });
    menu.add({"help.findCommand", Tr::tr("Find a &Command…"), "Ctrl+Shift+P"}, always,
             [&context] { findAndRunCommand(context.window, context.actions); });
    menu.add({"help.about", Tr::tr("&About Tilewright")}, always, [&context] {
        showNote(context.window, "Tilewright " + QCoreApplication::applicationVersion(),
                 Tr::tr("A level editor that knows the games. Free software "
                        "under the MIT licence, built with Qt %1.")
                     .arg(qVersion()));
    });
}

} // namespace tw
