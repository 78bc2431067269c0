#include "model/solve/solved.h"

#include "model/base/tr.h"

#include <QLocale>

namespace tw {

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

} // namespace tw
