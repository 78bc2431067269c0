#include "io/clip/clipjson.h"

#include "io/games/games.h"
#include "io/image/picture.h"
#include "io/stored/plainentities.h"
#include "model/base/tr.h"
#include "model/games/catalogue.h"
#include "model/level/entityjson.h"

#include <QJsonArray>

namespace tw {
namespace {

constexpr QLatin1StringView hole("-");

QString rowText(const Clip &clip, const Grid &cells, int y)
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
            const int length = std::min(cells.runLength({x, y}), span.right - x);
            add(length, QString::number(bitsOf(cells.at({x, y})), 16));
            x += length;
        }
    }
    add(clip.cells.width() - x, hole);
    return runs.join(u' ');
}

bool readRow(const QString &text, int y, const GridSpec &spec, Grid &cells,
             std::vector<Span> &spans)
{
    int x = 0;
    for (const QString &run : text.split(u' ', Qt::SkipEmptyParts)) {
        const int length = run.contains(u'*') ? run.section(u'*', 0, 0).toInt() : 1;
        const QString value = run.section(u'*', -1);
        if (length < 1 || length > cells.width() - x)
            return false;
        if (value != hole) {
            bool isHex = false;
            const Cell cell{value.toUInt(&isHex, 16)};
            if (!isHex || (spec.holdsOnlyTiles && !spec.tileOf(cell)))
                return false;
            cells.fillRow({x, y}, length, cell);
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

QJsonObject unwrapped(const QJsonObject &json)
{
    return json["version"] == 2 || json["version"] == 3 ? json["clip"].toObject() : json;
}

QJsonObject layerToJson(const Clip &clip, GridIndex grid)
{
    QJsonArray rows;
    for (int y = 0; y < clip.cells.height(); ++y)
        rows.append(rowText(clip, clip.layer(grid), y));
    QJsonObject json{{"grid", static_cast<int>(grid)}, {"rows", rows}};
    if (clip.schema->isLayered)
        json["layer"] = clip.schema->grid(grid).id;
    // A described game can change how its cells are coded, so a clip says how they were.
    if (hasDescription(*clip.game))
        json["described"] = static_cast<int>(clip.schema->grid(grid).coding);
    return json;
}

/// Each of a clip's layers under the grid that it is of. Empty unless the game has them all. A
/// description can put its layers in another order, so a layer's id counts before its number.
std::map<GridIndex, QJsonObject> layersIn(const QJsonObject &clip, const Game &game)
{
    const std::vector<GridSpec> &grids = game.schema().grids;
    QJsonArray stored = clip["above"].toArray();
    if (clip["game"] != game.id() || (!stored.isEmpty() && !game.schema().isLayered))
        return {};
    stored.prepend(clip);
    std::map<GridIndex, QJsonObject> layers;
    for (const QJsonValue item : std::as_const(stored)) {
        const std::ptrdiff_t index =
            item["layer"].isString()
                ? std::ranges::find(grids, item["layer"].toString(), &GridSpec::id) - grids.begin()
                : item["grid"].toInt();
        if (index < 0 || index >= std::ssize(grids)
            || (hasDescription(game) && item["described"] != static_cast<int>(grids[index].coding))
            || !layers.emplace(static_cast<GridIndex>(index), item.toObject()).second)
            return {};
    }
    return layers;
}

/// Gives the clip that layer. All of them must have the same shape.
bool readLayer(const QJsonArray &rows, GridIndex grid, Clip &clip)
{
    const GridSpec &spec = clip.schema->grid(grid);
    Grid cells(clip.cells.size(), spec.blank);
    if (rows.size() != cells.height())
        return false;
    std::vector<Span> spans;
    for (int y = 0; y < rows.size(); ++y) {
        if (!readRow(rows[y].toString(), y, spec, cells, spans))
            return false;
    }
    const CellSet mask(std::move(spans));
    if (grid == clip.grid)
        clip.mask = mask;
    (grid == clip.grid ? clip.cells : clip.above[grid]) = std::move(cells);
    return mask == clip.mask;
}

} // namespace

QJsonObject clipToJson(const Clip &clip)
{
    const QJsonArray entities = entitiesToJson(clip.entities, *clip.schema);
    const bool isVersionOne = clip.above.empty() && suitVersionOne(clip.entities, *clip.schema);
    QJsonObject json = layerToJson(clip, clip.grid);
    json["game"] = clip.game->id();
    json["width"] = clip.cells.width();
    json["entities"] = isVersionOne ? withoutFields(entities) : entities;
    QJsonArray above;
    for (const auto &entry : clip.above)
        above.append(layerToJson(clip, entry.first));
    if (!above.isEmpty())
        json["above"] = above;
    return isVersionOne ? json : QJsonObject{{"version", above.isEmpty() ? 2 : 3}, {"clip", json}};
}

QString gameOfClip(const QJsonObject &json)
{
    return unwrapped(json).value("game").toString();
}

bool isClipOfPixels(const QJsonObject &json)
{
    const QJsonValue coding = unwrapped(json).value("described");
    if (!coding.isUndefined())
        return coding == static_cast<int>(CellCoding::Pixel);
    const Game *game = findGame(gameOfClip(json));
    return game && game->grid().coding == CellCoding::Pixel;
}

bool isClipFor(const QJsonObject &json, const Game &game, GridIndex grid)
{
    const std::map<GridIndex, QJsonObject> layers = layersIn(unwrapped(json), game);
    return game.schema().isLayered ? !layers.empty() : layers.contains(grid);
}

Result<Clip> clipFromJson(const QJsonObject &stored, const Game &game)
{
    const Error damaged{.cause = Tr::tr("The stamp is damaged.")};
    const QJsonObject json = unwrapped(stored);
    const std::map<GridIndex, QJsonObject> layers = layersIn(json, game);
    if (layers.empty())
        return damaged;
    const qsizetype height = json["rows"].toArray().size();
    if (const Status size = requireLevelSize(json["width"].toInt(), height); !size)
        return size.error();

    Clip clip{&game, game.sharedSchema(), layers.begin()->first,
              Grid({json["width"].toInt(), static_cast<int>(height)})};
    for (const auto &[grid, layer] : layers) {
        if (!readLayer(layer["rows"].toArray(), grid, clip))
            return damaged;
    }

    const QJsonArray list = json["entities"].toArray();
    Result<Entities> entities = entitiesFromJson(
        stored.contains("clip") ? list : withTypedFields(list, game.schema()), game.schema());
    if (!entities)
        return entities.error();
    clip.entities = std::move(*entities);
    const auto isInside = [&](const Entity &entity) {
        return (clip.grid == GridIndex::Main || game.schema().isLayered)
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
