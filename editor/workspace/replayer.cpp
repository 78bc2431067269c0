#include "editor/workspace/replayer.h"

namespace tw {

Replayer::Replayer(Workspace &workspace) : m_workspace(workspace)
{
    for (const auto signal : {&Workspace::documentReplaced, &Workspace::gameChanged}) {
        connect(&workspace, signal, this, [this] {
            m_results.clear();
            m_job.cancel();
        });
    }
    connect(&workspace, &Workspace::gameChanged, this, &Replayer::start, Qt::QueuedConnection);
    connect(&workspace, &Workspace::edited, this, &Replayer::start);
    connect(&workspace, &Workspace::winsChanged, this, &Replayer::start);
}

std::vector<WinResult> Replayer::resultsOf(const LevelRef &level) const
{
    const auto found = m_results.find(level.id());
    return found != m_results.end() && found->second.revision == level.revision()
               ? found->second.results
               : std::vector<WinResult>();
}

void Replayer::offer(const LevelRef &level, const RecordedWin &win, Seconds time) const
{
    if (std::ranges::none_of(resultsOf(level), [&](const WinResult &old) {
            return old.winner == win.winner && old.passes && old.time <= time;
        }))
        m_workspace.bank()->keepWin(level.id(), win);
}

Replayer::Replayed Replayer::replay(const LevelRef &level, const std::vector<RecordedWin> &undone)
{
    Replayed replayed{level.revision(), level.notes().wins};
    level.visit([&](const Result<Level> &decoded) {
        if (!decoded)
            return;
        std::set<Winner> passing;
        for (const RecordedWin &win : replayed.wins) {
            if (replayed.results.emplace_back(replayWin(*decoded, win)).passes)
                passing.insert(win.winner);
        }
        for (const RecordedWin &win : undone) {
            if (!passing.contains(win.winner) && replayWin(*decoded, win).passes) {
                passing.insert(win.winner);
                replayed.revived.push_back(win);
            }
        }
    });
    return replayed;
}

/// Some at a time, so that the marks of a long bank come in as it goes.
void Replayer::start()
{
    constexpr std::size_t batch = 50;
    if (m_job.isRunning() || !m_workspace.bank())
        return;
    std::vector<std::pair<LevelRef, std::vector<RecordedWin>>> due;
    for (const auto &entry : m_workspace.bank()->bank().levels) {
        const LevelRef level = m_workspace.bank()->withWins(entry.second);
        const auto known = m_results.find(level.id());
        const bool isDue = known == m_results.end()
                               ? !level.notes().wins.empty()
                               : known->second.revision != level.revision()
                                     || known->second.wins != level.notes().wins;
        if (isDue && due.size() < batch)
            due.emplace_back(level, m_workspace.bank()->undoneWins(level));
    }
    if (due.empty())
        return;
    const auto replayAll = [due] {
        Results all;
        for (const auto &[level, undone] : due)
            all[level.id()] = replay(level, undone);
        return all;
    };
    m_job.start(replayAll, std::bind_front(&Replayer::take, this));
}

void Replayer::take(Results results)
{
    for (auto &[id, result] : results) {
        BankDocument &document = *m_workspace.bank();
        const std::optional<Slot> slot =
            result.revived.empty() ? std::nullopt : document.bank().slotOf(id);
        if (slot && document.bank().find(*slot)->revision() == result.revision) {
            for (const RecordedWin &win : result.revived)
                document.keepWin(id, win);
        }
        m_results[id] = std::move(result);
    }
    start();
    Q_EMIT replayed();
}

} // namespace tw
