#include "editor/window/docks.h"

#include "editor/bank/bankpanel.h"
#include "editor/bench/botpanel.h"
#include "editor/panels/consolepanel.h"
#include "editor/panels/panels.h"
#include "editor/panels/problemspanel.h"
#include "editor/preferences/saved.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/eventfilter.h"
#include "editor/window/docklayout.h"
#include "model/base/tr.h"

#include <QDockWidget>
#include <QMenu>
#include <QTabBar>
#include <QUndoView>

namespace tw {
namespace {

const Preference<QByteArray> savedLayout{"window/layout"};
const Preference<QStringList> savedClosedPanels{"window/closedPanels"};

QWidget *makeHistory(Workspace &workspace)
{
    auto *history = named(Tr::tr("History"), new QUndoView);
    history->setEmptyLabel(Tr::tr("As opened"));
    history->setFrameShape(QFrame::NoFrame);
    history->setUniformItemSizes(true);
    QObject::connect(&workspace, &Workspace::documentReplaced, history, [history, &workspace] {
        history->setStack(workspace.document() ? &workspace.document()->undoStack() : nullptr);
    });
    return history;
}

} // namespace

Docks::Docks(QMainWindow &window, const WindowContext &context)
    : m_window(window), m_context(context), m_layout(savedLayout.get()),
      m_closed(savedClosedPanels.get())
{
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setTabPosition(Qt::LeftDockWidgetArea | Qt::RightDockWidgetArea, QTabWidget::North);
    addSidePanels();
    addBottomPanels();
    addCommands();

    new EventFilter(&window, this, [this](QObject *, QEvent &event) {
        // Qt makes the tabs of stacked panels as it needs them.
        if (event.type() == QEvent::LayoutRequest || event.type() == QEvent::ChildPolished) {
            for (QTabBar *tabs : m_window.findChildren<QTabBar *>(Qt::FindDirectChildrenOnly))
                tabs->setAccessibleName(Tr::tr("Panels"));
        }
        if (event.type() == QEvent::Show)
            follow();
        return false;
    });
    connect(&context.workspace, &Workspace::changed, this, &Docks::follow);
    connect(&context.workspace, &Workspace::playingChanged, this, &Docks::follow);
    connect(&context.workspace, &Workspace::viewChanged, this, &Docks::follow);
    connect(&context.workspace, &Workspace::documentReplaced, this, [this] {
        for (Entry &entry : m_entries)
            entry.isAskedFor = false;
    });
    connect(&context.workspace, &Workspace::slotChoiceChanged, this, [this] {
        if (m_context.workspace.slotChoice() && m_context.workspace.stage() == Stage::Level)
            summon("bank");
    });
}

QDockWidget *Docks::add(const QString &id, const QString &title, QWidget *panel,
                        Qt::DockWidgetArea area, Condition suits)
{
    auto *dock = new QDockWidget(title, &m_window);
    dock->setObjectName(id);
    dock->setWidget(panel);
    m_window.addDockWidget(area, dock);
    dock->hide();
    for (const auto signal : {&QDockWidget::visibilityChanged, &QDockWidget::topLevelChanged})
        connect(dock, signal, this, &Docks::settle, Qt::QueuedConnection);
    m_entries.push_back({dock, std::move(suits)});
    return dock;
}

/// After panels have come, gone or moved.
void Docks::settle()
{
    if (m_window.isVisible() && covers(m_window.focusWidget()))
        focusFirstControl(*m_window.centralWidget());
    for (const Entry &entry : m_entries)
        fitTitleBar(m_window, *entry.dock);
}

void Docks::addSidePanels()
{
    Workspace &workspace = m_context.workspace;
    const Actions &actions = m_context.actions;
    const Condition isBank = m_context.isBankOpen();
    const Condition hasPixels = [this, isBank] {
        return isBank() && m_game && m_game->grid().coding == CellCoding::Pixel;
    };
    const Condition hasEntities = [this, isBank] {
        return isBank() && m_game && !m_game->schema().entityKinds.empty();
    };

    add("tiles", Tr::tr("Tiles"), makeTilePalette(workspace, m_context.canvas),
        Qt::LeftDockWidgetArea, isBank);
    add("colour", Tr::tr("Colour"), makeBrushColourPanel(workspace), Qt::LeftDockWidgetArea,
        hasPixels);
    add("minimap", Tr::tr("Minimap"), makeMinimap(workspace, m_context.canvas),
        Qt::LeftDockWidgetArea, isBank);

    auto *stamps = makeStampLibrary(workspace);
    auto *properties = makePropertiesPanel(workspace, actions["level.resize"]);
    auto *entities =
        makeEntityPanel(workspace, {actions["edit.duplicate"], actions["edit.delete"]});
    addPanelCommands(m_context, *properties, *entities, *stamps);
    add("level", Tr::tr("Level"), properties, Qt::RightDockWidgetArea, isBank);
    add("entities", Tr::tr("Entities"), entities, Qt::RightDockWidgetArea, hasEntities);
    add("stamps", Tr::tr("Stamps"), stamps, Qt::RightDockWidgetArea, isBank);
    add("history", Tr::tr("History"), makeHistory(workspace), Qt::RightDockWidgetArea, isBank);
}

void Docks::addBottomPanels()
{
    Workspace &workspace = m_context.workspace;
    m_problems = new ProblemsPanel(workspace, m_context.checker);
    add("bank", Tr::tr("Bank"), makeBankPanel(m_context), Qt::BottomDockWidgetArea,
        m_context.isBankOpen());
    QDockWidget *problems =
        add("problems", Tr::tr("Problems"), m_problems, Qt::BottomDockWidgetArea,
            [&workspace] { return workspace.document() != nullptr; });
    m_entries.back().hasContent = [this] { return m_problems->topLevelItemCount() > 0; };
    add("notes", Tr::tr("Notes"), makeNotesPanel(workspace, m_context.canvas),
        Qt::RightDockWidgetArea, m_context.isBankOpen());
    add("bots", Tr::tr("Bots"), makeBotPanel(m_context, [this] { summon("bots"); }),
        Qt::RightDockWidgetArea, m_context.isBankOpen());
    m_entries.back().hasContent = [] { return false; };
    auto *console = new ConsolePanel(workspace);
    connect(&m_context.test, &PlayTest::printed, console, &ConsolePanel::addLines);
    // It takes no room until there is something in it.
    add("console", Tr::tr("Console"), console, Qt::RightDockWidgetArea,
        [console] { return console->hasBeenUsed(); });
    connect(console, &ConsolePanel::cameIntoUse, this, &Docks::follow);
    connect(console, &ConsolePanel::cameIntoUse, &m_context.actions, &Actions::refresh);
    connect(&m_context.checker, &Checker::reportChanged, this, [this, problems] {
        const std::size_t count = m_context.checker.report().problems.size()
                                  + m_context.checker.report().unreadable.size();
        problems->setWindowTitle(count == 0 ? Tr::tr("Problems")
                                            : Tr::tr("Problems (%1)").arg(count));
        follow();
        m_context.actions.refresh();
    });
}

void Docks::addProblemCommands()
{
    const CommandMenu menu = m_context.actions.in(Menu::Edit);
    Actions &actions = m_context.actions;
    const auto canFix = [this] {
        return !m_context.workspace.isPlaying() && m_problems->fixable();
    };
    menu.separate();
    menu.add(
        {"edit.nextProblem", Tr::tr("Go to Ne&xt Problem"), "F8"},
        [this] { return !m_context.workspace.isPlaying() && m_problems->topLevelItemCount() > 0; },
        [this] { m_problems->goToNext(); });
    menu.add({"edit.quickFix", Tr::tr("&Quick Fix"), "Ctrl+.; Alt+Return"}, canFix,
             [this] { m_problems->fix(Problem(*m_problems->fixable())); });
    menu.add({"edit.fixAll", Tr::tr("Fix All Problems"), "Ctrl+Alt+."}, canFix,
             [this] { m_context.checker.fixAll(); });
    menu.add(
        {"edit.acceptWarning", Tr::tr("Accept Warning…"), "Ctrl+Shift+."},
        [this] { return !m_context.workspace.isPlaying() && m_problems->acceptable(); },
        [this] { m_problems->accept(Problem(*m_problems->acceptable())); });
    m_problems->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_problems, &QWidget::customContextMenuRequested, this, [this, &actions](QPoint point) {
        actions.refresh();
        QMenu::exec(
            {actions["edit.quickFix"], actions["edit.fixAll"], actions["edit.acceptWarning"]},
            m_problems->viewport()->mapToGlobal(point), nullptr, m_problems);
    });
}

