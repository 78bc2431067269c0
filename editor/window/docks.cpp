#include "editor/window/docks.h"

#include "editor/bank/bankpanel.h"
#include "editor/inspector/inspector.h"
#include "editor/palette/palettepanel.h"
#include "editor/panels/panels.h"
#include "editor/preferences/saved.h"
#include "editor/results/resultspanel.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/eventfilter.h"
#include "editor/widgets/layouts.h"
#include "editor/widgets/metrics.h"
#include "editor/window/windowparts.h"
#include "model/base/tr.h"

#include <QDockWidget>
#include <QTabBar>
#include <QToolBar>
#include <QUndoView>

namespace tw {
namespace {

const Preference<QByteArray> savedLayout{"window/panels"};
const Preference<QByteArray> savedMiddle{"window/results"};
const Preference<QStringList> savedClosedPanels{"window/hiddenPanels", {"history"}};

QWidget *makeHistory(Workspace &workspace)
{
    auto *history = named(Tr::tr("History"), new QUndoView);
    history->setEmptyLabel(Tr::tr("As opened"));
    history->setFrameShape(QFrame::NoFrame);
    history->setUniformItemSizes(true);
    const auto follow = [history, &workspace] {
        history->setStack(workspace.document() ? &workspace.document()->undoStack() : nullptr);
    };
    QObject::connect(&workspace, &Workspace::documentReplaced, history, follow);
    follow();
    return history;
}

/// It takes no mouse events, so they reach the panel, which drags itself.
QWidget *makeTitleBar(const QString &title)
{
    QLabel *label = headingLabel(title);
    label->setFixedHeight(scaledWithText(*label, metrics::row));
    return widgetWith(rowLayout({label}, QMargins(metrics::margin, 0, metrics::margin, 0)));
}

} // namespace

Docks::Docks(QMainWindow &window, QMainWindow &middle, const WindowContext &context)
    : m_window(window), m_middle(middle), m_context(context), m_layout(savedLayout.get()),
      m_closed(savedClosedPanels.get())
{
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    addPanels();
    addCommands();
    placeAsUsual();
    middle.restoreState(savedMiddle.get());
    entryOf(Panel::Results).dock->hide();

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
    for (const auto signal :
         {&Workspace::changed, &Workspace::playingChanged, &Workspace::viewChanged})
        connect(&context.workspace, signal, this, &Docks::follow);
    connect(&context.workspace, &Workspace::panelWanted, this, &Docks::summon);
    connect(&context.workspace, &Workspace::slotChoiceChanged, this, [this] {
        if (m_context.workspace.slotChoice() && m_context.workspace.stage() == Stage::Level)
            summon(Panel::Bank);
    });
}

void Docks::add(const QString &id, const QString &title, Entry entry)
{
    entry.dock = new QDockWidget(title, &m_window);
    entry.dock->setObjectName(id);
    entry.dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable
                            | QDockWidget::DockWidgetFloatable);
    entry.dock->hide();
    connect(
        entry.dock, &QDockWidget::visibilityChanged, this,
        [this] {
            if (m_window.isVisible() && covers(m_window.focusWidget()))
                focusFirstControl(*m_window.centralWidget());
        },
        Qt::QueuedConnection);
    m_entries.push_back(std::move(entry));
}

void Docks::addPanels()
{
    const WindowContext &context = m_context;
    Workspace &workspace = context.workspace;
    const Condition isEditing = [&workspace] { return workspace.bank() && !workspace.isPlaying(); };
    const Condition hasLevel = context.hasLevel();

    add("tiles", Tr::tr("Tiles"), {.suits = isEditing, .isUsable = hasLevel});
    add("inspector", Tr::tr("Inspector"),
        {.make = [&context] { return makeInspector(context); }, .suits = isEditing});
    add("palette", Tr::tr("Palette"),
        {.make = [&context] { return makePalettePanel(context); },
         .suits = [this, isEditing] { return isEditing() && m_game && hasPalette(*m_game); },
         .isUsable = hasLevel});
    add("results", Tr::tr("Results"),
        {.suits = [&workspace] { return workspace.document() != nullptr; }});
    add("bank", Tr::tr("Bank"),
        {.make = [&context] { return makeBankPanel(context); }, .suits = isEditing});
    add("history", Tr::tr("History"),
        {.make = [&workspace] { return makeHistory(workspace); }, .suits = isEditing});

    for (const Panel panel : {Panel::Inspector, Panel::Palette, Panel::History})
        entryOf(panel).dock->setTitleBarWidget(makeTitleBar(entryOf(panel).dock->windowTitle()));
    // The others name themselves.
    for (const Panel panel : {Panel::Tiles, Panel::Results, Panel::Bank})
        entryOf(panel).dock->setTitleBarWidget(widgetWith(rowLayout({}, noMargins)));
    // These two bring commands of their own, so they cannot wait.
    QDockWidget &tiles = *entryOf(Panel::Tiles).dock;
    tiles.setWidget(makeTilesPanel(context, *tiles.titleBarWidget()->layout()));
    entryOf(Panel::Results).dock->setWidget(makeResultsPanel(context));
}

