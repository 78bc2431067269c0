#pragma once

#include "editor/jobs/job.h"
#include "editor/workspace/workspace.h"
#include "model/bot/audit.h"
#include "model/bot/bots.h"

namespace tw {

/// Runs bots and audits in the background, and keeps what they find for each state of a level.
class BotBench final : public QObject
{
    Q_OBJECT

public:
    explicit BotBench(Workspace &workspace);

    /// The reports below are those of this skill.
    Skill skill() const { return m_skill; }
    void setSkill(Skill skill);
    /// For each level, from the next start on.
    int runs() const { return m_runs; }
    void setRuns(int runs) { m_runs = runs; }

    void playLevels(const std::vector<Slot> &chosen);
    void auditLevel();
    /// The levels that are finished keep their reports.
    void cancel();
    bool isRunning() const { return m_job.isRunning(); }
    /// From 0 to 1; nothing for an audit, which cannot tell.
    std::optional<double> progress() const;

    /// Of the level being edited, as it is now. Null if there is none.
    const BotReport *report() const { return reportOf(m_workspace.levelRef()); }
    const Audit *auditReport() const { return present().audit ? &*present().audit : nullptr; }
    std::span<const AuditItem> auditItems() const;
    /// Why the bots could not play it, if they have tried.
    QString refusal() const { return present().refusal; }
    /// The runs and wins alone, of all levels that have a report.
    std::map<Slot, BotReport> reports() const;

Q_SIGNALS:
    void started();
    void changed();

private:
    struct Findings
    {
        std::map<Skill, BotReport> reports;
        std::optional<Audit> audit;
        QString refusal;
    };

    const Findings &findingsOf(const LevelRef *level) const;
    const Findings &present() const { return findingsOf(m_workspace.levelRef()); }
    const BotReport *reportOf(const LevelRef *level) const;
    void playNext(Skill skill);
    void forget();

    Workspace &m_workspace;
    Skill m_skill = Skill::Average;
    int m_runs = BotOptions().runs;
    std::map<Revision, Findings> m_findings;
    Job m_job;
    std::vector<LevelRef> m_levelsToPlay; ///< Empty during an audit.
    std::size_t m_levelsPlayed = 0;
    int m_runsEach = 0;
    std::shared_ptr<std::atomic<int>> m_runsDone; ///< Of the level that is being played.
};

} // namespace tw
