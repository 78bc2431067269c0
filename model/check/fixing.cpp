#include "model/check/fixing.h"

#include "model/level/level.h"

#include <set>

namespace tw {
namespace {

/// One fix can bring back what another cured, so each problem gets a few tries and no more.
constexpr int mostTries = 4;

QString identityOf(const Problem &problem)
{
    const Point at = problem.at.value_or(Point{-1, -1});
    return QStringList{problem.code,
                       problem.file,
                       problem.message,
                       QString::number(static_cast<int>(problem.slot.value_or(Slot::Menu))),
                       QString::number(problem.line.value_or(0)),
                       QString::number(at.x),
                       QString::number(at.y)}
        .join(u'\n');
}

} // namespace

void applyLevelFix(const LevelEdit &edit, Level &level)
{
    Notes notes = level.notes;
    edit(level);
    if (level.notes.isEmpty())
        level.notes = std::move(notes);
}

bool FixChooser::takes(const Problem &problem)
{
    if (!problem.fix || problem.acceptedBecause
        || (m_discarding == Discarding::Refused && !problem.fix->discards.isEmpty()))
        return false;
    const QString identity = identityOf(problem);
    int &tries = m_tries[identity];
    if (tries >= mostTries)
        return false;
    m_lastTaken.append(identity);
    if (tries == 0)
        m_fixed.push_back(problem);
    // A fix for the bank's files shows only once they are saved.
    tries = std::holds_alternative<BankEdit>(problem.fix->edit) ? mostTries : tries + 1;
    return true;
}

void FixChooser::giveUp()
{
    for (const QString &identity : std::as_const(m_lastTaken))
        m_tries[identity] = mostTries;
    m_fixed.resize(m_fixedBefore);
}

std::vector<Fix::Edit> FixChooser::next(const Problems &problems)
{
    m_lastTaken.clear();
    m_fixedBefore = m_fixed.size();
    // A sweep would cure the accepted warnings too.
    std::set<const Fix::Edit *> barred;
    for (const Problem &problem : problems) {
        if (problem.acceptedBecause && problem.fix)
            barred.insert(problem.fix->sweep.get());
    }
    std::vector<Fix::Edit> edits;
    std::set<const Fix::Edit *> sweeps;
    for (const Problem &problem : problems) {
        const Fix::Edit *sweep = problem.fix ? problem.fix->sweep.get() : nullptr;
        sweep = barred.contains(sweep) ? nullptr : sweep;
        if ((!sweep && !edits.empty()) || !takes(problem))
            continue;
        if (!sweep)
            return {problem.fix->edit};
        if (sweeps.insert(sweep).second)
            edits.push_back(*sweep);
    }
    return edits;
}

} // namespace tw