void Docks::summon(const QString &id)
{
    Entry &entry = *std::ranges::find(m_entries, id,
                                      [](const Entry &each) { return each.dock->objectName(); });
    entry.isAskedFor = true;
    m_areAllHidden = false;
    m_context.workspace.setStage(Stage::Level);
    follow();
    entry.dock->show();
    entry.dock->raise();
    focusFirstControl(*entry.dock->widget());
}

void Docks::addCommands()
{
    addProblemCommands();
    const CommandMenu view = m_context.actions.in(Menu::View);
    view.addCheckable(
        {"view.canvasOnly", Tr::tr("Canvas Only"), "F11"}, m_context.isBankOpen(),
        [this] { return m_areAllHidden; },
        [this] {
            m_areAllHidden = !m_areAllHidden;
            follow();
            focusFirstControl(*m_window.centralWidget());
        });
    const CommandMenu menu = view.submenu(Tr::tr("Pa&nels"));
    for (int number = 1; const Entry &entry : m_entries) {
        QDockWidget *dock = entry.dock;
        menu.add({"panel." + dock->objectName(), dock->windowTitle(),
                  number < 10 ? QString("Alt+%1").arg(number++) : QString()},
                 entry.suits, [this, dock] { summon(dock->objectName()); });
    }
    menu.separate();
    addDockCommands(m_window, menu);
    menu.add({"panel.reset", Tr::tr("&Reset Layout")}, always, [this] {
        m_layout.clear();
        m_closed.clear();
        arrange();
    });
}

