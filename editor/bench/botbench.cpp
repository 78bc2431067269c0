#include "editor/bench/botbench.h"

namespace tw {

BotBench::BotBench(Workspace &workspace) : m_workspace(workspace)
{
    connect(&workspace, &Workspace::documentReplaced, this, &BotBench::forget);
    connect(&workspace, &Workspace::gameChanged, this, &BotBench::forget);
}

void BotBench::cancel()
{
    if (!isRunning())
        return;
    m_job.cancel();
    Q_EMIT changed();
}

void BotBench::forget()
{
    m_findings.clear();
    cancel();
}

void BotBench::setSkill(Skill skill)
{
    m_skill = skill;
    Q_EMIT changed();
}

void BotBench::playLevels(const std::vector<Slot> &chosen)
{
    if (isRunning())
        return;
    m_levelsToPlay.clear();
    for (const Slot slot : chosen)
        m_levelsToPlay.push_back(*m_workspace.bank()->bank().find(slot));
    m_levelsPlayed = 0;
    m_runsEach = m_runs;
    playNext(m_skill);
    Q_EMIT started();
    Q_EMIT changed();
}

void BotBench::playNext(Skill skill)
{
    if (m_levelsPlayed == m_levelsToPlay.size())
        return;
    m_runsDone = std::make_shared<std::atomic<int>>(0);
    const auto play = [ref = m_levelsToPlay[m_levelsPlayed], skill, runs = m_runsEach,
                       done = m_runsDone](const std::stop_token &stop) -> Result<BotReport> {
        const Result<Level> level = ref.load();
        if (!level)
            return level.error();
        return runBots(*level,
                       {.skill = skill, .runs = runs, .stop = stop, .runsDone = done.get()});
    };
    m_job.start(play, [this, skill](const Result<BotReport> &report) {
        const Revision revision = m_levelsToPlay[m_levelsPlayed++].revision();
        if (report)
            m_findings[revision].reports[skill] = *report;
        else
            m_findings[revision].refusal = report.error().text();
        playNext(skill);
        Q_EMIT changed();
    });
}

void BotBench::auditLevel()
{
    if (isRunning())
        return;
    m_levelsToPlay.clear();
    m_job.start([level = *m_workspace.level()](
                    const std::stop_token &stop) { return audit(level, {.stop = stop}); },
                [this, revision = m_workspace.levelRef()->revision()](Audit found) {
                    m_findings[revision].audit = std::move(found);
                    Q_EMIT changed();
                });
    Q_EMIT started();
    Q_EMIT changed();
}

std::optional<double> BotBench::progress() const
{
    if (m_levelsToPlay.empty())
        return {};
    const double ofThisLevel = *m_runsDone / static_cast<double>(m_runsEach);
    return (static_cast<double>(m_levelsPlayed) + ofThisLevel)
           / static_cast<double>(m_levelsToPlay.size());
}

const BotBench::Findings &BotBench::findingsOf(const LevelRef *level) const
{
    static const Findings none;
    const auto found = level ? m_findings.find(level->revision()) : m_findings.end();
    return found == m_findings.end() ? none : found->second;
}

const BotReport *BotBench::reportOf(const LevelRef *level) const
{
    const std::map<Skill, BotReport> &bySkill = findingsOf(level).reports;
    return bySkill.contains(m_skill) ? &bySkill.at(m_skill) : nullptr;
}

std::span<const AuditItem> BotBench::auditItems() const
{
    return auditReport() ? auditReport()->items : std::span<const AuditItem>();
}

std::map<Slot, BotReport> BotBench::reports() const
{
    std::map<Slot, BotReport> all;
    if (!m_workspace.bank())
        return all;
    for (const auto &[slot, level] : m_workspace.bank()->bank().levels) {
        if (const BotReport *found = reportOf(&level))
            all[slot] = {.runs = found->runs, .wins = found->wins};
    }
    return all;
}

} // namespace tw
