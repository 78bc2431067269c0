#include "editor/window/docks.h"

#include "editor/bank/bankpanel.h"
#include "editor/canvas/minimap.h"
#include "editor/panels/brushcolourpanel.h"
#include "editor/panels/entitypanel.h"
#include "editor/panels/problemspanel.h"
#include "editor/panels/propertiespanel.h"
#include "editor/panels/stamplibrary.h"
#include "editor/panels/tilepalette.h"
#include "editor/widgets/controls.h"
#include "model/tr.h"

#include <QApplication>
#include <QDockWidget>
#include <QMenu>
#include <QSettings>
#include <QTabBar>
#include <QUndoView>

namespace tw {
namespace {

constexpr QLatin1StringView layoutSetting("window/layout");

QWidget *makeHistory(Workspace &workspace)
{
    auto *history = new QUndoView;
    history->setAccessibleName(Tr::tr("History"));
    history->setEmptyLabel(Tr::tr("As opened"));
    history->setFrameShape(QFrame::NoFrame);
    history->setUniformItemSizes(true);
    QObject::connect(&workspace, &Workspace::documentReplaced, history, [history, &workspace] {
        history->setStack(workspace.document() ? &workspace.document()->undoStack() : nullptr);
    });
    return history;
}

} // namespace

Docks::Docks(QMainWindow &window, const Parts &parts) : m_window(window), m_parts(parts)
{
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setTabPosition(Qt::RightDockWidgetArea, QTabWidget::North);
    addSidePanels();
    addBottomPanels();
    addCommands();
    m_defaultLayout = window.saveState();
    restoreLayout(QSettings().value(layoutSetting).toByteArray());
    connect(&parts.workspace, &Workspace::changed, this, &Docks::follow);
    connect(&parts.workspace, &Workspace::playingChanged, this, &Docks::follow);
}

QDockWidget *Docks::add(const QString &id, const QString &title, QWidget *panel,
                        Qt::DockWidgetArea area, Condition suits)
{
    auto *dock = new QDockWidget(title, &m_window);
    dock->setObjectName(id);
    dock->setWidget(panel);
    m_window.addDockWidget(area, dock);
    m_entries.push_back({dock, std::move(suits)});
    return dock;
}

void Docks::addSidePanels()
{
    Workspace &workspace = m_parts.workspace;
    const Actions &actions = m_parts.actions;
    const Condition isBank = [&workspace] { return workspace.bank() != nullptr; };
    const Condition hasPixels = [this, isBank] {
        return isBank() && m_game && m_game->grid().coding == CellCoding::Pixel;
    };
    const Condition hasEntities = [this, isBank] {
        return isBank() && m_game && !m_game->info().entityKinds.empty();
    };

    QDockWidget *tiles =
        add("tiles", Tr::tr("Tiles"), new TilePalette(workspace), Qt::LeftDockWidgetArea, isBank);
    QDockWidget *colour = add("colour", Tr::tr("Colour"), new BrushColourPanel(workspace),
                              Qt::LeftDockWidgetArea, hasPixels);
    QDockWidget *minimap = add("minimap", Tr::tr("Minimap"), new Minimap(workspace, m_parts.canvas),
                               Qt::LeftDockWidgetArea, isBank);

    auto *stamps = new StampLibrary(workspace);
    m_parts.actions.add(Menu::Edit, {"edit.keepStamp",
                                     Tr::tr("&Keep as a Named Stamp…"),
                                     {},
                                     {},
                                     [stamps] { stamps->keep(); },
                                     [stamps] { return stamps->canKeep(); }});
    QDockWidget *level =
        add("level", Tr::tr("Level"), new PropertiesPanel(workspace, actions["level.resize"]),
            Qt::RightDockWidgetArea, isBank);
    for (QDockWidget *dock :
         {add("entities", Tr::tr("Entities"),
              new EntityPanel(workspace, {actions["edit.duplicate"], actions["edit.delete"]}),
              Qt::RightDockWidgetArea, hasEntities),
          add("stamps", Tr::tr("Stamps"), stamps, Qt::RightDockWidgetArea, isBank),
          add("history", Tr::tr("History"), makeHistory(workspace), Qt::RightDockWidgetArea,
              isBank)}) {
        m_window.tabifyDockWidget(level, dock);
    }
    level->raise();
    m_window.resizeDocks({tiles, level}, {270, 260}, Qt::Horizontal);
    m_window.resizeDocks({tiles, colour, minimap}, {268, 196, 140}, Qt::Vertical);
}

void Docks::addBottomPanels()
{
    Workspace &workspace = m_parts.workspace;
    m_problems = new ProblemsPanel(workspace, m_parts.checker);
    QDockWidget *bank =
        add("bank", Tr::tr("Bank"), makeBankPanel(m_parts), Qt::BottomDockWidgetArea,
            [&workspace] { return workspace.bank() != nullptr; });
    QDockWidget *problems =
        add("problems", Tr::tr("Problems"), m_problems, Qt::BottomDockWidgetArea,
            [&workspace] { return workspace.document() != nullptr; });
    m_window.resizeDocks({bank, problems}, {600, 400}, Qt::Horizontal);
    m_window.resizeDocks({bank, problems}, {156, 156}, Qt::Vertical);
    connect(&m_parts.checker, &Checker::reportChanged, this, [this, problems] {
        const std::size_t count =
            m_parts.checker.report().problems.size() + m_parts.checker.report().unreadable.size();
        problems->setWindowTitle(count == 0 ? Tr::tr("Problems")
                                            : Tr::tr("Problems (%1)").arg(count));
        m_parts.actions.refresh();
    });
}

void Docks::addCommands()
{
    Actions &actions = m_parts.actions;
    const auto canFix = [this] { return !m_parts.workspace.isPlaying() && m_problems->fixable(); };
    actions.separate(Menu::Edit);
    actions.add(
        Menu::Edit,
        {"edit.nextProblem",
         Tr::tr("Go to Ne&xt Problem"),
         "F8",
         {},
         [this] { m_problems->goToNext(); },
         [this] { return !m_parts.workspace.isPlaying() && m_problems->topLevelItemCount() > 0; }});
    actions.add(Menu::Edit, {"edit.quickFix",
                             Tr::tr("&Quick Fix"),
                             "Ctrl+.; Alt+Return",
                             {},
                             [this] { m_parts.checker.fix(Problem(*m_problems->fixable())); },
                             canFix});

    QMenu *menu = actions.menu(Menu::View)->addMenu(Tr::tr("Pa&nels"));
    for (int number = 1; const Entry &entry : m_entries) {
        QDockWidget *dock = entry.dock;
        actions.add(menu, {"panel." + dock->objectName(),
                           dock->windowTitle(),
                           QString("Alt+%1").arg(number++),
                           {},
                           [dock] {
                               dock->show();
                               dock->raise();
                               focusFirstControl(*dock->widget());
                           },
                           entry.suits});
    }
    menu->addSeparator();
    actions.add(menu, {"panel.close", Tr::tr("&Close the Focused Panel"), "Shift+Esc", {}, [this] {
                           for (const Entry &entry : m_entries) {
                               if (entry.dock->isAncestorOf(QApplication::focusWidget()))
                                   entry.dock->close();
                           }
                       }});
    actions.add(menu, {"panel.reset", Tr::tr("&Reset Layout"), {}, {}, [this] {
                           restoreLayout(m_defaultLayout);
                       }});
}

void Docks::setSuited(Entry &entry, bool isSuited) const
{
    if (std::exchange(entry.isSuited, isSuited) == isSuited)
        return;
    if (!isSuited)
        entry.isWanted = !entry.dock->isHidden();
    entry.dock->setVisible(isSuited && entry.isWanted);
    entry.dock->toggleViewAction()->setEnabled(isSuited);
}

void Docks::follow()
{
    const Workspace &workspace = m_parts.workspace;
    m_game = workspace.levelRef() ? &workspace.levelRef()->game() : m_game;
    for (Entry &entry : m_entries) {
        setSuited(entry, entry.suits());
        const bool needsLevel =
            QStringList{"tiles", "colour", "entities", "stamps"}.contains(entry.dock->objectName());
        entry.dock->widget()->setEnabled(needsLevel ? workspace.canEditLevel()
                                                    : !workspace.isPlaying());
    }
    for (QTabBar *tabs : m_window.findChildren<QTabBar *>(Qt::FindDirectChildrenOnly))
        tabs->setAccessibleName(Tr::tr("Panels"));
}

/// A layout is stored as if every panel suited, so that it serves any document.
void Docks::saveLayout()
{
    for (Entry &entry : m_entries)
        setSuited(entry, true);
    QSettings().setValue(layoutSetting, m_window.saveState());
}

void Docks::restoreLayout(const QByteArray &layout)
{
    for (Entry &entry : m_entries)
        setSuited(entry, true);
    m_window.restoreState(layout);
    follow();
}

} // namespace tw
