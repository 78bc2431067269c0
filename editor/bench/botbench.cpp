#include "editor/bench/botbench.h"

#include "editor/workspace/background.h"

namespace tw {

BotBench::BotBench(Workspace &workspace) : m_workspace(workspace)
{
    connect(&workspace, &Workspace::documentReplaced, this, &BotBench::forget);
    connect(&workspace, &Workspace::gameChanged, this, &BotBench::forget);
    connect(&m_watcher, &QFutureWatcherBase::resultReadyAt, this, [this](int index) {
        if (!m_isRunOutdated)
            take(m_watcher.resultAt(index));
    });
    connect(&m_watcher, &QFutureWatcherBase::finished, this, [this] {
        m_isRunning = false;
        Q_EMIT changed();
    });
}

BotBench::~BotBench()
{
    cancel();
    m_watcher.waitForFinished();
}

void BotBench::forget()
{
    cancel();
    m_isRunOutdated = true;
    m_reports.clear();
    m_audits.clear();
    m_refusals.clear();
}

void BotBench::setSkill(Skill skill)
{
    m_skill = skill;
    Q_EMIT changed();
}

void BotBench::start(const std::function<void(QPromise<Finding> &, const std::stop_token &)> &work)
{
    m_stop = {};
    m_runsDone = 0;
    m_isRunning = true;
    m_isRunOutdated = false;
    m_watcher.setFuture(QtConcurrent::run(
        &backgroundPool(), [work, stop = m_stop.get_token()](QPromise<Finding> &promise) {
            giveWayToTheWindow();
            work(promise, stop);
        }));
    Q_EMIT changed();
}

void BotBench::playLevels(const std::vector<Slot> &chosen, int runs)
{
    if (m_isRunning)
        return;
    std::vector<LevelRef> levels;
    std::ranges::transform(chosen, std::back_inserter(levels),
                           [this](Slot slot) { return *m_workspace.bank()->bank().find(slot); });
    m_runsWanted = std::ssize(levels) * runs;
    start([this, levels, runs, skill = m_skill](QPromise<Finding> &promise,
                                                const std::stop_token &stop) {
        for (int done = 0; const LevelRef &ref : levels) {
            const Result<Level> level = ref.load();
            const Result<BotReport> report =
                level
                    ? runBots(*level,
                              {.skill = skill, .runs = runs, .stop = stop, .runsDone = &m_runsDone})
                    : level.error();
            if (stop.stop_requested())
                return;
            m_runsDone = ++done * runs;
            promise.addResult(report ? Finding{ref, skill, *report}
                                     : Finding{ref, skill, report.error()});
        }
    });
}

void BotBench::auditLevel()
{
    if (m_isRunning)
        return;
    m_runsWanted = 0;
    start([ref = *m_workspace.levelRef(),
           level = *m_workspace.level()](QPromise<Finding> &promise, const std::stop_token &stop) {
        if (Audit found = audit(level, {.stop = stop}); !stop.stop_requested())
            promise.addResult(Finding{ref, {}, std::move(found)});
    });
}

void BotBench::take(const Finding &finding)
{
    const Revision revision = finding.level.revision();
    if (const auto *found = std::get_if<Audit>(&finding.result))
        m_audits[revision] = *found;
    else if (const auto *error = std::get_if<Error>(&finding.result))
        m_refusals[revision] = error->text();
    else
        m_reports[{revision, finding.skill}] = std::get<BotReport>(finding.result);
    Q_EMIT changed();
}

std::optional<double> BotBench::progress() const
{
    return m_runsWanted > 0 ? std::optional(m_runsDone / static_cast<double>(m_runsWanted))
                            : std::nullopt;
}

const BotReport *BotBench::report() const
{
    const auto found = m_workspace.levelRef()
                           ? m_reports.find({m_workspace.levelRef()->revision(), m_skill})
                           : m_reports.end();
    return found == m_reports.end() ? nullptr : &found->second;
}

const Audit *BotBench::auditReport() const
{
    const auto found =
        m_workspace.levelRef() ? m_audits.find(m_workspace.levelRef()->revision()) : m_audits.end();
    return found == m_audits.end() ? nullptr : &found->second;
}

QString BotBench::refusal() const
{
    const auto found = m_workspace.levelRef() ? m_refusals.find(m_workspace.levelRef()->revision())
                                              : m_refusals.end();
    return found == m_refusals.end() ? QString() : found->second;
}

std::map<Slot, BotReport> BotBench::reports() const
{
    std::map<Slot, BotReport> all;
    if (!m_workspace.bank())
        return all;
    for (const auto &[slot, level] : m_workspace.bank()->bank().levels) {
        if (const auto found = m_reports.find({level.revision(), m_skill});
            found != m_reports.end())
            all[slot] = {.runs = found->second.runs, .wins = found->second.wins};
    }
    return all;
}

} // namespace tw