bool Docks::belongs(const Entry &entry) const
{
    const Workspace &workspace = m_context.workspace;
    const bool isHidden = workspace.bank() && (m_areAllHidden || workspace.hidesPanels());
    return entry.suits() && !isHidden
           && (!entry.hasContent || entry.isAskedFor || entry.hasContent());
}

void Docks::noteClosed()
{
    for (const Entry &entry : m_entries) {
        if (!entry.isShown)
            continue;
        m_closed.removeAll(entry.dock->objectName());
        if (entry.dock->isHidden())
            m_closed.append(entry.dock->objectName());
    }
}

/// Qt forgets the size of a side whose panels are all hidden, so this runs whenever they come back.
void Docks::arrange()
{
    // Until they are in their tabs, the panels would make the window grow to hold them all.
    m_window.layout()->setEnabled(false);
    for (const Entry &entry : m_entries)
        entry.dock->setVisible(m_layout.isEmpty());
    if (m_layout.isEmpty())
        placeDocksAsUsual(m_window);
    m_window.layout()->setEnabled(true);
    if (m_layout.isEmpty()) {
        sizeDocksAsUsual(m_window);
        // A panel keeps its size while it is hidden only if it has had one.
        m_window.layout()->activate();
    } else {
        m_window.restoreState(m_layout);
        // A layout from before there were these panels has no place for them.
        for (const QString id : {"notes", "bots"}) {
            QByteArray name;
            QDataStream out(&name, QIODevice::WriteOnly);
            out << id;
            if (!m_layout.contains(name))
                m_window.tabifyDockWidget(m_window.findChild<QDockWidget *>("level"),
                                          m_window.findChild<QDockWidget *>(id));
        }
    }
    for (Entry &entry : m_entries) {
        entry.isShown = belongs(entry);
        entry.dock->setVisible(entry.isShown && !m_closed.contains(entry.dock->objectName()));
    }
    for (const Entry &entry : m_entries)
        fitTitleBar(m_window, *entry.dock);
    if (m_layout.isEmpty())
        sizeDocksAsUsual(m_window);
}

void Docks::follow()
{
    const Workspace &workspace = m_context.workspace;
    m_game = workspace.levelRef() ? &workspace.levelRef()->game() : m_game;
    noteClosed();
    const bool needsPanels =
        workspace.bank() && m_window.isVisible() && !m_areAllHidden && !workspace.hidesPanels();
    if (m_isArranged && !needsPanels)
        m_layout = m_window.saveState();
    if (!std::exchange(m_isArranged, needsPanels) && needsPanels)
        arrange();
    for (Entry &entry : m_entries) {
        if (std::exchange(entry.isShown, belongs(entry)) != belongs(entry)) {
            entry.dock->setVisible(entry.isShown && !m_closed.contains(entry.dock->objectName()));
            // Beside a scheme it is the only panel, and would take a third of the window.
            if (entry.isShown && !workspace.bank())
                m_window.resizeDocks({entry.dock}, {6 * m_window.fontMetrics().height()},
                                     Qt::Vertical);
        }
        entry.dock->toggleViewAction()->setEnabled(entry.isShown);
        const bool needsLevel =
            QStringList{"tiles", "colour", "entities", "stamps", "notes"}.contains(
                entry.dock->objectName());
        entry.dock->widget()->setEnabled(
            needsLevel ? workspace.canEditLevel()
                       : !workspace.isPlaying() || entry.dock->objectName() == u"console");
    }
}

bool Docks::covers(const QWidget *widget) const
{
    return std::ranges::any_of(m_entries, [widget](const Entry &entry) {
        return entry.dock->isAncestorOf(widget) && entry.dock->visibleRegion().isEmpty();
    });
}

void Docks::saveLayout()
{
    noteClosed();
    savedLayout.set(m_isArranged ? m_window.saveState() : m_layout);
    savedClosedPanels.set(m_closed);
}

} // namespace tw
