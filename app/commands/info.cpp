#include "app/commands/info.h"

#include "app/arguments.h"
#include "app/commands/scheme.h"
#include "editor/document/schemedocument.h"
#include "io/clip/clipjson.h"
#include "model/tr.h"

#include <QJsonArray>

namespace tw {
namespace {

QStringList rowTexts(const Level &level, GridIndex index, int y)
{
    const Grid &grid = level.grid(index);
    QStringList row;
    for (int x = 0; x < grid.width(); x = static_cast<int>(row.size())) {
        row.insert(row.size(), grid.runLength({x, y}),
                   level.game->grid(index).cellText(grid.at({x, y})));
    }
    return row;
}

QJsonArray cellsJson(const Level &level, GridIndex index)
{
    QJsonArray rows;
    for (int y = 0; y < level.grid(index).height(); ++y)
        rows.append(QJsonArray::fromStringList(rowTexts(level, index, y)));
    return rows;
}

QStringList attachmentNames(const Level &level)
{
    QStringList names;
    for (const auto &file : level.attachments)
        names.append(file.first);
    return names;
}

QJsonObject levelJson(Slot slot, const Level &level, bool withCells)
{
    QJsonObject properties;
    for (const auto &[key, value] : level.properties)
        properties[key] = valueToJson(value);
    QJsonArray entities;
    for (const Entity &entity : level.entities)
        entities.append(entityToJson(entity));
    QJsonObject json{{"slot", slotJson(slot)},
                     {"game", level.game->id()},
                     {"width", level.size().width},
                     {"height", level.size().height},
                     {"properties", properties},
                     {"entities", entities},
                     {"attachments", QJsonArray::fromStringList(attachmentNames(level))}};
    if (!withCells)
        return json;
    json["cells"] = cellsJson(level, GridIndex::Main);
    QJsonObject otherGrids;
    for (std::size_t i = 1; i < level.grids.size(); ++i)
        otherGrids[level.game->info().grids[i].id] = cellsJson(level, static_cast<GridIndex>(i));
    if (!otherGrids.isEmpty())
        json["grids"] = otherGrids;
    return json;
}

void printLevel(Slot slot, const Level &level, bool withCells, Console &console)
{
    console.print(Tr::tr("%1: %2, %3 x %4")
                      .arg(slotName(slot), level.game->name())
                      .arg(level.size().width)
                      .arg(level.size().height));
    for (const PropertySpec &spec : level.game->info().properties)
        console.print("  " + spec.key + " = " + valueToText(level.properties.at(spec.key)));
    for (const Entity &entity : level.entities)
        console.print("  " + level.game->describe(entity));
    for (const QString &name : attachmentNames(level))
        console.print("  " + Tr::tr("attachment %1").arg(name));
    for (int y = 0; withCells && y < level.size().height; ++y)
        console.print("  " + rowTexts(level, GridIndex::Main, y).join(u' '));
}

ExitCode printBankInfo(const QCommandLineParser &parser, Console &console)
{
    const Result<Opened> opened = openWhole(parser.positionalArguments().first());
    if (!opened)
        return console.fail(opened.error());
    const Bank &bank = opened->loaded.bank;
    const Result<std::vector<Slot>> chosen = chosenSlots(*opened, parser);
    if (!chosen)
        return console.fail(chosen.error());
    for (const Slot slot : *chosen) {
        if (!bank.find(slot)->get())
            return console.fail(bank.find(slot)->get().error());
    }

    if (parser.isSet("json")) {
        QJsonArray levels;
        for (const Slot slot : *chosen)
            levels.append(levelJson(slot, *bank.find(slot)->get(), parser.isSet("cells")));
        QJsonObject json{{"format", opened->format->info().id}, {"levels", levels}};
        if (bank.playCount)
            json["levelCount"] = *bank.playCount;
        console.print(json);
        return ExitCode::Done;
    }
    console.print(opened->format->info().name);
    if (bank.playCount)
        console.print(Tr::tr("Levels played: %1").arg(*bank.playCount));
    for (const Slot slot : *chosen)
        printLevel(slot, *bank.find(slot)->get(), parser.isSet("cells"), console);
    return ExitCode::Done;
}

ExitCode runInfo(const QCommandLineParser &parser, Console &console)
{
    const QString path = parser.positionalArguments().first();
    const Result<QStringList> schemes = findSchemesOnDisk(path);
    if (!schemes)
        return console.fail(schemes.error());
    if (schemes->isEmpty())
        return printBankInfo(parser, console);
    if (parser.isSet("level"))
        return console.fail({.file = path, .cause = Tr::tr("A colour scheme has no levels.")});
    return printSchemeInfo(*schemes, parser.isSet("json"), console);
}

} // namespace

Command infoCommand()
{
    return {.name = "info",
            .usage = "PATH",
            .summary = Tr::tr("Describes levels or colour schemes."),
            .options = {jsonOption(), {"cells", Tr::tr("Lists every cell too.")}, levelOption()},
            .run = runInfo};
}

} // namespace tw
