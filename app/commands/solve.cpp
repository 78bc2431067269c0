#include "app/arguments.h"
#include "app/commands/commands.h"
#include "app/solving.h"
#include "io/import/import.h"
#include "model/base/tr.h"
#include "model/solve/solving.h"

#include <QJsonArray>

namespace tw {
namespace {

Result<SolveOptions> solveOptionsFrom(const QCommandLineParser &parser)
{
    const Result<Seconds> limit = parseTimeLimit(parser);
    if (!limit)
        return limit.error();
    std::vector<Point> avoided;
    for (const QString &text : parser.values("avoid")) {
        const Result<Point> point = parseCell(text, "--avoid");
        if (!point)
            return point.error();
        avoided.push_back(*point);
    }
    return SolveOptions{.timeLimit = *limit,
                        .avoid = CellSet::of(avoided),
                        .wantsShortest = parser.isSet("shortest")};
}

/// Reads every level before any is solved. A cell to avoid that lies in none of them is a slip.
Status checkLevels(const Opened &opened, const std::vector<Slot> &chosen,
                   const SolveOptions &options)
{
    CellSet avoid = options.avoid;
    for (const Slot slot : chosen) {
        const Result<Level> level = understoodLevel(opened, slot);
        if (!level)
            return level.error();
        if (options.wantsShortest && !level->game->info().hasScript) {
            return Error{.file = opened.location.path(),
                         .cause = Tr::tr("--shortest needs a game whose rules are a script, which "
                                         "those of %1 are not.")
                                      .arg(level->game->name())};
        }
        avoid = avoid.subtracted(CellSet(level->grid().bounds()));
    }
    if (avoid.isEmpty())
        return Done{};
    const Point stray = avoid.spans().front().start();
    return Error{.file = opened.location.path(),
                 .cause = Tr::tr("--avoid %1,%2 is outside the level.").arg(stray.x).arg(stray.y)};
}

QJsonObject solutionJson(Slot slot, const Level &level, const Solution &solution)
{
    QJsonObject json{{"slot", slotJson(slot)}, {"result", wordFor(solution.verdict)}};
    if (solution.obstacle) {
        json["x"] = solution.obstacle->x;
        json["y"] = solution.obstacle->y;
    }
    if (solution.fault)
        json["error"] = faultJson(*solution.fault, *level.game, solution.movesToFault);
    if (solution.verdict != Verdict::Solved) {
        json["reason"] = solution.reason;
        return json;
    }
    json["moves"] = level.game->routeText(level, solution.moves);
    if (solution.isShortest)
        json["shortest"] = true;
    if (const Result<Route> route = analyseRoute(level, solution.moves); route && route->isTimed) {

        json["seconds"] = roundedForJson(route->totalTime().count());
        if (const std::optional<RouteTurn> turn = route->tightestTurn())
            json["tightestTurn"] = roundedForJson(turn->time.count());
    }
    return json;
}

QString solutionText(const Level &level, const Solution &solution)
{
    if (solution.verdict == Verdict::Unknown)
        return Tr::tr("unknown: %1").arg(solution.reason);
    if (solution.verdict == Verdict::Solved) {
        const auto count = static_cast<int>(solution.moves.size());
        return (solution.isShortest ? Tr::tr("solved in %n move(s): %1", nullptr, count)
                                    : Tr::tr("solved in at most %n move(s): %1", nullptr, count))
            .arg(level.game->routeText(level, solution.moves));
    }
    if (const std::optional<Point> at = solution.obstacle)
        return Tr::tr("impossible at %1,%2: %3").arg(at->x).arg(at->y).arg(solution.reason);
    return Tr::tr("impossible: %1").arg(solution.reason);
}

ExitCode runSolve(const QCommandLineParser &parser, Console &console)
{
    const Result<SolveOptions> options = solveOptionsFrom(parser);
    if (!options)
        return console.fail(options.error());
    const Result<Opened> opened = openWhole(parser.positionalArguments().first());
    const Result<std::vector<Slot>> chosen = playedSlots(opened, parser);
    if (!chosen)
        return console.fail(chosen.error());
    if (const Status checked = checkLevels(*opened, *chosen, *options); !checked)
        return console.fail(checked.error());

    ExitCode code = ExitCode::Done;
    QJsonArray json;
    solveEach(opened->loaded.bank, *chosen, *options,
              [&](Slot slot, const Level &level, const Solution &solution) {
                  if (parser.isSet("json"))
                      json.append(solutionJson(slot, level, solution));
                  else
                      console.print(opened->headingOf(slot) + ": " + solutionText(level, solution));
                  if (solution.fault && solution.verdict == Verdict::Solved)
                      console.note(
                          withMovesTo(*solution.fault, *level.game, solution.movesToFault).text());
                  if (solution.verdict != Verdict::Solved && code != ExitCode::No)
                      code = solution.verdict == Verdict::Impossible ? ExitCode::No
                                                                     : ExitCode::Unknown;
              });
    if (parser.isSet("json"))
        console.print(QJsonObject{{"levels", json}});
    return code;
}

} // namespace

Command solveCommand()
{
    return {.name = "solve",
            .usage = "PATH",
            .summary = Tr::tr("Finds moves that win each level, or proves that there are none."),
            .options = {levelOption(),
                        timeLimitOption(),
                        {"avoid", Tr::tr("A cell that the route must not enter. Can be repeated."),
                         "X,Y"},
                        {"shortest", Tr::tr("Finds the fewest moves, which takes longer.")},
                        jsonOption()},
            .run = runSolve};
}

} // namespace tw
