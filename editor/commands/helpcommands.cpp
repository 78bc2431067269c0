#include "editor/commands/commands.h"
#include "editor/dialogs/commandfinder.h"
#include "editor/dialogs/manual.h"
#include "editor/widgets/controls.h"
#include "model/tr.h"

namespace tw {

void addHelpCommands(const Parts &parts)
{
    parts.actions.add(Menu::Help, {"help.manual", Tr::tr("&Manual"), "F1", {}, [&parts] {
                                       showManual(parts.window);
                                   }});
    parts.actions.add(
        Menu::Help, {"help.findCommand", Tr::tr("Find a &Command…"), "Ctrl+Shift+P", {}, [&parts] {
                         findAndRunCommand(parts.window, parts.actions);
                     }});
    parts.actions.add(Menu::Help,
                      {"help.about", Tr::tr("&About Tilewright"), {}, {}, [&parts] {
                           showNote(parts.window,
                                    "Tilewright " + QCoreApplication::applicationVersion(),
                                    Tr::tr("A level editor that knows the games. Free software "
                                           "under the MIT licence, built with Qt %1.")
                                        .arg(qVersion()));
                       }});
}

} // namespace tw
