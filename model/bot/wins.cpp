#include "model/bot/wins.h"

#include "model/base/tr.h"
#include "model/solve/solving.h"

namespace tw {

namespace {

/// Plays until the moves or the play end, and gives each cell that was entered.
std::vector<Waypoint> trailOf(Play &play, const Moves &moves, WinResult &result)
{
    std::vector<Waypoint> trail{{0, play.position()}};
    for (; result.move < std::ssize(moves) && play.outcome() == Outcome::Playing; ++result.move) {
        // A game that waits for a key takes no time over a step without one.
        if (const Seconds time = play.stepTime(moves[result.move]); time != untilAKey)
            result.time += time;
        play.step(moves[result.move]);
        if (play.position() != trail.back().at)
            trail.push_back({result.move + 1, play.position()});
    }
    result.passes = play.outcome() == Outcome::Won;
    return trail;
}

QString winnersWin(Winner winner)
{
    const std::array names{Tr::tr("The win that was played by hand"),
                           Tr::tr("The solver's recorded win"), Tr::tr("The bot's recorded win"),
                           Tr::tr("The assisted win")};
    return names[static_cast<std::size_t>(winner)];
}

/// The first waypoint of the recording that the replay missed, if that was before the replay ended.
std::optional<Waypoint> partingOf(const std::vector<Waypoint> &recorded,
                                  const std::vector<Waypoint> &played, int lastMove)
{
    const auto [was, is] = std::ranges::mismatch(recorded, played);
    if (was != recorded.end() && (is == played.end() || was->move <= is->move))
        return was->move <= lastMove ? std::optional(*was) : std::nullopt;
    return was == recorded.end() || is == played.end() ? std::nullopt : std::optional(*is);
}

} // namespace

QString wonByText(Winner winner)
{
    const std::array names{Tr::tr("Won by hand"), Tr::tr("Won by the solver"),
                           Tr::tr("Won by a bot"), Tr::tr("Won with rewind or slow motion")};
    return names[static_cast<std::size_t>(winner)];
}

std::optional<RecordedWin> recordWin(const Level &level, Winner winner, const PlayOptions &options,
                                     const Moves &moves)
{
    const Result<std::unique_ptr<Play>> play =
        level.game->startPlay(level, {options.seed, options.mode});
    WinResult result;
    std::vector<Waypoint> trail = play ? trailOf(**play, moves, result) : std::vector<Waypoint>();
    if (!result.passes)
        return {};
    return RecordedWin{winner, options.seed, options.mode,
                       level.game->movesText({moves.begin(), moves.begin() + result.move}),
                       std::move(trail)};
}

std::optional<RecordedWin> findWin(const Level &level, const std::stop_token &stop,
                                   std::optional<Error> *fault)
{
    const Solution solution = level.game->solve(level, {.stop = stop});
    if (fault && solution.fault)
        *fault = withMovesTo(*solution.fault, *level.game, solution.movesToFault);
    if (solution.verdict == Verdict::Solved)
        return recordWin(level, Winner::Solver, {}, solution.moves);
    for (const int runs :
         solution.verdict == Verdict::Unknown ? std::vector{4, 40} : std::vector<int>()) {
        const Result<BotReport> report =
            runBots(level, {.skill = Skill::Expert, .runs = runs, .stop = stop});
        if (fault && report && report->fault)
            *fault = withMovesTo(*report->fault, *level.game, report->runToFault.moves,
                                 report->runToFault.seed);
        if (report && report->best)
            return recordWin(level, Winner::Bot, {report->best->seed}, report->best->moves);
    }
    return {};
}

WinResult replayWin(const Level &level, const RecordedWin &win)
{
    WinResult result{win.winner};
    const Result<Moves> moves = level.game->parseMoves(win.moves);
    const Result<std::unique_ptr<Play>> started =
        moves ? level.game->startPlay(level, {win.seed, win.mode}) : moves.error();
    if (!started) {
        result.reason =
            Tr::tr("%1 cannot be played. %2").arg(winnersWin(win.winner), started.error().text());
        return result;
    }
    Play &play = **started;
    const std::vector<Waypoint> trail = trailOf(play, *moves, result);
    if (result.passes)
        return result;
    const bool isOver = play.outcome() != Outcome::Playing;
    const QString ending = isOver ? play.explainEnd() : Tr::tr("The moves run out without a win.");
    const std::optional<Waypoint> parting = partingOf(win.trail, trail, result.move);
    result.move = parting ? parting->move : result.move;
    result.at = parting ? parting->at : play.endPlace();
    const QString form = parting ? Tr::tr("%1 fails: at move %2 it goes another way, at %3, %4. %5")
                                 : Tr::tr("%1 fails at move %2, at %3, %4. %5");
    result.reason = form.arg(winnersWin(win.winner), QString::number(result.move),
                             QString::number(result.at->x), QString::number(result.at->y), ending);
    return result;
}

std::vector<WinResult> replayWins(const Level &level)
{
    std::vector<WinResult> results;
    results.reserve(level.notes.wins.size());
    for (const RecordedWin &win : level.notes.wins)
        results.push_back(replayWin(level, win));
    return results;
}

int dropFailingWins(Level &level)
{
    std::vector<RecordedWin> wins = level.notes.wins;
    const std::size_t dropped =
        std::erase_if(wins, [&](const RecordedWin &win) { return !replayWin(level, win).passes; });
    level.notes.wins = std::move(wins);
    return static_cast<int>(dropped);
}

void keepWin(Notes &notes, const RecordedWin &win)
{
    std::erase_if(notes.wins, [&](const RecordedWin &old) { return old.winner == win.winner; });
    notes.wins.insert(std::ranges::upper_bound(notes.wins, win.winner, {}, &RecordedWin::winner),
                      win);
}

} // namespace tw
