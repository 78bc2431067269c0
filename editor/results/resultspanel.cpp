#include "editor/results/resultspanel.h"

#include "editor/bench/botcommands.h"
#include "editor/bench/botpanel.h"
#include "editor/files/gameprocess.h"
#include "editor/preferences/saved.h"
#include "editor/results/consolepanel.h"
#include "editor/results/headlines.h"
#include "editor/results/problemspanel.h"
#include "editor/results/resulttabs.h"
#include "editor/results/testspanel.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/layouts.h"
#include "model/base/tr.h"

#include <QDockWidget>
#include <QPointer>
#include <QStackedWidget>

namespace tw {
namespace {

/// Unset until the user has folded or unfolded it.
const Preference<QVariant> savedUnfolded{"window/resultsUnfolded"};

/// "99+" for more.
QString shortCount(int count)
{
    return count > 99 ? "99+" : QString::number(count);
}

class ResultsPanel final : public QWidget
{
    enum Tab : std::uint8_t { ProblemsTab, TestsTab, BotsTab, ConsoleTab };

public:
    explicit ResultsPanel(const WindowContext &context)
        : m_context(context), m_problems(context), m_run(context.workspace, context.checker),
          m_bench(context.workspace)
    {
        addProblemCommands();
        addTestCommands();
        m_tabs->add(Tr::tr("Problems"), "99+");
        m_tabs->add(Tr::tr("Tests"), "88/88");
        m_tabs->add(Tr::tr("Bots"), {});
        m_tabs->add(Tr::tr("Console"), "99+");
        addTabCommands();
        m_runAll = toolButton(context.actions["test.runAll"]);
        m_runAll->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        m_fold->setFocusPolicy(Qt::TabFocus);
        m_row = widgetWith(rowLayout({m_tabs, {m_headline, 1}, m_runAll, m_fold},
                                     QMargins(0, 0, metrics::gap, 0), metrics::margin));
        // What a tab holds has no say in the panel's size.
        m_body->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        QBoxLayout *column = columnLayout({m_row, {m_body, 1}}, noMargins, 0);
        column->setAlignment(m_row, Qt::AlignTop);
        setLayout(column);
        showFolding();

        connect(m_tabs, &QTabBar::tabBarClicked, this, [this](int tab) {
            if (tab >= 0)
                open(static_cast<Tab>(tab));
        });
        connect(m_tabs, &QTabBar::currentChanged, this, [this] { setUnfolded(true); });
        connect(&context.workspace, &Workspace::panelWanted, this, [this](Panel panel) {
            if (panel == Panel::Results)
                setUnfolded(true);
        });
        followNowAndOn(context.workspace, this, [this] { followDocument(); });
        followRealGame();
        connect(&m_problems, &ProblemList::changed, this, &ResultsPanel::showRow);
        connect(&m_run, &TestRun::changed, this, [this] {
            showRow();
            if (std::exchange(m_wasRunning, m_run.isRunning()) != m_run.isRunning())
                m_context.actions.refresh();
        });
    }

    /// The tabs' contents point into the members, which would otherwise go first.
    ~ResultsPanel() override { delete m_body; }
    Q_DISABLE_COPY_MOVE(ResultsPanel)

    QSize sizeHint() const override
    {
        return {scaledWithText(*this, 600), m_isUnfolded ? unfoldedHeight() : rowHeight()};
    }

protected:
    void showEvent(QShowEvent *) override
    {
        if (std::exchange(m_hasBeenShown, true))
            return;
        connect(dock(), &QDockWidget::dockLocationChanged, this, &ResultsPanel::showFolding);
        const QVariant saved = savedUnfolded.get();
        m_isUnfolded = saved.isValid() ? saved.toBool()
                                       : m_context.window->height() >= scaledWithText(*this, 850);
        showFolding();
        // Otherwise the window has brought back the height that the user gave it.
        if (m_isUnfolded && !saved.isValid())
            takeUnfoldedHeight();
    }

    void changeEvent(QEvent *event) override
    {
        QWidget::changeEvent(event);
        if (event->type() == QEvent::FontChange)
            showFolding();
    }

private:
    void addProblemCommands()
    {
        const CommandMenu menu = m_context.actions.in(Menu::Test).unlisted();
        const Workspace &workspace = m_context.workspace;
        menu.add(
            {"edit.nextProblem", Tr::tr("Go to Ne&xt Problem"), "F8"},
            [this] { return !m_problems.shown().empty(); },
            [this] {
                m_context.test.stop();
                open(ProblemsTab);
                m_problems.goToNext();
            });
        // In play, a stray key must not change the level.
        menu.add(
            {"edit.quickFix", Tr::tr("&Quick Fix"), "Ctrl+.; Alt+Return"},
            [this, &workspace] { return !workspace.isPlaying() && m_problems.fixable(); },
            [this] { m_problems.fix(*m_problems.fixable()); });
        menu.add(
            {"edit.fixAll", Tr::tr("Fix All Problems"), "Ctrl+Alt+."},
            [this, &workspace] { return !workspace.isPlaying() && m_problems.canFixAll(); },
            [this] { m_context.checker.fixAll(); });
        menu.add(
            {"edit.acceptWarning", Tr::tr("Accept Warning…"), "Ctrl+Shift+."},
            [this, &workspace] { return !workspace.isPlaying() && m_problems.acceptable(); },
            [this] { m_problems.accept(*m_problems.acceptable()); });
    }

