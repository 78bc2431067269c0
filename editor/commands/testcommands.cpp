#include "editor/commands/commands.h"
#include "editor/files/gameprocess.h"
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

void addRealGame(const WindowContext &context, const CommandMenu &menu)
{
    const auto saveAndRun = [&context] {
        // Now, since a question about the save would take the pointer away.
        std::optional<Point> cell = context.canvas.hoveredCell();
        if (cell
            && (context.workspace.gridSpec().isPattern
                || !context.workspace.level()->size().contains(*cell)))
            cell.reset();
        if (context.files.saving().save())
            runRealGame(context.window, *context.workspace.bank(), context.realGame, cell);
    };
    menu.add({"test.realGame", Tr::tr("Run in the Real &Game"), "Ctrl+F5"}, context.hasLevel(),
             saveAndRun);
    menu.unlisted().add(
        {"test.stopRealGame", Tr::tr("Stop the Real Game"), "Ctrl+Shift+F5"},
        [&context] { return context.realGame.isRunning(); },
        [&context] { context.realGame.stop(); });
}

void addRunning(const WindowContext &context, const CommandMenu &menu)
{
    PlayTest &test = context.test;
    const Condition isPlaying = [&test] { return test.driver() != nullptr; };
    menu.add({"playing.restart", Tr::tr("Start &Again"), "R", "rotate-left"}, isPlaying,
             [&test] { test.restart(); });
    menu.addCheckable(
        {"playing.pause", Tr::tr("Pa&use"), "P", "pause"}, isPlaying,
        [&test] { return test.driver() && test.isPaused(); },
        [&test] { test.setPaused(!test.isPaused()); });
    menu.add({"playing.step", Tr::tr("One &Step"), "F10", "step"}, isPlaying,
             [&test] { test.step(); });
    menu.add({"playing.stepBack", Tr::tr("One Step &Back"), "Shift+F10"}, isPlaying,
             [&test] { test.rewind(1); });
    menu.add({"playing.rewind", Tr::tr("Re&wind"), "Backspace", "rewind"}, isPlaying, [&test] {
        constexpr Seconds stretch{0.5};
        test.rewind(std::max<std::size_t>(
            1, static_cast<std::size_t>(stretch / test.driver()->play().stepTime(Input::None))));
    });

    const auto modeCount = [&context] {
        return context.workspace.level()
                   ? static_cast<int>(context.workspace.level()->game->info().playModes.size())
                   : 0;
    };
    menu.add(
        {"test.nextMode", Tr::tr("Next Way to Pla&y"), "Ctrl+M"},
        [modeCount] { return modeCount() > 1; },
        [&test, modeCount] { test.setMode((test.mode() + 1) % modeCount()); });

    for (const int percent : {100, 50, 25, 10}) {
        menu.addCheckable(
            {"test.rate" + QString::number(percent), Tr::tr("%1 % Speed").arg(percent)}, always,
            [&test, percent] { return qRound(test.rate() * 100) == percent; },
            [&test, percent] { test.setRate(percent / 100.0); });
    }
}

void addWatching(const WindowContext &context, const CommandMenu &menu)
{
    PlayTest &test = context.test;
    const Condition isWatching = [&test] { return test.driver() && test.driver()->isScripted(); };
    menu.add({"playing.previousEvent", Tr::tr("Previous Event"), "[", "event-previous"}, isWatching,
             [&test] { test.seekEvent(false); });
    menu.add({"playing.nextEvent", Tr::tr("Next Event"), "]", "event-next"}, isWatching,
             [&test] { test.seekEvent(true); });
    menu.add(
        {"playing.takeOver", Tr::tr("Take Over from Here"), "T"},
        [isWatching, &test] {
            return isWatching() && test.driver()->play().outcome() == Outcome::Playing;
        },
        [&test] { test.takeOver(); });
    menu.addCheckable(
        {"playing.sound", Tr::tr("Sound"), "M", "sound"},
        [&test] { return test.driver() != nullptr; }, [&test] { return test.isSoundOn(); },
        [&test] { test.setSoundOn(!test.isSoundOn()); });
    menu.addCheckable(
        {"test.gamepad", Tr::tr("Use a Gamepad"), {}, "gamepad"}, always,
        [] { return wantsGamepad.get(); },
        [&test] {
            wantsGamepad.set(!wantsGamepad.get());
            Q_EMIT test.stateChanged();
        });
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

void addWins(const WindowContext &context, const CommandMenu &menu)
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
    menu.add(
        {"test.recordWin", Tr::tr("Record a Win")},
        [&workspace] { return workspace.canEditLevel() && workspace.level()->game->isPlayable(); },
        [&context] { recordAWin(context); });
    menu.add({"test.watchWin", Tr::tr("Watch the Recorded Win"), "Shift+F6"}, hasWins, watch);
    menu.add({"test.forgetWins", Tr::tr("Forget This Level's Wins")}, hasWins,
             [&workspace] { workspace.bank()->editWins(Tr::tr("Forget Wins"), {}); });
}

