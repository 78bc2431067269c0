#include "app/arguments.h"
#include "app/commands/commands.h"
#include "app/commands/note.h"
#include "app/commands/scheme.h"
#include "editor/document/schemedocument.h"
#include "io/games/levelpicture.h"
#include "io/import/import.h"
#include "model/base/memo.h"
#include "model/base/tr.h"
#include "model/level/entityjson.h"

#include <QJsonArray>

namespace tw {
namespace {

/// Cells, and how they are spelt.
struct SpeltGrid
{
    Grid cells;
    const GridSpec &spec;
};

SpeltGrid speltGrid(const Level &level, GridIndex index)
{
    return {level.grid(index), level.schema->grid(index)};
}

/// As the file has them: where the channels of a picture are layers, its pixels.
SpeltGrid storedCells(const Level &level)
{
    static const GridSpec pixels{.coding = CellCoding::Pixel};
    const std::optional<Grid> joined = joinedChannels(level);
    return joined ? SpeltGrid{*joined, pixels} : speltGrid(level, GridIndex::Main);
}

/// Calls `take` with each row: its cells, as JSON or plain, with `separator` between them.
void forEachRowText(const SpeltGrid &grid, bool asJson, char separator,
                    const std::function<void(int y, const QByteArray &)> &take)
{
    Memo spelt([&](std::uint32_t bits) {
        const QString text = grid.spec.cellText(Cell{bits});
        return QByteArray((asJson ? jsonText(text) : text.toUtf8()) + separator);
    });
    QByteArray row;
    for (int y = 0; y < grid.cells.height(); ++y) {
        row.resize(0);
        for (int x = 0; x < grid.cells.width();) {
            const int length = grid.cells.runLength({x, y});
            row += spelt(bitsOf(grid.cells.at({x, y}))).repeated(length);
            x += length;
        }
        row.chop(1);
        take(y, row);
    }
}

/// Row by row, since a large level's cells take gigabytes as JSON values.
void writeCells(const SpeltGrid &grid, Console &console)
{
    forEachRowText(grid, true, ',', [&](int y, const QByteArray &row) {
        console.write(y == 0 ? "[[" : ",[");
        console.write(row);
        console.write("]");
    });
    console.write("]");
}

QStringList attachmentNames(const Level &level)
{
    QStringList names;
    for (const auto &file : level.attachments)
        names.append(file.first);
    return names;
}

void writeLevelJson(const Opened &opened, Slot slot, bool withCells, Console &console)
{
    const Level level = *opened.loaded.bank.find(slot)->load();
    QJsonObject properties;
    for (const auto &[key, value] : level.properties)
        properties[key] = valueToJson(value);

    QJsonObject json{{"slot", slotJson(slot)},
                     {"file", opened.fileOf(slot)},
                     {"game", level.game->id()},
                     {"width", level.size().width},
                     {"height", level.size().height},
                     {"properties", properties},
                     {"entities", entitiesToJson(level.entities, *level.schema)},
                     {"attachments", QJsonArray::fromStringList(attachmentNames(level))}};
    addNotesJson(nameOf(level), level.notes, json);
    console.write('{' + membersOf(json));
    if (withCells) {
        console.write(R"(,"cells":)");
        writeCells(storedCells(level), console);
    }
    const std::size_t first = level.schema->isLayered ? 0 : 1;
    for (std::size_t i = first; withCells && i < level.grids.size(); ++i) {
        console.write((i == first ? R"(,"grids":{)" : ",") + jsonText(level.schema->grids[i].id)
                      + ':');
        writeCells(speltGrid(level, static_cast<GridIndex>(i)), console);
    }
    console.write(withCells && level.grids.size() > 1 ? "}}" : "}");
}

void printLevel(const Opened &opened, Slot slot, bool withCells, Console &console)
{
    const Level level = *opened.loaded.bank.find(slot)->load();
    console.print(Tr::tr("%1: %2, %3 x %4")
                      .arg(slotName(slot), level.game->name())
                      .arg(level.size().width)
                      .arg(level.size().height));
    console.print("  " + Tr::tr("file: %1").arg(opened.fileOf(slot)));
    printNotes(nameOf(level), level.notes, console);
    for (const FieldSpec &spec : level.schema->properties)
        console.print("  " + spec.key + " = " + valueToText(level.properties.at(spec.key)));
    for (const Entity &entity : withIndexedLinks(level.entities)) {
        console.print("  " + describe(entity, *level.schema));
        for (const auto &[key, value] : entity.fields) {
            if (level.schema->entityKind(entity.kind)->isFree && key != unnamedField)
                console.print("    " + key + " = " + valueToText(value));
        }
    }
    for (const QString &name : attachmentNames(level))
        console.print("  " + Tr::tr("attachment %1").arg(name));
    if (withCells)
        forEachRowText(storedCells(level), false, ' ',
                       [&](int, const QByteArray &row) { console.write("  " + row + '\n'); });
}

ExitCode printBankInfo(const QCommandLineParser &parser, Console &console)
{
    const Result<Opened> opened = openWhole(parser.positionalArguments().first());
    if (!opened)
        return console.fail(opened.error());
    const Bank &bank = opened->loaded.bank;
    const Result<std::vector<Slot>> chosen = chosenSlots(opened, parser);
    if (!chosen)
        return console.fail(chosen.error());
    for (const Slot slot : *chosen) {
        if (const Result<Level> level = understoodLevel(*opened, slot); !level)
            return console.fail(level.error());
    }

    noteDamagedNotes(*opened, console);
    if (parser.isSet("json")) {
        QJsonObject json{{"format", opened->format->info().id}};
        if (bank.playCount)
            json["levelCount"] = *bank.playCount;
        console.write('{' + membersOf(json) + R"(,"levels":[)");
        for (const Slot slot : *chosen) {
            console.write(slot == chosen->front() ? "" : ",");
            writeLevelJson(*opened, slot, parser.isSet("cells"), console);
        }
        console.write("]}\n");
        return ExitCode::Done;
    }
    console.print(opened->format->info().name);
    if (bank.playCount)
        console.print(Tr::tr("Levels played: %1").arg(*bank.playCount));
    for (const Slot slot : *chosen)
        printLevel(*opened, slot, parser.isSet("cells"), console);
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
