#include "editor/workspace/solver.h"

#include "model/base/memo.h"
#include "model/edit/regions.h"

namespace tw {
namespace {

constexpr Seconds backgroundLimit{4};

/// A flood through the tiles is generous, so the solver's proof overrules it about the exits.
std::optional<CellSet> reachOf(const Level &level, Verdict verdict)
{
    const std::optional<CellSet> reach =
        canShowReach(*level.game) ? level.game->reachable(level) : std::nullopt;
    if (!reach || verdict != Verdict::Impossible)
        return reach;
    Memo tileOf([&](std::uint32_t bits) { return level.schema->grid().tileOf(Cell{bits}); });
    return reach->subtracted(cellsHolding(level.grid(), [&](Cell cell) {
        const TileKind *tile = tileOf(bitsOf(cell));
        return tile && tile->role == Role::Exit;
    }));
}

Solved solveLevel(const Result<Level> &decoded, const std::stop_token &stop)
{
    if (!decoded)
        return {{.reason = decoded.error().text()}};
    const Level &level = *decoded;
    Solved solved{level.game->solve(level, {.timeLimit = backgroundLimit, .stop = stop})};
    if (stop.stop_requested())
        return solved;
    solved.route = routeOf(level, solved.solution);
    solved.reach = reachOf(level, solved.solution.verdict);
    return solved;
}

} // namespace

bool canShowReach(const Game &game)
{
    return !game.info().hasScript;
}

Solver::Solver(Workspace &workspace) : m_workspace(workspace)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(60);
    connect(&m_pause, &QTimer::timeout, this, &Solver::start);
    connect(&workspace, &Workspace::gameChanged, this, [this] {
        m_results.clear();
        m_job.cancel();
    });
    connect(&workspace, &Workspace::changed, this, &Solver::reconsider);
    connect(&workspace, &Workspace::slotsOnShowChanged, this, &Solver::reconsider);
}

const Solved *Solver::find(Revision revision) const
{
    const auto found = m_results.find(revision);
    return found == m_results.end() ? nullptr : &found->second;
}

const LevelRef *Solver::nextLevel() const
{
    if (!m_workspace.bank())
        return nullptr;
    const auto wanted = [this](int number) -> const LevelRef * {
        const LevelRef *level = m_workspace.bank()->bank().find(Slot{number});
        return number > 0 && level && !find(level->revision()) ? level : nullptr;
    };
    const Slot focused = m_workspace.bank()->focus().slot;
    const LevelRef *next = wanted(numberOf(focused));
    for (const Slot slot : m_workspace.slotsOnShow())
        next = next ? next : wanted(numberOf(slot));
    for (int i = 1; !next && i <= slotsPerPage; ++i)
        next = wanted(pageOf(focused) * slotsPerPage + i);
    if (m_solvesAll) {
        for (const auto &entry : m_workspace.bank()->bank().levels)
            next = next ? next : wanted(numberOf(entry.first));
    }
    return next;
}

void Solver::setSolvesAll(bool solvesAll)
{
    m_solvesAll = solvesAll;
    reconsider();
}

void Solver::reconsider()
{
    const LevelRef *next = nextLevel();
    if (m_job.isRunning() && next && next->revision() == m_solving)
        return;
    m_job.cancel();
    m_pause.start();
}

void Solver::start()
{
    const LevelRef *next = nextLevel();
    if (m_job.isRunning() || !next)
        return;
    m_solving = next->revision();
    const auto solve = [level = *next](const std::stop_token &stop) {
        Solved solved;
        level.visit([&](const Result<Level> &decoded) { solved = solveLevel(decoded, stop); });
        return solved;
    };
    m_job.start(solve, std::bind_front(&Solver::take, this));
}

void Solver::take(Solved result)
{
    std::set<Revision> present;
    for (const auto &entry : m_workspace.bank()->bank().levels)
        present.insert(entry.second.revision());
    std::erase_if(m_results, [&](const auto &known) { return !present.contains(known.first); });
    m_results[m_solving] = std::move(result);
    Q_EMIT solved();
    start();
}

} // namespace tw