void addReplays(const WindowContext &context, const Condition &hasRoute)
{
    const CommandMenu menu = context.actions.in(Menu::Test).submenu(Tr::tr("Runs and Wins"));
    addWins(context, menu);
    menu.separate();
    const Condition hasRun = [&context] {
        return context.workspace.canEditLevel() && context.test.record()
               && context.test.record()->lastRun;
    };
    menu.add({"test.watchLast", Tr::tr("Watch &Last Run")}, hasRun, [&context] {
        const Run run = *context.test.record()->lastRun;
        startPlaying(context, {run.options, {}, run.moves});
    });
    menu.add({"test.saveReplay", Tr::tr("Sa&ve Last Run…")}, hasRun,
             [&context] { saveReplay(context.window, context.workspace, *context.test.record()); });
    menu.add({"test.openReplay", Tr::tr("&Open Replay…")}, context.hasBank(),
             [&context] { chooseReplay(context.window, context.workspace, context.test); });
    menu.add({"test.copyRoute", Tr::tr("Copy the Route as Te&xt")}, hasRoute,
             [&context] { copyRoute(context); });
    menu.add(
        {"test.clear", Tr::tr("&Clear Trails and Deaths")},
        [&context] { return context.workspace.canEditLevel() && context.test.record(); },
        [&context] { context.test.changeRecord([](TestRecord &record) { record = {}; }); });
}

} // namespace

void addTestCommands(const WindowContext &context)
{
    const CommandMenu menu = context.actions.in(Menu::Test);
    const Workspace &workspace = context.workspace;
    const auto hasRoute = [&context] {
        return context.workspace.canEditLevel() && knownRoute(context);
    };
    const auto isPlayable = [&workspace] {
        return workspace.level() && workspace.level()->game->isPlayable();
    };
    const auto canStartHere = [&workspace, isPlayable] {
        return workspace.canEditLevel() && !workspace.gridSpec().isPattern && isPlayable();
    };
    const auto canAvoid = [&workspace, isPlayable] {
        return workspace.canEditLevel() && !workspace.selection().cells.isEmpty() && isPlayable();
    };
    QObject::connect(&context.canvas, &Canvas::escaped, &context.test, [&test = context.test] {
        if (test.record() && test.record()->shortcut)
            test.changeRecord([](TestRecord &record) { record.shortcut.reset(); });
    });
    menu.addCheckable(
        {"test.play", Tr::tr("&Play-test"), "F5", "play"}, isPlayable,
        [&context] { return context.workspace.isPlaying(); },
        [&context] {
            if (context.test.driver())
                context.test.stop();
            else
                startPlaying(context, context.test.usualRequest());
        });
    menu.add({"test.playFrom", Tr::tr("Play &from Pointer"), "Shift+F5"}, canStartHere, [&context] {
        if (const auto request =
                context.test.requestFrom(context.canvas.cursorCell(), knownRoute(context)))
            startPlaying(context, *request);
    });
    addRealGame(context, menu);
    addRunning(context, menu.unlisted());
    addWatching(context, menu.unlisted());
    menu.separate();
    menu.add({"test.watchRoute", Tr::tr("Watch the &Route"), "F6"}, hasRoute,
             [&context] { startPlaying(context, {.script = knownRoute(context)}); });
    // It is listed among the audits.
    menu.unlisted().add({"test.needed", Tr::tr("Are the Selected Cells &Needed?"), "F7"}, canAvoid,
                        [&context] { askWhetherNeeded(context); });
    addReplays(context, hasRoute);
    menu.add({"test.highScores", Tr::tr("&High Scores…")}, context.isBankOpen(), [&context] {
        showHighScores(context.window, HighScores(context.workspace.document()->path()));
    });
}

} // namespace tw
