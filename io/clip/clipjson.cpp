#include "io/clip/clipjson.h"

#include "io/games/games.h"
#include "io/image/picture.h"
#include "io/stored/plainentities.h"
#include "model/base/tr.h"
#include "model/level/entityjson.h"

#include <QJsonArray>

namespace tw {
namespace {

constexpr QLatin1StringView hole("-");

QString rowText(const Clip &clip, int y)
{
    QStringList runs;
    const auto add = [&](int length, const QString &cell) {
        if (length > 0)
            runs.append(length == 1 ? cell : QString::number(length) + u'*' + cell);
    };
    int x = 0;
    for (const Span &span : clip.mask.rows(y, y + 1)) {
        add(span.left - x, hole);
        for (x = span.left; x < span.right;) {
            const int length = std::min(clip.cells.runLength({x, y}), span.right - x);
            add(length, QString::number(bitsOf(clip.cells.at({x, y})), 16));
            x += length;
        }
    }
    add(clip.cells.width() - x, hole);
    return runs.join(u' ');
}

bool readRow(const QString &text, int y, Clip &clip, std::vector<Span> &spans)
{
    const GridSpec &spec = clip.schema->grid(clip.grid);
    int x = 0;
    for (const QString &run : text.split(u' ', Qt::SkipEmptyParts)) {
        const int length = run.contains(u'*') ? run.section(u'*', 0, 0).toInt() : 1;
        const QString value = run.section(u'*', -1);
        if (length < 1 || length > clip.cells.width() - x)
            return false;
        if (value != hole) {
            bool isHex = false;
            const Cell cell{value.toUInt(&isHex, 16)};
            if (!isHex || (spec.holdsOnlyTiles && !spec.tileOf(cell)))
                return false;
            clip.cells.fillRow({x, y}, length, cell);
            spans.push_back({y, x, x + length});
        }
        x += length;
    }
    return true;
}

/// Version 1 has only the keys "direction", "toX" and "toY" for them.
QJsonArray withoutFields(const QJsonArray &entities)
{
    QJsonArray list;
    for (const QJsonValue item : entities) {
        QJsonObject json = item.toObject();
        json.remove("fields");
        list.append(json);
    }
    return list;
}

/// Gives entities of version 1 the keys of version 2.
QJsonArray withTypedFields(const QJsonArray &plain, const Schema &schema)
{
    QJsonArray list;
    for (const QJsonValue item : plain) {
        QJsonObject fields;
        if (!item["direction"].isUndefined())
            fields[directionField] = valueToJson(schema.valueOfCode(item["direction"].toInt()));
        if (!item["toX"].isUndefined())
            fields[targetField] = QJsonObject{{"x", item["toX"]}, {"y", item["toY"]}};
        QJsonObject json = item.toObject();
        json["fields"] = fields;
        list.append(json);
    }
    return list;
}

/// Such a game can change how its cells are coded, so a clip says how they were.
bool hasDescription(const Game &game)
{
    return !gameFilesOf(game).definition.files.empty();
}

QJsonObject unwrapped(const QJsonObject &json)
{
    return json["version"] == 2 ? json["clip"].toObject() : json;
}

} // namespace

QJsonObject clipToJson(const Clip &clip)
{
    QJsonArray rows;
    for (int y = 0; y < clip.cells.height(); ++y)
        rows.append(rowText(clip, y));
    const QJsonArray entities = entitiesToJson(clip.entities, *clip.schema);
    const bool isVersionOne = suitVersionOne(clip.entities, *clip.schema);
    QJsonObject json{{"game", clip.game->id()},
                     {"grid", static_cast<int>(clip.grid)},
                     {"width", clip.cells.width()},
                     {"rows", rows},
                     {"entities", isVersionOne ? withoutFields(entities) : entities}};
    if (hasDescription(*clip.game))
        json["described"] = static_cast<int>(clip.schema->grid(clip.grid).coding);
    return isVersionOne ? json : QJsonObject{{"version", 2}, {"clip", json}};
}

QString gameOfClip(const QJsonObject &json)
{
    return unwrapped(json).value("game").toString();
}

bool isClipFor(const QJsonObject &json, const Game &game, GridIndex grid)
{
    const QJsonObject clip = unwrapped(json);
    return clip["game"] == game.id() && clip["grid"].toInt() == static_cast<int>(grid)
           && (!hasDescription(game)
               || clip["described"] == static_cast<int>(game.grid(grid).coding));
}

Result<Clip> clipFromJson(const QJsonObject &stored, const Game &game)
{
    const Error damaged{.cause = Tr::tr("The stamp is damaged.")};
    const QJsonObject json = unwrapped(stored);
    const int grid = json["grid"].toInt();
    const QJsonArray rows = json["rows"].toArray();
    if (grid < 0 || grid >= std::ssize(game.schema().grids)
        || !isClipFor(json, game, static_cast<GridIndex>(grid)))
        return damaged;
    if (const Status size = requireLevelSize(json["width"].toInt(), rows.size()); !size)
        return size.error();

    Clip clip{&game, game.sharedSchema(), static_cast<GridIndex>(grid)};
    clip.cells =
        Grid({json["width"].toInt(), static_cast<int>(rows.size())}, game.grid(clip.grid).blank);
    std::vector<Span> spans;
    for (int y = 0; y < rows.size(); ++y) {
        if (!readRow(rows[y].toString(), y, clip, spans))
            return damaged;
    }
    clip.mask = CellSet(std::move(spans));

    const QJsonArray list = json["entities"].toArray();
    Result<Entities> entities = entitiesFromJson(
        stored.contains("clip") ? list : withTypedFields(list, game.schema()), game.schema());
    if (!entities)
        return entities.error();
    clip.entities = std::move(*entities);
    const auto isInside = [&](const Entity &entity) {
        return clip.grid == GridIndex::Main
               && !entity.cells().intersected(clip.cells.bounds()).isEmpty();
    };
    if (!std::ranges::all_of(clip.entities, isInside))
        return damaged;
    return clip;
}

Grid clipToPixels(const Clip &clip)
{
    const GridSpec &spec = clip.schema->grid(clip.grid);
    Grid pixels(clip.cells.size(), cellOf({.alpha = 0}));
    if (spec.coding == CellCoding::Pixel) {
        clip.pasteCells(pixels, {});
        return pixels;
    }
    clip.mask.forEach([&](Point p) {
        pixels.set(p, clip.cells.at(p) == spec.solid ? cellOf({255, 255, 255}) : cellOf({}));
    });
    return pixels;
}

Clip clipFromPixels(const Grid &pixels, const Game &game, GridIndex grid)
{
    const GridSpec &spec = game.grid(grid);
    Clip clip{&game, game.sharedSchema(), grid, Grid(pixels.size(), spec.blank)};
    std::vector<Span> spans;
    pixels.forEachRun([&](Point start, int length, Cell cell) {
        const Pixel pixel = pixelOf(cell);
        if (pixel.alpha == 0)
            return;
        const bool isLight = pixel.red + pixel.green + pixel.blue >= 3 * 128;
        const Cell plain = isLight ? spec.solid : spec.blank;
        clip.cells.fillRow(start, length, spec.coding == CellCoding::Pixel ? cell : plain);
        spans.push_back({start.y, start.x, start.x + length});
    });
    clip.mask = CellSet(std::move(spans));
    return clip;
}

} // namespace tw
