#include "editor/results/testrun.h"

#include "model/base/tr.h"

namespace tw {
namespace {

bool isPlayed(Slot slot, const LevelRef &level)
{
    return slot != Slot::Menu && level.game().isPlayable();
}

} // namespace

TestRun::TestRun(Workspace &workspace, Checker &checker)
    : m_workspace(workspace), m_checker(checker)
{
    // Long enough for the solver's usual answer, so that a stroke does not make a result flicker.
    m_soon.setInterval(150);
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &TestRun::refresh);
    const auto refreshSoon = [this] {
        if (!m_soon.isActive())
            m_soon.start();
    };
    connect(&checker, &Checker::reportChanged, this, refreshSoon);
    connect(&workspace, &Workspace::edited, this, refreshSoon);
    connect(&workspace, &Workspace::documentReplaced, this, [this] {
        m_tests.clear();
        setRunning(false);
        Q_EMIT changed();
    });
}

bool TestRun::isOfUse() const
{
    return m_workspace.bank()
           && std::ranges::any_of(m_workspace.bank()->bank().levels, [](const auto &entry) {
                  return isPlayed(entry.first, entry.second);
              });
}

int TestRun::count(Grade grade) const
{
    return static_cast<int>(std::ranges::count(m_tests, grade, &Test::grade));
}

QString TestRun::totals() const
{
    return QStringList{Tr::tr("%n passed", nullptr, count(Grade::Passed)),
                       Tr::tr("%n failed", nullptr, count(Grade::Failed)),
                       Tr::tr("%n untested", nullptr, count(Grade::Untested))}
        .join(", ");
}

void TestRun::setRunning(bool isRunning)
{
    if (std::exchange(m_isRunning, isRunning) != isRunning)
        m_checker.solver().setSolvesAll(isRunning);
}

void TestRun::start()
{
    setRunning(true);
    refresh();
}

void TestRun::cancel()
{
    setRunning(false);
    refresh();
}

void TestRun::refresh()
{
    m_tests.clear();
    m_done = 0;
    if (!m_workspace.bank())
        return;
    for (const auto &[slot, level] : m_workspace.bank()->bank().levels) {
        Standing standing = standingOf(m_checker, slot, level);
        const Grade grade = standing.state == Standing::State::Fails ? Grade::Failed
                            : standing.isWon                         ? Grade::Passed
                                                                     : Grade::Untested;
        if (!isPlayed(slot, level) && grade != Grade::Failed)
            continue;
        m_tests.push_back({slot, std::move(standing), grade});
        m_done += !isPlayed(slot, level) || m_checker.solver().find(level.revision()) ? 1 : 0;
    }
    const bool hasEnded = m_isRunning && m_done == std::ssize(m_tests) && m_checker.isCurrent()
                          && !m_checker.replayer().isRunning();
    if (hasEnded)
        setRunning(false);
    Q_EMIT changed();
    if (hasEnded) {
        Q_EMIT m_workspace.message(Tr::tr("All tests have run: %1.").arg(totals()));
        Q_EMIT finished();
    }
}

} // namespace tw
