#include "io/clip/clipjson.h"

#include "io/image/picture.h"
#include "model/base/tr.h"
#include "model/games/catalogue.h"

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

std::optional<Entity> entityFromJson(const QJsonValue &json, const Clip &clip)
{
    const EntityKind *kind = clip.schema->entityKind(json["type"].toString());
    const Point at{json["x"].toInt(), json["y"].toInt()};
    if (!kind || !clip.cells.contains(at) || clip.grid != GridIndex::Main)
        return {};
    Entity entity{kind->id, at};
    if (kind->field(directionField))
        entity.fields[directionField] = clip.schema->valueOfCode(json["direction"].toInt());
    if (kind->field(targetField))
        entity.setTarget(Point{json["toX"].toInt(), json["toY"].toInt()});
    return entity;
}

} // namespace

QJsonObject entityToJson(const Entity &entity, const Schema &schema)
{
    QJsonObject json{{"type", entity.kind}, {"x", entity.at.x}, {"y", entity.at.y}};
    if (const std::optional<int> code = schema.directionCodeIn(entity.fields))
        json["direction"] = *code;
    if (entity.target()) {
        json["toX"] = entity.target()->x;
        json["toY"] = entity.target()->y;
    }
    return json;
}

QJsonObject clipToJson(const Clip &clip)
{
    QJsonArray rows;
    for (int y = 0; y < clip.cells.height(); ++y)
        rows.append(rowText(clip, y));
    QJsonArray entities;
    for (const Entity &entity : clip.entities)
        entities.append(entityToJson(entity, *clip.schema));
    QJsonObject json{{"game", clip.game->id()},
                     {"grid", static_cast<int>(clip.grid)},
                     {"width", clip.cells.width()},
                     {"rows", rows},
                     {"entities", entities}};
    if (const GridSpec &spec = clip.schema->grid(clip.grid); clip.game->info().isDescribed)
        json["described"] = static_cast<int>(spec.coding);
    return json;
}

Result<Clip> clipFromJson(const QJsonObject &json)
{
    const Error damaged{.cause = Tr::tr("The stamp is damaged.")};
    const Game *game = findGame(json["game"].toString());
    const int grid = json["grid"].toInt();
    const QJsonArray rows = json["rows"].toArray();
    if (!game || grid < 0 || grid >= std::ssize(game->schema().grids))
        return damaged;
    if (const GridSpec &spec = game->schema().grids[grid];
        game->info().isDescribed && json["described"] != static_cast<int>(spec.coding))
        return damaged;
    if (const Status size = requireLevelSize(json["width"].toInt(), rows.size()); !size)
        return size.error();

    Clip clip{game, game->sharedSchema(), static_cast<GridIndex>(grid)};
    clip.cells =
        Grid({json["width"].toInt(), static_cast<int>(rows.size())}, game->grid(clip.grid).blank);
    std::vector<Span> spans;
    for (int y = 0; y < rows.size(); ++y) {
        if (!readRow(rows[y].toString(), y, clip, spans))
            return damaged;
    }
    clip.mask = CellSet(std::move(spans));
    for (const QJsonArray entities = json["entities"].toArray(); const QJsonValue item : entities) {
        const std::optional<Entity> entity = entityFromJson(item, clip);
        if (!entity)
            return damaged;
        clip.entities.push_back(*entity);
    }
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