    void addTestCommands()
    {
        const CommandMenu menu = m_context.actions.in(Menu::Test);
        menu.separate();
        menu.add(
            {"test.runAll", Tr::tr("Run All Tests"), "Ctrl+T", "run-tests"},
            [this] { return m_run.isOfUse() && !m_run.isRunning(); },
            [this] {
                m_context.test.stop();
                open(TestsTab);
                m_run.start();
            });
        addBotCommands(m_context, m_bench, [this] { open(BotsTab); });
    }

    void addTabCommands()
    {
        const CommandMenu menu = m_context.actions.in(Menu::View).unlisted();
        for (const auto &[tab, id] : {std::pair(TestsTab, "panel.tests"),
                                      {BotsTab, "panel.bots"},
                                      {ConsoleTab, "panel.console"}}) {
            menu.add(
                {id, m_tabs->tabText(tab)}, [this, tab] { return m_tabs->isTabVisible(tab); },
                [this, tab] {
                    open(tab);
                    Q_EMIT m_context.workspace.panelWanted(Panel::Results);
                });
        }
    }

    /// The console shows itself for the first run, and after that only for one that fails.
    void followRealGame()
    {
        connect(&m_context.realGame, &GameProcess::runningChanged, this, [this] {
            if (std::exchange(m_hasRunRealGame, true))
                return;
            followDocument();
            if (isVisible())
                open(ConsoleTab);
        });
        connect(&m_context.realGame, &GameProcess::failed, this, [this](const QString &how) {
            m_context.say(how);
            if (isVisible())
                open(ConsoleTab);
        });
    }

    QDockWidget *dock() const { return qobject_cast<QDockWidget *>(parentWidget()); }
    QMainWindow *holder() const
    {
        return dock() ? qobject_cast<QMainWindow *>(dock()->parentWidget()) : nullptr;
    }
    int rowHeight() const { return scaledWithText(*this, metrics::row) + 2; }
    int unfoldedHeight() const { return m_lastHeight.value_or(scaledWithText(*this, 170)); }

    /// Brings a tab into view, and leaves the keyboard where it is.
    void open(Tab tab)
    {
        if (!isVisible()) {
            const QPointer focus = m_context.window->focusWidget();
            Q_EMIT m_context.workspace.panelWanted(Panel::Results);
            if (focus && focus->isVisible())
                focus->setFocus();
        }
        m_tabs->setCurrentIndex(tab);
        setUnfolded(true);
    }

    void setUnfolded(bool isUnfolded)
    {
        const bool changes = std::exchange(m_isUnfolded, isUnfolded) != isUnfolded;
        if (changes)
            savedUnfolded.set(isUnfolded);
        if (changes && !isUnfolded) {
            m_lastHeight = height();
            m_problems.setCurrent(-1); // Quick Fix is then for the one in the row
            if (m_body->isAncestorOf(m_context.window->focusWidget()))
                m_fold->setFocus();
        }
        showFolding();
        if (changes && isUnfolded)
            takeUnfoldedHeight();
    }

    void takeUnfoldedHeight()
    {
        if (!holder())
            return;
        if (dock()->isFloating())
            dock()->resize(dock()->width(), unfoldedHeight());
        else
            holder()->resizeDocks({dock()}, {unfoldedHeight()}, Qt::Vertical);
    }

    void showFolding()
    {
        // At a side, a limit to its height would hold the canvas beside it down too.
        const bool isAtSide = holder()
                              && (holder()->dockWidgetArea(dock())
                                  & (Qt::LeftDockWidgetArea | Qt::RightDockWidgetArea));
        m_row->setFixedHeight(rowHeight());
        m_body->setMinimumHeight(scaledWithText(*this, 3 * metrics::row));
        m_body->setVisible(m_isUnfolded);
        setMaximumHeight(m_isUnfolded || isAtSide ? QWIDGETSIZE_MAX : rowHeight());
        m_tabs->setOpen(m_isUnfolded);
        m_fold->setIcon(icon(m_isUnfolded ? "fold" : "unfold"));
        m_fold->setAccessibleName(m_isUnfolded ? Tr::tr("Fold Results") : Tr::tr("Unfold Results"));
        m_fold->setToolTip(m_fold->accessibleName());
        showPage();
    }

