#include "app/commands/info.h"

#include "app/arguments.h"
#include "app/commands/scheme.h"
#include "editor/document/schemedocument.h"
#include "io/clip/clipjson.h"
#include "io/import.h"
#include "model/tr.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace tw {
namespace {

/// The cells of a row, each between `quote`s, with `separator` between them.
QByteArray rowText(const Level &level, GridIndex index, int y, const QByteArray &quote,
                   char separator)
{
    const Grid &grid = level.grid(index);
    QByteArray row;
    for (int x = 0; x < grid.width();) {
        const int length = grid.runLength({x, y});
        const QByteArray cell = quote + level.game->grid(index).cellText(grid.at({x, y})).toLatin1()
                                + quote + separator;
        row += cell.repeated(length);
        x += length;
    }
    return row.chopped(1);
}

/// Row by row, since a large level's cells take gigabytes as JSON values.
void writeCells(const Level &level, GridIndex index, Console &console)
{
    for (int y = 0; y < level.grid(index).height(); ++y)
        console.write((y == 0 ? "[[" : ",[") + rowText(level, index, y, "\"", ',') + ']');
    console.write("]");
}

/// Without its closing brace, so that more can follow.
QByteArray openJson(const QJsonObject &json)
{
    return QJsonDocument(json).toJson(QJsonDocument::Compact).chopped(1);
}

QStringList attachmentNames(const Level &level)
{
    QStringList names;
    for (const auto &file : level.attachments)
        names.append(file.first);
    return names;
}

void writeLevelJson(Slot slot, const Level &level, bool withCells, Console &console)
{
    QJsonObject properties;
    for (const auto &[key, value] : level.properties)
        properties[key] = valueToJson(value);
    QJsonArray entities;
    for (const Entity &entity : level.entities)
        entities.append(entityToJson(entity));
    const QJsonObject json{{"slot", slotJson(slot)},
                           {"game", level.game->id()},
                           {"width", level.size().width},
                           {"height", level.size().height},
                           {"properties", properties},
                           {"entities", entities},
                           {"attachments", QJsonArray::fromStringList(attachmentNames(level))}};
    console.write(openJson(json));
    for (std::size_t i = 0; withCells && i < level.grids.size(); ++i) {
        const QByteArray key = '"' + level.game->info().grids[i].id.toUtf8() + "\":";
        console.write(i == 0 ? R"(,"cells":)" : i == 1 ? R"(,"grids":{)" + key : ',' + key);
        writeCells(level, static_cast<GridIndex>(i), console);
    }
    console.write(withCells && level.grids.size() > 1 ? "}}" : "}");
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
        console.write("  " + rowText(level, GridIndex::Main, y, {}, ' ') + '\n');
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
        if (const Result<Level> level = understoodLevel(*opened, slot); !level)
            return console.fail(level.error());
    }

    if (parser.isSet("json")) {
        QJsonObject json{{"format", opened->format->info().id}};
        if (bank.playCount)
            json["levelCount"] = *bank.playCount;
        console.write(openJson(json) + R"(,"levels":[)");
        for (const Slot slot : *chosen) {
            console.write(slot == chosen->front() ? "" : ",");
            writeLevelJson(slot, *bank.find(slot)->load(), parser.isSet("cells"), console);
        }
        console.write("]}\n");
        return ExitCode::Done;
    }
    console.print(opened->format->info().name);
    if (bank.playCount)
        console.print(Tr::tr("Levels played: %1").arg(*bank.playCount));
    for (const Slot slot : *chosen)
        printLevel(slot, *bank.find(slot)->load(), parser.isSet("cells"), console);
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