void Docks::summon(Panel panel)
{
    const Entry &entry = entryOf(panel);
    m_areAllHidden = false;
    m_context.workspace.setStage(Stage::Level);
    follow();
    if (!entry.isShown)
        return;
    show(entry, true);
    entry.dock->raise();
    focusFirstControl(*entry.dock->widget());
}

void Docks::addCommands()
{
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
    const auto addShowing = [&](Panel panel, const QString &id, const QString &keys) {
        menu.add({id, entryOf(panel).dock->windowTitle(), keys}, entryOf(panel).suits,
                 [this, panel] { Q_EMIT m_context.workspace.panelWanted(panel); });
    };
    addShowing(Panel::Tiles, "panel.tiles", "Alt+1");
    addShowing(Panel::Palette, "panel.palette", {});
    addShowing(Panel::Inspector, "panel.level", "Alt+4");
    addShowing(Panel::History, "panel.history", "Alt+7");
    addShowing(Panel::Bank, "panel.bank", "Alt+8");
    addShowing(Panel::Results, "panel.problems", "Alt+9");
    menu.separate();
    addDockCommands(menu);
    menu.add({"panel.reset", Tr::tr("&Reset Layout")}, always, [this] {
        m_layout.clear();
        m_closed = savedClosedPanels.usual;
        placeAsUsual();
        arrange();
    });
}

bool Docks::belongs(const Entry &entry) const
{
    const Workspace &workspace = m_context.workspace;
    const bool isHidden = workspace.bank() && (m_areAllHidden || workspace.hidesPanels());
    return m_window.isVisible() && entry.suits() && !isHidden;
}

void Docks::show(const Entry &entry, bool isVisible)
{
    if (isVisible && !entry.dock->widget())
        entry.dock->setWidget(entry.make());
    entry.dock->setVisible(isVisible);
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

void Docks::placeAsUsual()
{
    for (const auto &[panel, area] : {std::pair(Panel::Tiles, Qt::LeftDockWidgetArea),
                                      {Panel::History, Qt::LeftDockWidgetArea},
                                      {Panel::Inspector, Qt::RightDockWidgetArea},
                                      {Panel::Palette, Qt::RightDockWidgetArea},
                                      {Panel::Results, Qt::BottomDockWidgetArea},
                                      {Panel::Bank, Qt::BottomDockWidgetArea}}) {
        QDockWidget *dock = entryOf(panel).dock;
        dock->setFloating(false);
        (panel == Panel::Results ? m_middle : m_window).addDockWidget(area, dock);
    }
}

/// Qt forgets the size of a side whose panels are all hidden, so this runs whenever they come back.
void Docks::arrange()
{
    // The layout also holds whether the tool bar was shown, which is not for it to say.
    auto *toolBar = m_window.findChild<QToolBar *>({}, Qt::FindDirectChildrenOnly);
    const bool wasHidden = toolBar->isHidden();
    m_window.restoreState(m_layout);
    toolBar->setHidden(wasHidden);
    for (Entry &entry : m_entries) {
        entry.isShown = belongs(entry);
        show(entry, entry.isShown && !m_closed.contains(entry.dock->objectName()));
    }
    if (!m_layout.isEmpty())
        return;
    const bool isLarge = m_window.width() >= scaledWithText(m_window, 1600);
    const auto resize = [this](Panel panel, Qt::Orientation way, int size) {
        m_window.resizeDocks({entryOf(panel).dock}, {scaledWithText(m_window, size)}, way);
    };
    resize(Panel::Tiles, Qt::Horizontal, isLarge ? 260 : 200);
    resize(Panel::Inspector, Qt::Horizontal, isLarge ? 300 : 240);
    resize(Panel::Bank, Qt::Vertical, isLarge ? 84 : 58);
}

void Docks::follow()
{
    const Workspace &workspace = m_context.workspace;
    m_game = workspace.levelRef() ? &workspace.levelRef()->game() : m_game;
    noteClosed();
    const bool needsPanels = belongs(entryOf(Panel::Bank));
    if (m_isArranged && !needsPanels)
        m_layout = m_window.saveState();
    if (!std::exchange(m_isArranged, needsPanels) && needsPanels)
        arrange();
    for (Entry &entry : m_entries) {
        if (std::exchange(entry.isShown, belongs(entry)) != belongs(entry))
            show(entry, entry.isShown && !m_closed.contains(entry.dock->objectName()));
        if (QWidget *panel = entry.dock->widget(); panel && entry.isUsable)
            panel->setEnabled(entry.isUsable());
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
    savedMiddle.set(m_middle.saveState());
    savedClosedPanels.set(m_closed);
}

} // namespace tw
