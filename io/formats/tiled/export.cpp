#include "io/formats/tiled/entityobjects.h"
#include "io/formats/tiled/fields.h"
#include "io/formats/tiled/ownmap.h"
#include "io/formats/tiled/sheet.h"
#include "io/games/games.h"
#include "io/image/picture.h"
#include "model/base/memo.h"
#include "model/base/tr.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace tw::tiled {
namespace {

Size mapSizeOf(const Level &level)
{
    Size size;
    for (const Rect &area : areasOf(level))
        size = {area.right(), std::max(size.height, area.bottom())};
    return size;
}

/// All grids side by side, or with `only` one layer.
Result<QByteArray> packedGrids(const Level &level, std::optional<std::size_t> only, Sheet &sheet,
                               Losses &losses)
{
    const auto gidsOn = [&](GridIndex grid) {
        return Memo([&sheet, grid](std::uint32_t bits) { return sheet.gidOf(grid, Cell{bits}); });
    };
    std::vector<decltype(gidsOn({}))> gidOf;
    for (std::size_t i = 0; i < level.grids.size(); ++i)
        gidOf.push_back(gidsOn(static_cast<GridIndex>(i)));
    LossTally surplus;
    const auto fillFrom = [&](std::size_t i, int y, Gid *gids) {
        for (int x = 0; x < level.grids[i].width();) {
            for (const Cell cell : level.grids[i].segment({x, y})) {
                gids[x] = gidOf[i](bitsOf(cell));
                if (gids[x] == 0) [[unlikely]] {
                    const auto grid = static_cast<GridIndex>(i);
                    const Gid plain = sheet.gidOf(grid, opaque(cell));
                    gids[x] =
                        plain != 0 ? plain : sheet.gidOf(grid, level.schema->grid(grid).blank);
                    surplus.add({x, y});
                }
                ++x;
            }
        }
    };
    const std::vector<Rect> areas = areasOf(level);
    Result<QByteArray> packed = packCells(mapSizeOf(level), [&](int y, std::span<Gid> gids) {
        if (areas.size() > 1)
            std::ranges::fill(gids, 0);
        for (std::size_t i = 0; i < areas.size(); ++i) {
            if (y < areas[i].bottom() && only.value_or(i) == i)
                fillFrom(i, y, &gids[areas[i].left()]);
        }
        // Where an upper layer has nothing, Tiled should show nothing.
        if (only > 0)
            std::ranges::replace(gids, gidOf[*only](bitsOf(level.schema->grids[*only].blank)), 0);
    });
    surplus.report(losses, Loss::Kind::Dropped,
                   Tr::tr("colours past the %1 that a tileset has room for").arg(Sheet::mostStrays),
                   level.grid().bounds());
    return packed;
}

/// Text that could not be understood would come back as a harmless note, and the fault be hidden.
bool hasOnlyNotes(const Level &level)
{
    return level.origin && gameFilesOf(*level.game).takesOtherText
           && std::ranges::none_of(level.origin->problems, &Problem::outlivesSave);
}

QJsonArray mapProperties(const Level &level, std::optional<int> playCount)
{
    QJsonArray properties{propertyJson(gameProperty, "string", level.game->id())};
    if (const QByteArray packed = packGame(*level.game); !packed.isEmpty())
        properties.append(propertyJson(descriptionProperty, "string", QString::fromUtf8(packed)));
    if (playCount)
        properties.append(propertyJson(playCountProperty, "int", *playCount));
    if (hasOnlyNotes(level) && !level.origin->otherText.isEmpty())
        properties.append(
            propertyJson(notesProperty, "string", level.origin->otherText.join(u'\n')));
    if (level.grids.size() > 1 && level.schema->grid().isResizable && !level.schema->isLayered) {
        properties.append(propertyJson(widthProperty, "int", level.size().width));
        properties.append(propertyJson(heightProperty, "int", level.size().height));
    }
    for (const auto &[key, value] : level.properties)
        properties.append(propertyJson(*level.schema->property(key), value));
    return properties;
}

QJsonObject layerJson(int id, const QString &type, const QString &name, QJsonObject content)
{
    content["id"] = id;
    content["type"] = type;
    content["name"] = name;
    content["x"] = 0;
    content["y"] = 0;
    content["visible"] = true;
    content["opacity"] = 1;
    return content;
}

QJsonObject mapJson(const Level &level, const Sheet &sheet, const QByteArrayList &cells)
{
    const Size size = mapSizeOf(level);
    QJsonArray layers;
    for (int i = 0; i < cells.size(); ++i) {
        layers.append(layerJson(i + 1, "tilelayer",
                                cells.size() == 1 ? "Tiles" : level.schema->grids[i].name,
                                {{"width", size.width},
                                 {"height", size.height},
                                 {"encoding", "base64"},
                                 {"compression", "zlib"},
                                 {"data", QLatin1StringView(cells[i])}}));
    }
    const QJsonArray objects = objectsOf(level, sheet);
    if (!level.schema->entityKinds.empty()) {
        layers.append(layerJson(static_cast<int>(layers.size()) + 1, "objectgroup", "Entities",
                                {{"draworder", "index"}, {"objects", objects}}));
    }
    return {{"type", "map"},
            {"version", "1.8"},
            {"tiledversion", "1.8.0"},
            {"compressionlevel", -1},
            {"orientation", "orthogonal"},
            {"renderorder", "right-down"},
            {"infinite", false},
            {"width", size.width},
            {"height", size.height},
            {"tilewidth", Sheet::tileSide},
            {"tileheight", Sheet::tileSide},
            {"nextlayerid", layers.size() + 1},
            {"nextobjectid", objects.size() + 1},
            {"layers", layers}};
}

} // namespace

Result<Written> writeMap(const Bank &bank, Syntax syntax, const WriteOptions &options)
{
    const auto &[slot, ref] = *bank.levels.begin();
    const Result<Level> decoded = ref.load();
    if (!decoded)
        return decoded.error();
    const Level &level = *decoded;
    Written written;
    if (const Codec *codec = gameFilesOf(*level.game).codec)
        written.losses = codec->lossesWithoutFiles(level);
    if (!hasOnlyNotes(level))
        reportOtherText(level, written.losses);
    Sheet sheet(level);
    const bool isLayered = level.schema->isLayered;
    QByteArrayList cells;
    for (std::size_t i = 0; i < (isLayered ? level.grids.size() : 1); ++i) {
        const Result<QByteArray> layer =
            packedGrids(level, isLayered ? std::optional(i) : std::nullopt, sheet, written.losses);
        if (!layer)
            return layer.error();
        cells.append(*layer);
    }
    const Result<QByteArray> picture = writePng(sheet.picture(options.painter));
    if (!picture)
        return picture.error();

    const QString pictureName = sheetNameFor(options.name);
    QJsonObject map = mapJson(level, sheet, cells);
    map["properties"] = mapProperties(level, bank.playCount);
    map["tilesets"] = QJsonArray{sheet.toJson(pictureName)};
    written.files[options.name] =
        Blob(syntax == Syntax::Xml ? tmxOf(map, written.losses) : QJsonDocument(map).toJson());
    written.files[pictureName] = Blob(*picture);

    for (const auto &attachment : level.attachments)
        written.losses.push_back({.what = Tr::tr("the attachment %1").arg(attachment.first)});
    for (Loss &loss : written.losses)
        loss.slot = slot;
    if (!bank.unknownChunks.empty()) {
        written.losses.push_back({.what = Tr::tr("parts of the bank from a newer Tilewright"),
                                  .count = std::ssize(bank.unknownChunks)});
    }
    return written;
}

} // namespace tw::tiled