    void showPage()
    {
        if (m_isUnfolded) {
            QWidget *page = pageOf(static_cast<Tab>(m_tabs->currentIndex()));
            m_body->setCurrentWidget(page);
            setFirstControl(*this, page->focusPolicy() == Qt::NoFocus ? m_tabs : page);
        }
        showRow();
    }

    QWidget *pageOf(Tab tab)
    {
        QWidget *&page = m_pages[tab];
        if (!page) {
            page = tab == ProblemsTab ? makeProblemsPanel(m_context, m_problems)
                   : tab == TestsTab  ? makeTestsPanel(m_context, m_run)
                   : tab == BotsTab   ? makeBotPanel(m_context, m_bench)
                                      : makeConsole();
            m_body->addWidget(page);
        }
        return page;
    }

    QWidget *makeConsole()
    {
        auto *console = new ConsolePanel(m_context.workspace);
        connect(&m_context.test, &PlayTest::printed, console, &ConsolePanel::addLines);
        connect(&m_context.realGame, &GameProcess::printed, console, &ConsolePanel::addLines);
        connect(console, &QPlainTextEdit::textChanged, m_tabs, [this, console] {
            m_tabs->setCount(ConsoleTab,
                             console->document()->isEmpty() ? QString()
                                                            : shortCount(console->blockCount()),
                             Tone::Unknown);
        });
        return console;
    }

    void followDocument()
    {
        const BankDocument *document = m_context.workspace.bank();
        const bool hasScript =
            document && std::ranges::any_of(document->bank().levels, [](const auto &entry) {
                return entry.second.game().info().hasScript;
            });
        const bool prints = hasScript || m_hasRunRealGame;
        if (prints) // it must hear what is printed before it is opened
            pageOf(ConsoleTab);
        const bool isPlayable = m_run.isOfUse();
        const std::array isOfUse{true, isPlayable, isPlayable, prints};
        const QSignalBlocker quiet(m_tabs);
        if (!isOfUse[m_tabs->currentIndex()])
            m_tabs->setCurrentIndex(ProblemsTab);
        for (const Tab tab : {TestsTab, BotsTab, ConsoleTab}) {
            // Qt 6.4 forgets to lay the tabs out if it is then told what it knows already.
            if (m_tabs->isTabVisible(tab) != isOfUse[tab])
                m_tabs->setTabVisible(tab, isOfUse[tab]);
        }
        m_tabs->updateGeometry();
        m_runAll->setVisible(isPlayable);
        showPage();
    }

    void showRow()
    {
        const int problems = m_problems.errors() + m_problems.warnings();
        m_tabs->setCount(ProblemsTab, shortCount(problems),
                         m_problems.errors() > 0 ? Tone::Bad
                         : problems > 0          ? Tone::Warning
                                                 : Tone::Unknown);
        const auto tests = static_cast<int>(m_run.tests().size());
        const int passed = m_run.count(TestRun::Grade::Passed);
        const int failed = m_run.count(TestRun::Grade::Failed);
        m_tabs->setCount(TestsTab,
                         passed + failed == 0 ? QString()
                         : tests > 99         ? shortCount(failed > 0 ? failed : passed)
                                              : QString("%1/%2").arg(passed).arg(tests),
                         failed > 0        ? Tone::Bad
                         : passed == tests ? Tone::Good
                                           : Tone::Unknown);

        // An open list has the details, so the row sums it up.
        const int openTab = m_isUnfolded ? m_tabs->currentIndex() : -1;
        m_headline->setContent(
            m_run.isRunning() || openTab == TestsTab ? testsLine(m_run)
            : openTab == ProblemsTab && problems > 0
                ? problemTotalsLine(m_context, m_problems)
                : firstProblemLine(m_context, m_problems, [this] { open(ProblemsTab); }));
    }

    const WindowContext &m_context;
    ProblemList m_problems;
    TestRun m_run;
    BotBench m_bench;
    ResultTabs *m_tabs = new ResultTabs;
    Headline *m_headline = new Headline;
    QToolButton *m_runAll = nullptr;
    QToolButton *m_fold = toolButton("unfold", {}, [this] { setUnfolded(!m_isUnfolded); });
    QWidget *m_row = nullptr;
    QStackedWidget *m_body = new QStackedWidget;
    std::array<QWidget *, ConsoleTab + 1> m_pages{}; ///< Null until they are needed.
    std::optional<int> m_lastHeight;                 ///< Before it was folded.
    bool m_isUnfolded = false;
    bool m_hasBeenShown = false;
    bool m_wasRunning = false;
    bool m_hasRunRealGame = false;
};

} // namespace

QWidget *makeResultsPanel(const WindowContext &context)
{
    return new ResultsPanel(context);
}

} // namespace tw
