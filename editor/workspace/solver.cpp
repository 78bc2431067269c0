#include "editor/workspace/solver.h"

#include "model/base/memo.h"
#include "model/base/tr.h"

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
    std::vector<Span> exits;
    Memo tileOf([&](std::uint32_t bits) { return level.game->grid().tileOf(Cell{bits}); });
    level.grid().forEachRun([&](Point start, int length, Cell cell) {
        if (const TileKind *tile = tileOf(bitsOf(cell)); tile && tile->role == Role::Exit)
            exits.push_back({start.y, start.x, start.x + length});
    });
    return reach->subtracted(CellSet(std::move(exits)));
}

Solved solveLevel(const Result<Level> &decoded, const std::stop_token &stop)
{
    if (!decoded)
        return {{.reason = decoded.error().text()}};
    const Level &level = *decoded;
    Solved solved{level.game->solve(level, {.timeLimit = backgroundLimit, .stop = stop})};
    if (stop.stop_requested())
        return solved;
    if (solved.solution.verdict == Verdict::Solved) {
        if (const Result<Route> route = analyseRoute(level, solved.solution.moves))
            solved.route = *route;
    }
    solved.reach = reachOf(level, solved.solution.verdict);
    return solved;
}

} // namespace

bool canShowReach(const Game &game)
{
    return !game.info().hasScript;
}

QString secondsText(Seconds time)
{
    return Tr::tr("%1 s").arg(QLocale().toString(time.count(), 'f', time.count() < 2 ? 2 : 1));
}

std::optional<RouteTurn> notableTurn(const Route &route)
{
    const std::optional<RouteTurn> turn = route.tightestTurn();
    return turn && turn->time <= route.totalTime() ? turn : std::nullopt;
}

QString lengthOf(const Solved &solved)
{
    if (!solved.route)
        return {};
    const QString length =
        solved.route->isTimed
            ? Tr::tr("%1 s").arg(qRound(solved.route->totalTime().count()))
            : Tr::tr("%n move(s)", nullptr, static_cast<int>(solved.solution.moves.size()));
    return solved.solution.isShortest ? length : u'≤' + length;
}

QString summaryOf(const Solved &solved)
{
    if (solved.solution.verdict == Verdict::Impossible)
        return Tr::tr("Impossible. %1").arg(solved.solution.reason);
    if (!solved.route)
        return Tr::tr("Not known to be winnable. %1").arg(solved.solution.reason);
    const auto moves = static_cast<int>(solved.solution.moves.size());
    if (!solved.route->isTimed)
        return solved.solution.isShortest
                   ? Tr::tr("Winnable in %n move(s)", nullptr, moves)
                   : Tr::tr("Winnable in at most %n move(s)", nullptr, moves);
    const QString seconds = secondsText(solved.route->totalTime());
    const QString time = solved.solution.isShortest ? seconds : Tr::tr("at most %1").arg(seconds);
    if (const std::optional<RouteTurn> turn = notableTurn(*solved.route))
        return Tr::tr("Winnable in %1; %2 for the tightest turn")
            .arg(time, secondsText(turn->time));
    return Tr::tr("Winnable in %1").arg(time);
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

Problems Solver::problems() const
{
    Problems found;
    if (!m_workspace.bank())
        return found;
    for (const auto &[slot, level] : m_workspace.bank()->bank().levels) {
        const Solved *known = slot == Slot::Menu ? nullptr : find(level.revision());
        if (std::optional<Problem> problem =
                known ? problemFoundBy(known->solution) : std::nullopt) {
            problem->slot = slot;
            found.push_back(*problem);
        }
    }
    return found;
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
    return next;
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
