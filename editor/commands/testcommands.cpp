#include "editor/commands/commands.h"
#include "editor/files/realgame.h"
#include "editor/play/highscores.h"
#include "editor/play/replayflow.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/progress.h"
#include "model/tr.h"

#include <QMenu>

namespace tw {
namespace {

void startPlaying(const Parts &parts, const PlayRequest &request)
{
    if (const Status started = parts.test.start(request); !started)
        showError(parts.window, Tr::tr("The level cannot be played."), started.error());
}

std::optional<Moves> knownRoute(const Parts &parts)
{
    const LevelRef *level = parts.workspace.levelRef();
    const Solved *solved = level ? parts.checker.solver().find(level->revision()) : nullptr;
    return solved && solved->route ? std::optional(solved->solution.moves) : std::nullopt;
}

void askWhetherNeeded(const Parts &parts)
{
    const Level level = *parts.workspace.level();
    const Revision revision = parts.workspace.levelRef()->revision();
    const std::optional<Solution> solution = runWithProgress(
        parts.window, Tr::tr("Looking for a win that avoids the selected cells…"),
        [level, avoid = parts.workspace.selection().cells](const std::stop_token &stop) {
            return level.game->solve(level,
                                     {.timeLimit = Seconds{30}, .avoid = avoid, .stop = stop});
        });
    if (!solution)
        return;
    if (solution->verdict == Verdict::Unknown) {
        showNote(parts.window, Tr::tr("It is not known whether these cells are needed."),
                 solution->reason);
    } else if (solution->verdict == Verdict::Impossible) {
        showNote(parts.window,
                 Tr::tr("These cells are needed: there is no win without entering one of them."),
                 solution->reason);
    } else {
        parts.test.changeRecord([&](TestRecord &record) {
            record.shortcut = {revision, *analyseRoute(level, solution->moves)};
        });
        if (ask(parts.window,
                Tr::tr("These cells are not needed: the level can be won without them."),
                Tr::tr("The shortcut is drawn in pink, until you press Esc or edit."),
                {{Tr::tr("Close"), QMessageBox::RejectRole}, {Tr::tr("Watch It")}})
            == 1) {
            startPlaying(parts, {.script = solution->moves});
        }
    }
}

void addRunning(const Parts &parts)
{
    PlayTest &test = parts.test;
    Actions &actions = parts.actions;
    const Condition isPlaying = [&test] { return test.driver() != nullptr; };
    actions.add(Menu::Test, {"playing.restart", Tr::tr("Start &Again"), "R", "rotate-left",
                             [&test] { test.restart(); }, isPlaying});
    actions.add(Menu::Test, {"playing.pause", Tr::tr("Pa&use"), "P", "pause",
                             [&test] { test.setPaused(!test.isPaused()); }, isPlaying,
                             [&test] { return test.driver() && test.isPaused(); }});
    actions.add(Menu::Test, {"playing.step", Tr::tr("One &Step"), "F10", "step",
                             [&test] {
                                 test.setPaused(true);
                                 test.drive([](PlayDriver &driver) { driver.stepOnce(); });
                             },
                             isPlaying});
    actions.add(Menu::Test, {"playing.stepBack",
                             Tr::tr("One Step &Back"),
                             "Shift+F10",
                             {},
                             [&test] { test.rewind(1); },
                             isPlaying});
    actions.add(Menu::Test,
                {"playing.rewind", Tr::tr("Re&wind"), "Backspace", "rewind",
                 [&test] {
                     constexpr Seconds stretch{0.5};
                     test.rewind(std::max<std::size_t>(
                         1, static_cast<std::size_t>(
                                stretch / test.driver()->play().stepTime(Input::None))));
                 },
                 isPlaying});

    const auto modeCount = [&parts] {
        return parts.workspace.level()
                   ? static_cast<int>(parts.workspace.level()->game->info().playModes.size())
                   : 0;
    };
    actions.add(Menu::Test, {"test.nextMode",
                             Tr::tr("Next Way to Pla&y"),
                             "Ctrl+M",
                             {},
                             [&test, modeCount] { test.setMode((test.mode() + 1) % modeCount()); },
                             [modeCount] { return modeCount() > 1; }});

    QMenu *rates = actions.menu(Menu::Test)->addMenu(Tr::tr("Spee&d"));
    for (const int percent : {100, 50, 25, 10}) {
        actions.add(rates, {"test.rate" + QString::number(percent),
                            Tr::tr("%1 % Speed").arg(percent),
                            {},
                            {},
                            [&test, percent] { test.setRate(percent / 100.0); },
                            {},
                            [&test, percent] { return qRound(test.rate() * 100) == percent; }});
    }
}

void addReplays(const Parts &parts)
{
    Actions &actions = parts.actions;
    const Condition hasRun = [&parts] {
        return parts.workspace.canEditLevel() && parts.test.record()
               && parts.test.record()->lastRun;
    };
    actions.add(Menu::Test, {"test.watchLast",
                             Tr::tr("Watch &Last Run"),
                             {},
                             {},
                             [&parts] {
                                 const Run run = *parts.test.record()->lastRun;
                                 startPlaying(parts, {run.options, {}, run.moves});
                             },
                             hasRun});
    actions.add(Menu::Test,
                {"test.saveReplay",
                 Tr::tr("Sa&ve Last Run…"),
                 {},
                 {},
                 [&parts] { saveReplay(parts.window, parts.workspace, *parts.test.record()); },
                 hasRun});
    actions.add(Menu::Test, {"test.openReplay",
                             Tr::tr("&Open Replay…"),
                             {},
                             {},
                             [&parts] { chooseReplay(parts.window, parts.workspace, parts.test); },
                             parts.hasBank()});
    actions.add(Menu::Test,
                {"test.clear",
                 Tr::tr("&Clear Trails and Deaths"),
                 {},
                 {},
                 [&parts] {
                     parts.test.changeRecord(
                         [](TestRecord &record) { record = {.beaten = record.beaten}; });
                 },
                 [&parts] { return parts.workspace.canEditLevel() && parts.test.record(); }});
}

} // namespace

void addTestCommands(const Parts &parts)
{
    Actions &actions = parts.actions;
    QObject::connect(&parts.canvas, &Canvas::escaped, &parts.test, [&test = parts.test] {
        if (test.record() && test.record()->shortcut)
            test.changeRecord([](TestRecord &record) { record.shortcut.reset(); });
    });
    actions.add(Menu::Test, {"test.play", Tr::tr("&Play-test"), "F5", "play",
                             [&parts] {
                                 if (parts.test.driver())
                                     parts.test.stop();
                                 else
                                     startPlaying(parts, parts.test.usualRequest());
                             },
                             [&parts] { return parts.workspace.level() != nullptr; },
                             [&parts] { return parts.workspace.isPlaying(); }});
    actions.add(Menu::Test,
                {"test.playFrom",
                 Tr::tr("Play &from Pointer"),
                 "Shift+F5",
                 {},
                 [&parts] {
                     startPlaying(parts, parts.test.requestFrom(parts.canvas.cursorCell(),
                                                                knownRoute(parts)));
                 },
                 [&parts] {
                     return parts.workspace.canEditLevel() && !parts.workspace.gridSpec().isPattern;
                 }});
    actions.add(Menu::Test, {"test.realGame",
                             Tr::tr("Run in the Real &Game"),
                             "Ctrl+F5",
                             {},
                             [&parts] {
                                 if (parts.files.save())
                                     runRealGame(parts.window, *parts.workspace.bank());
                             },
                             parts.hasLevel()});
    actions.separate(Menu::Test);
    addRunning(parts);
    actions.separate(Menu::Test);
    actions.add(Menu::Test,
                {"test.watchRoute",
                 Tr::tr("Watch the &Route"),
                 "F6",
                 {},
                 [&parts] { startPlaying(parts, {.script = knownRoute(parts)}); },
                 [&parts] { return parts.workspace.canEditLevel() && knownRoute(parts); }});
    actions.add(Menu::Test, {"test.needed",
                             Tr::tr("Are the Selected Cells &Needed?"),
                             "F7",
                             {},
                             [&parts] { askWhetherNeeded(parts); },
                             [&parts] {
                                 return parts.workspace.canEditLevel()
                                        && !parts.workspace.selection().cells.isEmpty();
                             }});
    actions.separate(Menu::Test);
    addReplays(parts);
    actions.add(
        Menu::Test,
        {"test.highScores",
         Tr::tr("&High Scores…"),
         {},
         {},
         [&parts] { showHighScores(parts.window, HighScores(parts.workspace.document()->path())); },
         [&parts] { return parts.workspace.bank() != nullptr; }});
}

} // namespace tw
