#include "editor/bench/botcommands.h"

#include "model/base/tr.h"

#include <QMenu>

namespace tw {

void addBotCommands(const WindowContext &context, BotBench &bench,
                    const std::function<void()> &summon)
{
    const Workspace &workspace = context.workspace;
    const Condition canStart = [&bench, &workspace] {
        return workspace.canEditBank() && workspace.level() && workspace.level()->game->isPlayable()
               && !bench.isRunning();
    };
    const auto add = [&](const CommandMenu &menu, const CommandLabel &label,
                         const std::function<void()> &start) {
        menu.add(label, canStart, [summon, start] {
            summon();
            start();
        });
    };
    const CommandMenu bots = context.actions.in(Menu::Test).submenu(Tr::tr("Bots"));
    add(bots, {"test.bots", Tr::tr("Let Bots Play This Level"), "F9", "bot"},
        [&bench, &workspace] { bench.playLevels({workspace.bank()->focus().slot}); });
    add(bots, {"test.botsAll", Tr::tr("Let Bots Play All Levels"), "Shift+F9"},
        [&bench, &workspace] {
            std::vector<Slot> played = workspace.bank()->bank().filledSlots();
            std::erase(played, Slot::Menu);
            bench.playLevels(played);
        });
    const CommandMenu audits = context.actions.in(Menu::Test).submenu(Tr::tr("Audit"));
    add(audits, {"test.audit", Tr::tr("What Can Be Skipped?"), "Shift+F7"},
        [&bench] { bench.auditLevel(); });
    audits.menu->addAction(context.actions["test.needed"]);
    QObject::connect(&bench, &BotBench::changed, &context.actions, &Actions::refresh);
}

} // namespace tw
