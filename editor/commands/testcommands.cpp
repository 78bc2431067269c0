#include "editor/commands/commands.h"
#include "editor/files/realgame.h"
#include "editor/play/gamepad.h"
#include "editor/play/highscores.h"
#include "editor/play/replayflow.h"
#include "editor/play/winflow.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/progress.h"
#include "model/base/tr.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace tw {
namespace {

void startPlaying(const WindowContext &context, const PlayRequest &request)
{
    if (const Status started = context.test.start(request); !started)
        showError(context.window, Tr::tr("The level cannot be played."), started.error());
}

std::optional<Moves> knownRoute(const WindowContext &context)
{
    const LevelRef *level = context.workspace.levelRef();
    const Solved *solved = level ? context.checker.solver().find(level->revision()) : nullptr;
    return solved && solved->route ? std::optional(solved->solution.moves) : std::nullopt;
}

void copyRoute(const WindowContext &context)
{
    const Level &level = *context.workspace.level();
    QGuiApplication::clipboard()->setText(level.game->routeText(level, *knownRoute(context)));
    Q_EMIT context.workspace.message(Tr::tr("The route has been copied."));
}

void askWhetherNeeded(const WindowContext &context)
{
    const Level level = *context.workspace.level();
    const Revision revision = context.workspace.levelRef()->revision();
    const std::optional<Solution> solution = runWithProgress(
        context.window, Tr::tr("Looking for a win that avoids the selected cells…"),
        [level, avoid = context.workspace.selection().cells](const std::stop_token &stop) {
            return level.game->solve(
                level,
                {.timeLimit = Seconds{30}, .avoid = avoid, .stop = stop, .takesAnyWin = true});
        });
    if (!solution)
        return;
    if (solution->verdict == Verdict::Unknown) {
        showNote(context.window, Tr::tr("It is not known whether these cells are needed."),
                 solution->reason);
    } else if (solution->verdict == Verdict::Impossible) {
        showNote(context.window,
                 Tr::tr("These cells are needed: there is no win without entering one of them."),
                 solution->reason);
    } else {
        context.test.changeRecord([&](TestRecord &record) {
            record.shortcut = {revision, *analyseRoute(level, solution->moves)};
        });
        if (ask(context.window,
                Tr::tr("These cells are not needed: the level can be won without them."),
                Tr::tr("The shortcut is drawn in pink, until you press Esc or edit."),
                {{Tr::tr("Close"), QMessageBox::RejectRole}, {Tr::tr("Watch It")}})
            == 1) {
            startPlaying(context, {.script = solution->moves});
        }
    }
}

void addRunning(const WindowContext &context, QMenu *menu)
{
    PlayTest &test = context.test;
    Actions &actions = context.actions;
    const Condition isPlaying = [&test] { return test.driver() != nullptr; };
    actions.add(menu, {"playing.restart", Tr::tr("Start &Again"), "R", "rotate-left",
                       [&test] { test.restart(); }, isPlaying});
    actions.add(menu, {"playing.pause", Tr::tr("Pa&use"), "P", "pause",
                       [&test] { test.setPaused(!test.isPaused()); }, isPlaying,
                       [&test] { return test.driver() && test.isPaused(); }});
    actions.add(menu, {"playing.step", Tr::tr("One &Step"), "F10", "step",
                       [&test] {
                           test.setPaused(!test.waitsForKeys());
                           test.drive([](PlayDriver &driver) { driver.stepOnce(); });
                       },
                       isPlaying});
    actions.add(menu, {"playing.stepBack",
                       Tr::tr("One Step &Back"),
                       "Shift+F10",
                       {},
                       [&test] { test.rewind(1); },
                       isPlaying});
    actions.add(menu, {"playing.rewind", Tr::tr("Re&wind"), "Backspace", "rewind",
                       [&test] {
                           constexpr Seconds stretch{0.5};
                           test.rewind(std::max<std::size_t>(
                               1, static_cast<std::size_t>(
                                      stretch / test.driver()->play().stepTime(Input::None))));
                       },
                       isPlaying});

    const auto modeCount = [&context] {
        return context.workspace.level()
                   ? static_cast<int>(context.workspace.level()->game->info().playModes.size())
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

void addWatching(const WindowContext &context, QMenu *menu)
{
    PlayTest &test = context.test;
    Actions &actions = context.actions;
    const Condition isWatching = [&test] { return test.driver() && test.driver()->isScripted(); };
    actions.add(menu, {"playing.previousEvent", Tr::tr("Previous Event"), "[", "event-previous",
                       [&test] { test.seekEvent(false); }, isWatching});
    actions.add(menu, {"playing.nextEvent", Tr::tr("Next Event"), "]", "event-next",
                       [&test] { test.seekEvent(true); }, isWatching});
    actions.add(menu, {"playing.takeOver",
                       Tr::tr("Take Over from Here"),
                       "T",
                       {},
                       [&test] { test.takeOver(); },
                       [isWatching, &test] {
                           return isWatching()
                                  && test.driver()->play().outcome() == Outcome::Playing;
                       }});
    actions.add(menu, {"playing.sound", Tr::tr("Sound"), "M", "sound",
                       [&test] { test.setSoundOn(!test.isSoundOn()); },
                       [&test] { return test.driver() != nullptr; },
                       [&test] { return test.isSoundOn(); }});
    actions.add(Menu::Test, {"test.gamepad",
                             Tr::tr("Use a Gamepad"),
                             {},
                             {},
                             [&test] {
                                 Gamepad::setWanted(!Gamepad::isWanted());
                                 Q_EMIT test.stateChanged();
                             },
                             {},
                             Gamepad::isWanted});
}

/// A win that was played by hand is replaced by a machine's only if the user prefers that.
void recordAWin(const WindowContext &context)
{
    const bool hasOwnFailed = std::ranges::any_of(
        context.checker.replayer().resultsOf(*context.workspace.levelRef()),
        [](const WinResult &result) { return result.winner == Winner::Player && !result.passes; });
    enum Answer : std::uint8_t { ByHand, ByMachine, Cancelled };
    const std::size_t answer =
        hasOwnFailed
            ? ask(context.window, Tr::tr("The win that was played by hand no longer wins."),
                  Tr::tr("Win the level again, or let the solver or a bot find a win to "
                         "take its place."),
                  {{Tr::tr("&Play It")},
                   {Tr::tr("&Find a Win")},
                   {Tr::tr("Cancel"), QMessageBox::RejectRole}})
            : std::size_t{ByMachine};
    if (answer == ByHand)
        startPlaying(context, context.test.usualRequest());
    else if (answer == ByMachine)
        findAndRecordWin(context.window, context.workspace);
}

void addWins(const WindowContext &context, QMenu *menu)
{
    Workspace &workspace = context.workspace;
    const auto wins = [&workspace] {
        return workspace.bank()->withWins(*workspace.levelRef()).notes().wins;
    };
    const Condition hasWins = [&workspace, wins] {
        return workspace.canEditLevel() && !wins().empty();
    };
    const auto watch = [&context, wins] {
        // One that fails is the one worth seeing.
        const std::vector<WinResult> results =
            context.checker.replayer().resultsOf(*context.workspace.levelRef());
        const auto failing = static_cast<std::size_t>(
            std::ranges::find(results, false, &WinResult::passes) - results.begin());
        const RecordedWin win =
            wins().at(failing < std::min(results.size(), wins().size()) ? failing : 0);
        if (const Result<Moves> moves = context.workspace.level()->game->parseMoves(win.moves))
            startPlaying(context, {{win.seed, win.mode}, {}, *moves});
        else
            showError(context.window, Tr::tr("The replay cannot be played."), moves.error());
    };
    context.actions.add(menu, {"test.recordWin",
                               Tr::tr("Record a Win"),
                               {},
                               {},
                               [&context] { recordAWin(context); },
                               [&workspace] {
                                   return workspace.canEditLevel()
                                          && workspace.level()->game->isPlayable();
                               }});
    context.actions.add(
        menu, {"test.watchWin", Tr::tr("Watch the Recorded Win"), "Shift+F6", {}, watch, hasWins});
    context.actions.add(menu,
                        {"test.forgetWins",
                         Tr::tr("Forget This Level's Wins"),
                         {},
                         {},
                         [&workspace] { workspace.bank()->editWins(Tr::tr("Forget Wins"), {}); },
                         hasWins});
}

void addReplays(const WindowContext &context)
{
    QMenu *menu = context.actions.menu(Menu::Test)->addMenu(Tr::tr("Runs and Wins"));
    addWins(context, menu);
    Actions &actions = context.actions;
    const Condition hasRun = [&context] {
        return context.workspace.canEditLevel() && context.test.record()
               && context.test.record()->lastRun;
    };
    actions.add(menu, {"test.watchLast",
                       Tr::tr("Watch &Last Run"),
                       {},
                       {},
                       [&context] {
                           const Run run = *context.test.record()->lastRun;
                           startPlaying(context, {run.options, {}, run.moves});
                       },
                       hasRun});
    actions.add(menu, {"test.saveReplay",
                       Tr::tr("Sa&ve Last Run…"),
                       {},
                       {},
                       [&context] {
                           saveReplay(context.window, context.workspace, *context.test.record());
                       },
                       hasRun});
    actions.add(menu,
                {"test.openReplay",
                 Tr::tr("&Open Replay…"),
                 {},
                 {},
                 [&context] { chooseReplay(context.window, context.workspace, context.test); },
                 context.hasBank()});
    actions.add(menu,
                {"test.clear",
                 Tr::tr("&Clear Trails and Deaths"),
                 {},
                 {},
                 [&context] { context.test.changeRecord([](TestRecord &record) { record = {}; }); },
                 [&context] { return context.workspace.canEditLevel() && context.test.record(); }});
}

} // namespace

void addTestCommands(const WindowContext &context)
{
    Actions &actions = context.actions;
    QObject::connect(&context.canvas, &Canvas::escaped, &context.test, [&test = context.test] {
        if (test.record() && test.record()->shortcut)
            test.changeRecord([](TestRecord &record) { record.shortcut.reset(); });
    });
    actions.add(Menu::Test, {"test.play", Tr::tr("&Play-test"), "F5", "play",
                             [&context] {
                                 if (context.test.driver())
                                     context.test.stop();
                                 else
                                     startPlaying(context, context.test.usualRequest());
                             },
                             [&context] {
                                 return context.workspace.level()
                                        && context.workspace.level()->game->isPlayable();
                             },
                             [&context] { return context.workspace.isPlaying(); }});
    actions.add(Menu::Test, {"test.playFrom",
                             Tr::tr("Play &from Pointer"),
                             "Shift+F5",
                             {},
                             [&context] {
                                 if (const auto request = context.test.requestFrom(
                                         context.canvas.cursorCell(), knownRoute(context)))
                                     startPlaying(context, *request);
                             },
                             [&context] {
                                 return context.workspace.canEditLevel()
                                        && !context.workspace.gridSpec().isPattern
                                        && context.workspace.level()->game->isPlayable();
                             }});
    actions.add(Menu::Test, {"test.realGame",
                             Tr::tr("Run in the Real &Game"),
                             "Ctrl+F5",
                             {},
                             [&context] {
                                 if (context.files.saving().save())
                                     runRealGame(context.window, *context.workspace.bank());
                             },
                             context.hasLevel()});
    actions.separate(Menu::Test);
    QMenu *during = actions.menu(Menu::Test)->addMenu(Tr::tr("While Playing"));
    addRunning(context, during);
    addWatching(context, during);
    actions.separate(Menu::Test);
    actions.add(Menu::Test,
                {"test.watchRoute",
                 Tr::tr("Watch the &Route"),
                 "F6",
                 {},
                 [&context] { startPlaying(context, {.script = knownRoute(context)}); },
                 [&context] { return context.workspace.canEditLevel() && knownRoute(context); }});
    actions.add(Menu::Test,
                {"test.copyRoute",
                 Tr::tr("Copy the Route as Te&xt"),
                 {},
                 {},
                 [&context] { copyRoute(context); },
                 [&context] { return context.workspace.canEditLevel() && knownRoute(context); }});
    actions.add(Menu::Test, {"test.needed",
                             Tr::tr("Are the Selected Cells &Needed?"),
                             "F7",
                             {},
                             [&context] { askWhetherNeeded(context); },
                             [&context] {
                                 return context.workspace.canEditLevel()
                                        && !context.workspace.selection().cells.isEmpty()
                                        && context.workspace.level()->game->isPlayable();
                             }});
    actions.separate(Menu::Test);
    addReplays(context);
    actions.add(Menu::Test, {"test.highScores",
                             Tr::tr("&High Scores…"),
                             {},
                             {},
                             [&context] {
                                 showHighScores(context.window,
                                                HighScores(context.workspace.document()->path()));
                             },
                             context.isBankOpen()});
}

} // namespace tw
