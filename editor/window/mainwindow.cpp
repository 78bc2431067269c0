#include "editor/window/mainwindow.h"

#include "editor/bank/overviewpage.h"
#include "editor/bench/comparedialog.h"
#include "editor/inspector/inspector.h"
#include "editor/palette/palettepanel.h"
#include "editor/panels/panels.h"
#include "editor/play/overlays.h"
#include "editor/play/playview.h"
#include "editor/play/replayflow.h"
#include "editor/play/timeline.h"
#include "editor/preferences/saved.h"
#include "editor/scheme/schemeeditor.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/layouts.h"
#include "editor/widgets/theme.h"
#include "editor/window/docks.h"
#include "editor/window/windowparts.h"
#include "io/games/shipped.h"
#include "io/layout/gamefiles.h"
#include "model/base/tr.h"

#include <QCloseEvent>
#include <QMenu>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QStatusBar>

namespace tw {
namespace {

const Preference<QByteArray> savedGeometry{"window/geometry"};

QWidget *makePlayPage(const WindowContext &context)
{
    auto *view = new PlayView(context.workspace, context.checker, context.test);
    QWidget *page = widgetWith(
        columnLayout({{view, 1}, makeTimeline(context.test, context.actions)}, noMargins, 0));
    setFirstControl(*page, view);
    return page;
}

} // namespace

MainWindow::MainWindow()
    : m_context{this,      m_workspace, m_actions, *new Canvas(m_workspace),
                m_checker, m_test,      m_files,   m_realGame},
      m_pages(new QStackedWidget)
{
    shippedGames();
    setWindowIcon(icon("tilewright"));
    setAcceptDrops(true);
    if (!restoreGeometry(savedGeometry.get())) {
        // The title bar and frame need room too.
        resize(QSize(1440, 860).boundedTo(screen()->availableSize() - QSize(4, 32)));
    }
    for (const auto add : {addFileCommands, addEditCommands, addToolCommands, addLevelCommands,
                           addBankCommands, addTestCommands, addCompareCommands, addViewCommands,
                           addHelpCommands, addInspectorCommands, addPaletteCommands}) {
        add(m_context);
    }
    addFieldHabits(m_context.canvas);
    addFindingOverlays(m_context.canvas, m_workspace, m_checker, m_test);

    m_pages->addWidget(m_made[Page::Canvas] = &m_context.canvas);
    m_pages->addWidget(m_made[Page::Scheme] = makeSchemeEditor(m_context));
    auto *middle = new QMainWindow;
    middle->setWindowFlags(Qt::Widget);
    middle->setCentralWidget(m_pages);
    setCentralWidget(middle);
    buildToolBar(*this, m_context);
    buildStatusBar(*this, m_context);
    m_docks = std::make_unique<Docks>(*this, *middle, m_context);
    addMinimap(m_context);
    addHints(m_context);

    connect(&m_workspace, &Workspace::documentReplaced, this, &MainWindow::showPage);
    connect(&m_workspace, &Workspace::playingChanged, this, &MainWindow::showPage);
    connect(&m_workspace, &Workspace::stageChanged, this, &MainWindow::showPage);
    connect(&m_workspace, &Workspace::playingChanged, this, &MainWindow::fitToPlay);
    connect(&m_workspace, &Workspace::viewChanged, this, &MainWindow::fitToPlay);
    connect(&m_workspace, &Workspace::changed, this, &MainWindow::showTitle);
    for (const auto signal :
         {&Workspace::changed, &Workspace::toolsChanged, &Workspace::playingChanged,
          &Workspace::viewChanged, &Workspace::winsChanged})
        connect(&m_workspace, signal, &m_actions, &Actions::refresh);
    connect(&m_actions, &Actions::aboutToRun, this, [this](Menu menu, const QString &id) {
        if (menu != Menu::View && menu != Menu::Tools && menu != Menu::Help && id != u"edit.undo")
            Q_EMIT m_workspace.aboutToUseLevel();
    });
    connect(&m_test, &PlayTest::failed, &m_checker, &Checker::noteFault);
    connect(&m_test, &PlayTest::won, &m_checker.replayer(), &Replayer::offer);
    connect(&m_test, &PlayTest::stateChanged, &m_actions, &Actions::refresh);
    connect(&m_realGame, &GameProcess::runningChanged, &m_actions, &Actions::refresh);
    connect(&m_checker, &Checker::problemChosen, this, &MainWindow::reveal);
    connect(&m_checker, &Checker::reportChanged, &m_actions, &Actions::refresh);
    connect(&m_files, &FileFlow::windowRequested, this, [](const auto &use) {
        if (MainWindow *other = create(); use)
            use(other->m_files);
    });
    connect(&m_files, &FileFlow::replayRequested, this,
            [this](const QString &path) { watchReplay(this, m_workspace, m_test, path); });
    m_workspace.setDocument(nullptr);
}

MainWindow::~MainWindow()
{
    // The widgets point into the members, which would otherwise go first.
    m_workspace.blockSignals(true);
    m_test.blockSignals(true);
    m_docks.reset();
    while (QWidget *child = findChild<QWidget *>({}, Qt::FindDirectChildrenOnly))
        delete child;
}

MainWindow *MainWindow::create()
{
    auto *window = new MainWindow;
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->show();
    return window;
}

bool MainWindow::offerRecovery()
{
    return m_autosave.offerRecovery(this, []() -> Autosave & { return create()->m_autosave; });
}

void MainWindow::openUsual()
{
    m_files.open(recentPaths().value(0));
}

QWidget *MainWindow::pageOf(Page page)
{
    QWidget *&made = m_made[page];
    if (!made) {
        made = page == Page::Play       ? makePlayPage(m_context)
               : page == Page::Overview ? makeOverviewPage(m_context)
                                        : makeWelcomePage(m_context);
        m_pages->addWidget(made);
    }
    return made;
}

void MainWindow::showPage()
{
    const bool isScheme = m_workspace.document() && !m_workspace.bank();
    constexpr std::array stagePages{Page::Canvas, Page::Overview, Page::Welcome};
    const Page page = m_workspace.isPlaying() ? Page::Play
                      : m_workspace.bank()
                          ? stagePages[static_cast<std::size_t>(m_workspace.stage())]
                      : isScheme ? Page::Scheme
                                 : Page::Welcome;
    // The scheme's page beside the panels of a bank would make the window grow.
    if (page != Page::Canvas)
        m_docks->follow();
    // A window that is about to open a file never shows the welcome page.
    QWidget *shown = pageOf(page == Page::Welcome && !isVisible() ? Page::Canvas : page);
    // A stack is as large as its largest page, unless the others are left out.
    for (const auto &[each, widget] : m_made) {
        const auto policy = widget == shown ? QSizePolicy::Preferred : QSizePolicy::Ignored;
        widget->setSizePolicy(policy, policy);
    }
    m_pages->setCurrentWidget(shown);
    focusFirstControl(*shown);
    setFirstControl(*centralWidget(), shown->focusWidget());
    m_actions.menu(Menu::Scheme)->menuAction()->setVisible(isScheme);
    for (const Menu menu : {Menu::Tools, Menu::Level, Menu::Bank, Menu::Test})
        m_actions.menu(menu)->menuAction()->setVisible(!isScheme);
}

void MainWindow::fitToPlay()
{
    const bool fillsScreen =
        m_workspace.isPlaying() && m_workspace.view().playSize == PlaySize::Screen;
    if (fillsScreen == m_stateBeforePlay.has_value())
        return;
    menuBar()->setVisible(!fillsScreen);
    statusBar()->setVisible(!fillsScreen);
    const Qt::WindowStates next = m_stateBeforePlay.value_or(windowState() | Qt::WindowFullScreen);
    m_stateBeforePlay = fillsScreen ? std::optional(windowState()) : std::nullopt;
    setWindowState(next);
}

void MainWindow::showTitle()
{
    const Document *document = m_workspace.document();
    QString name = document ? document->title() : QString();
    if (document && !m_workspace.bank())
        name = Tr::tr("Colour scheme %1").arg(name);
    if (const BankDocument *bank = m_workspace.bank();
        m_workspace.levelRef() && bank->format() && bank->format()->info().hasNamedFiles)
        name = bank->fileOf(bank->focus().slot) + " \u2013 " + name;
    // A slot has room for only the start of a name.
    if (const QString level = m_workspace.level() ? nameOf(*m_workspace.level()) : QString();
        !level.isEmpty())
        name = level + " \u2013 " + name;
    // "[*]" is where Qt puts the mark of unsaved changes; one in a name is doubled to stay itself.
    setWindowTitle(document ? name.replace("[*]", "[*][*]") + "[*] \u2013 Tilewright"
                            : "Tilewright");
    setWindowModified(document && document->isModified());
}

void MainWindow::reveal(const Problem &problem)
{
    BankDocument *bank = m_workspace.bank();
    if (!bank)
        return;
    m_workspace.setStage(Stage::Level);
    if (problem.code == descriptionProblemCode && !bank->descriptionPath().isEmpty()) {
        m_files.editDescription(problem.line);
        return;
    }
    if (problem.slot
        && (problem.slot != bank->focus().slot || problem.grid != bank->focus().grid)) {
        m_workspace.goTo(*problem.slot);
        if (bank->focus().slot != problem.slot)
            return;
        if (bank->level() && static_cast<std::size_t>(problem.grid) < bank->level()->grids.size())
            bank->setFocus({*problem.slot, problem.grid});
    }
    if (problem.at && bank->level())
        m_context.canvas.reveal(*problem.at);
}

void MainWindow::showEvent(QShowEvent *event)
{
    if (!event->spontaneous())
        showPage();
}

void MainWindow::changeEvent(QEvent *event)
{
    QMainWindow::changeEvent(event);
    if (event->type() == QEvent::ThemeChange)
        applyTheme();
    if (event->type() == QEvent::ActivationChange && isActiveWindow()) {
        m_watcher.lookSoon();
        m_descriptionWatcher.lookSoon();
    }
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (!m_files.saving().mayDropDocument()) {
        event->ignore();
        return;
    }
    m_test.stop();
    m_autosave.discard();
    savedGeometry.set(saveGeometry());
    m_docks->saveLayout();
}

/// Qt leaves a panel that lies behind another's tab in the chain, where keys would edit unseen.
bool MainWindow::focusNextPrevChild(bool isNext)
{
    std::set<const QWidget *> passed;
    while (QMainWindow::focusNextPrevChild(isNext)) {
        // Closing the window moves the focus after the panels have gone.
        if (!m_docks || !m_docks->covers(focusWidget()) || !passed.insert(focusWidget()).second)
            return true;
    }
    return false;
}

void MainWindow::keyPressEvent(QKeyEvent *event)
{
    if (!m_actions.triggerByPlace(*event))
        QMainWindow::keyPressEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    event->setAccepted(event->mimeData()->urls().value(0).isLocalFile());
}

void MainWindow::dropEvent(QDropEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, so that the program which dropped the file is not kept waiting by a dialog.
    whenNotWaiting(this, [this, urls = event->mimeData()->urls()] {
        m_files.open(urls.value(0).toLocalFile());
        for (const QUrl &url : urls.mid(1)) {
            if (url.isLocalFile())
                create()->context().files.open(url.toLocalFile());
        }
    });
}

} // namespace tw
