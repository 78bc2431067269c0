#include "app/arguments.h"
#include "app/commands/commands.h"
#include "app/solving.h"
#include "editor/bench/botwords.h"
#include "io/import/import.h"
#include "model/base/tr.h"

#include <QJsonArray>

namespace tw {

namespace {

QJsonArray cellsJson(const CellSet &cells)
{
    QJsonArray list;
    cells.forEach([&](Point p) { list.append(QJsonObject{{"x", p.x}, {"y", p.y}}); });
    return list;
}

QJsonObject auditJson(Slot slot, const Level &level, const Audit &found)
{
    QJsonArray items;
    for (const AuditItem &item : found.items) {
        QJsonObject json{{"tile", item.tile->id},
                         {"cells", cellsJson(item.cells)},
                         {"result", wordFor(item.need)}};
        if (item.need == Need::Skippable)
            json["moves"] = level.game->routeText(level, item.moves);
        items.append(json);
    }
    QJsonObject json{{"slot", slotJson(slot)}, {"items", items}};
    if (!found.reason.isEmpty())
        json["reason"] = found.reason;
    return json;
}

ExitCode runAudit(const QCommandLineParser &parser, Console &console)
{
    const Result<Seconds> limit = parseTimeLimit(parser);
    if (!limit)
        return console.fail(limit.error());
    const Result<Opened> opened = openWhole(parser.positionalArguments().first());
    const Result<std::vector<Slot>> chosen = playedSlots(opened, parser);
    if (!chosen)
        return console.fail(chosen.error());
    ExitCode code = ExitCode::Done;
    QJsonArray levels;
    for (const Slot slot : *chosen) {
        const Result<Level> level = understoodLevel(*opened, slot);
        if (!level)
            return console.fail(level.error());
        const Audit found = audit(*level, {.timeLimit = *limit});
        if (found.fault)
            code = console.fail(*found.fault);
        if (parser.isSet("json")) {
            levels.append(auditJson(slot, *level, found));
            continue;
        }
        console.print(opened->headingOf(slot, nameOf(*level)) + ": " + auditSummary(found));
        for (const AuditItem &item : found.items)
            console.print("  " + auditItemText(item));
    }
    if (parser.isSet("json"))
        console.print(QJsonObject{{"levels", levels}});
    return code;
}

} // namespace

Command auditCommand()
{
    return {.name = "audit",
            .usage = "PATH",
            .summary = Tr::tr("Says which apples, switches and gates a player can skip."),
            .options = {levelOption(), timeLimitOption(), jsonOption()},
            .run = runAudit};
}

} // namespace tw
