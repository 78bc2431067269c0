#include "editor/bench/botwords.h"

#include "model/base/tr.h"

namespace tw {

QString percentText(double share)
{
    return Tr::tr("%1 %").arg(qRound(100 * share));
}

QString botSummary(const BotReport &report)
{
    const QString rate =
        Tr::tr("Won %1 of %n run(s): %2, likely between %3 and %4.", nullptr, report.runs)
            .arg(QString::number(report.wins), percentText(report.rate()),
                 percentText(report.interval().low), percentText(report.interval().high));
    if (!report.best)
        return rate + u' ' + Tr::tr("That does not prove that it cannot be won.");
    return rate + u' '
           + Tr::tr("A win took about %1 s, the quickest %2 s.")
                 .arg(qRound(report.usualTime->count()))
                 .arg(qRound(report.best->time.count()));
}

QString mishapSummary(const BotReport &report)
{
    QStringList parts;
    if (report.crashes > 0)
        parts.append(Tr::tr("%n run(s) crashed the game.", nullptr, report.crashes));
    if (report.givenUp > 0)
        parts.append(Tr::tr("The bot gave up in %n run(s).", nullptr, report.givenUp));
    if (!parts.isEmpty())
        parts.append(Tr::tr("The spots show deaths only."));
    return parts.join(u' ');
}

QString crashText(const DeathSpot &spot)
{
    return Tr::tr("%n run(s) crashed at %1, %2", nullptr, spot.count).arg(spot.at.x).arg(spot.at.y);
}

QString spotText(const DeathSpot &spot)
{
    return Tr::tr("%n run(s) ended at %1, %2", nullptr, spot.count).arg(spot.at.x).arg(spot.at.y);
}

QString auditSummary(const Audit &found)
{
    if (found.items.empty())
        return Tr::tr("It has nothing to pick up, and no switch or gate.");
    if (!found.reason.isEmpty())
        return Tr::tr("No win is known, so there is nothing to compare with. %1").arg(found.reason);
    const auto count = [&](Need need) {
        return std::ranges::count(found.items, need, &AuditItem::need);
    };
    return Tr::tr("%1 needed, %2 can be skipped, %3 not known.")
        .arg(count(Need::Needed))
        .arg(count(Need::Skippable))
        .arg(count(Need::Unknown));
}

QString auditItemText(const AuditItem &item)
{
    const std::array forms{Tr::tr("%1 at %2, %3: needed"), Tr::tr("%1 at %2, %3: can be skipped"),
                           Tr::tr("%1 at %2, %3: not known")};
    const Point first = item.cells.spans().front().start();
    return forms[static_cast<std::size_t>(item.need)].arg(item.tile->name, QString::number(first.x),
                                                          QString::number(first.y));
}

} // namespace tw
