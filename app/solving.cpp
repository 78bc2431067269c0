#include "app/solving.h"

#include "model/base/tr.h"
#include "model/game/game.h"

#include <QtConcurrentMap>

namespace tw {

QCommandLineOption timeLimitOption()
{
    return {"time-limit", Tr::tr("Gives up a search after this long."), "SECONDS",
            QString::number(SolveOptions().timeLimit.count())};
}

Result<Seconds> parseTimeLimit(const QCommandLineParser &parser)
{
    const QString limit = parser.value("time-limit");
    const double seconds = limit.toDouble();
    if (!std::isfinite(seconds) || seconds <= 0)
        return Error{
            .cause =
                Tr::tr("--time-limit takes seconds above 0, such as 2.5, not \"%1\".").arg(limit)};
    return Seconds{seconds};
}

QJsonObject faultJson(const Error &fault, const Game &game, const Moves &moves, Seed seed)
{
    QJsonObject json{{"message", fault.cause}, {"moves", game.movesText(moves)}};
    if (!fault.file.isEmpty())
        json["file"] = fault.file;
    if (fault.line)
        json["line"] = *fault.line;
    if (seed != Seed{})
        json["seed"] = static_cast<qint64>(seed);
    return json;
}

void solveEach(const Bank &bank, const std::vector<Slot> &chosen, const SolveOptions &options,
               const std::function<void(Slot, const Level &, const Solution &)> &report)
{
    // Each may take all of the solver's memory.
    constexpr int mostAtOnce = 4;
    QThreadPool pool;
    pool.setMaxThreadCount(std::min(QThread::idealThreadCount(), mostAtOnce));
    const QFuture<Solution> solutions = QtConcurrent::mapped(&pool, chosen, [&](Slot slot) {
        const Result<Level> level = bank.find(slot)->load();
        return level ? level->game->solve(*level, options) : Solution();
    });
    for (int i = 0; const Slot slot : chosen) {
        const Solution solution = solutions.resultAt(i++);
        if (const Result<Level> level = bank.find(slot)->load())
            report(slot, *level, solution);
    }
}

double roundedForJson(double number)
{
    return std::round(number * 1000) / 1000;
}

} // namespace tw
