#include "editor/results/resultspanel.h"

#include "editor/bench/botpanel.h"
#include "editor/results/consolepanel.h"
#include "editor/results/problemspanel.h"
#include "model/base/tr.h"

#include <QMenu>
#include <QTabWidget>

namespace tw {
namespace {

void addProblemCommands(const WindowContext &context, ProblemsPanel *problems)
{
    const CommandMenu menu = context.actions.in(Menu::Test).unlisted();
    Actions &actions = context.actions;
    const auto canFix = [&context, problems] {
        return !context.workspace.isPlaying() && problems->fixable();
    };
    menu.add(
        {"edit.nextProblem", Tr::tr("Go to Ne&xt Problem"), "F8"},
        [&context, problems] {
            return !context.workspace.isPlaying() && problems->topLevelItemCount() > 0;
        },
        [problems] { problems->goToNext(); });
    menu.add({"edit.quickFix", Tr::tr("&Quick Fix"), "Ctrl+.; Alt+Return"}, canFix,
             [problems] { problems->fix(Problem(*problems->fixable())); });
    menu.add({"edit.fixAll", Tr::tr("Fix All Problems"), "Ctrl+Alt+."}, canFix,
             [&context] { context.checker.fixAll(); });
    menu.add(
        {"edit.acceptWarning", Tr::tr("Accept Warning…"), "Ctrl+Shift+."},
        [&context, problems] { return !context.workspace.isPlaying() && problems->acceptable(); },
        [problems] { problems->accept(Problem(*problems->acceptable())); });
    problems->setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(problems, &QWidget::customContextMenuRequested, problems,
                     [problems, &actions](QPoint point) {
                         actions.refresh();
                         QMenu::exec({actions["edit.quickFix"], actions["edit.fixAll"],
                                      actions["edit.acceptWarning"]},
                                     problems->viewport()->mapToGlobal(point), nullptr, problems);
                     });
}

} // namespace

QWidget *makeResultsPanel(const WindowContext &context)
{
    Workspace &workspace = context.workspace;
    auto *tabs = new QTabWidget;
    auto *problems = new ProblemsPanel(workspace, context.checker);
    auto *console = new ConsolePanel(workspace);
    const auto showTab = [tabs, &workspace](int index) {
        tabs->setCurrentIndex(index);
        Q_EMIT workspace.panelWanted(Panel::Results);
    };
    tabs->addTab(problems, Tr::tr("Problems"));
    tabs->addTab(makeBotPanel(context, [showTab] { showTab(1); }), Tr::tr("Bots"));
    tabs->addTab(console, Tr::tr("Console"));
    addProblemCommands(context, problems);
    QObject::connect(&context.test, &PlayTest::printed, console, &ConsolePanel::addLines);
    QObject::connect(problems, &ProblemsPanel::chosen, &context.checker, &Checker::problemChosen);
    QObject::connect(problems, &ProblemsPanel::recordingWanted, tabs, [&context](Slot slot) {
        context.test.stop();
        context.workspace.setStage(Stage::Level);
        context.workspace.goTo(slot);
        if (context.workspace.bank()->focus().slot == slot)
            context.actions["test.recordWin"]->trigger();
    });
    return tabs;
}

} // namespace tw
