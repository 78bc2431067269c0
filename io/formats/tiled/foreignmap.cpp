#include "io/formats/tiled/import.h"
#include "io/formats/tiled/maplegend.h"
#include "model/base/memo.h"
#include "model/base/tr.h"

namespace tw::tiled {
namespace {

/// A layer that lets more than this show through is an effect, such as fog.
constexpr double leastSolidOpacity = 0.6;

/// A cell gets the topmost tile that can be seen there.
Status readVisibleTiles(const Map &map, MapLegend &legend, Source &source)
{
    Memo cellFor([&](Gid gid) { return Source::cellFor(legend.thingOf(gid), flipsIn(gid)); });
    LossTally covered;
    LossTally outside;
    std::vector<Cell> row;
    const auto paint = [&](Point start, std::span<const Gid> gids) {
        row.resize(gids.size());
        source.cells.readRow(start, row);
        for (int i = 0; i < std::ssize(gids); ++i) {
            if (withoutFlags(gids[i]) == 0)
                continue;
            if (std::exchange(row[i], cellFor(gids[i])) != Cell{})
                covered.add(start + Point{i, 0});
        }
        source.cells.writeRow(start, row);
    };
    for (const Layer &layer : map.layers) {
        const Status read = map.forEachRow(
            layer, outside,
            layer.isVisible ? Block::RowVisitor(paint) : [](Point, std::span<const Gid>) {});
        if (!read)
            return read;
        if (!layer.isVisible)
            source.losses.push_back({.what = Tr::tr("the hidden layer \"%1\"").arg(layer.name)});
    }
    covered.report(source.losses, Loss::Kind::Dropped, Tr::tr("tiles under other tiles"));
    outside.report(source.losses, Loss::Kind::Dropped, Tr::tr("tiles outside the map"));
    return Done{};
}

/// Calls `keep` for each object that `isShown`, and reports what is lost of the objects.
template<typename IsShown, typename Keep>
void readObjects(const Map &map, Losses &losses, IsShown isShown, Keep keep)
{
    LossTally hidden;
    LossTally withProperties;
    for (const Object &object : map.objects) {
        if (!isShown(object)) {
            hidden.add(object.at);
            continue;
        }
        if (!object.properties.empty())
            withProperties.add(object.at);
        keep(object);
    }
    hidden.report(losses, Loss::Kind::Dropped, Tr::tr("hidden objects"));
    withProperties.report(losses, Loss::Kind::Dropped, Tr::tr("the properties of objects"));
}

MapLayer emptyLayerLike(const Layer &layer, MapLayer::Kind kind)
{
    return {.name = layer.name,
            .kind = kind,
            .otherNames = layer.otherNames,
            .isVisible = layer.isVisible,
            .isFaint = layer.opacity < leastSolidOpacity,
            .usualUse = layer.isVisible ? LayerUse::ByTile : LayerUse::LeftOut};
}

/// The things of a map's gids. A gid that is not among them is one of the "other tiles".
struct ThingsByGid
{
    QHash<Gid, std::size_t> known;
    std::size_t others = 0;
};

void visitCells(const Map &map, const Layer &layer, const ThingsByGid &things,
                const MapLayer::RowVisitor &visit)
{
    Memo cellFor([&](Gid gid) {
        const Gid plain = withoutFlags(gid);
        return plain == 0 ? Cell{}
                          : Source::cellFor(things.known.value(plain, things.others), flipsIn(gid));
    });
    LossTally outside;
    std::vector<Cell> row;
    // It cannot fail, as these same bytes have been unpacked before.
    std::ignore = map.forEachRow(layer, outside, [&](Point start, std::span<const Gid> gids) {
        row.resize(gids.size());
        std::ranges::transform(gids, row.begin(), [&](Gid gid) { return cellFor(gid); });
        visit(start, row);
    });
}

} // namespace

Result<Source> readForeignMap(const Map &map)
{
    MapLegend legend(map, MapLegend::Detail::KeysOnly);
    Source source{.id = Source::mapId, .cells = Grid(map.size), .losses = legend.result().losses};
    if (const Status read = readVisibleTiles(map, legend, source); !read)
        return read.error();
    readObjects(map, source.losses, std::mem_fn(&Object::isVisible),
                [&](const Object &object) { source.objects.push_back(legend.placeOf(object)); });
    source.things = legend.result().things();
    source.countThings();
    return source;
}

Result<LayeredMap> readLayeredMap(const std::shared_ptr<const Map> &map)
{
    MapLegend legend(*map, MapLegend::Detail::WithClues);
    LayeredMap &result = legend.result();
    const auto things = std::make_shared<ThingsByGid>();
    Memo note([&](Gid gid) {
        const std::size_t thing = gid == 0 ? 0 : legend.thingOf(gid);
        (result.things()[thing].key == u"tile" ? things->others : things->known[gid]) = thing;
        return thing;
    });
    LossTally outside;
    for (const Layer &layer : map->layers) {
        const Status read = map->forEachRow(layer, outside, [&](Point, std::span<const Gid> gids) {
            for (const Gid gid : gids)
                note(withoutFlags(gid));
        });
        if (!read)
            return read.error();
        MapLayer tiles = emptyLayerLike(layer, MapLayer::Kind::Tiles);
        tiles.forEachRow = [map, &layer, things](const MapLayer::RowVisitor &visit) {
            visitCells(*map, layer, *things, visit);
        };
        result.add(std::move(tiles));
    }
    outside.report(result.losses, Loss::Kind::Dropped, Tr::tr("tiles outside the map"));

    std::vector<MapLayer> objectLayers;
    objectLayers.reserve(map->objectLayers.size());
    for (const Layer &layer : map->objectLayers)
        objectLayers.push_back(emptyLayerLike(layer, MapLayer::Kind::Objects));
    readObjects(
        *map, result.losses,
        [&](const Object &object) {
            return object.isVisible || !objectLayers[object.layer].isVisible;
        },
        [&](const Object &object) {
            objectLayers[object.layer].objects.push_back(
                {legend.placeOf(object), object.outline, object.isLine});
        });
    for (MapLayer &layer : objectLayers)
        result.add(std::move(layer));
    return std::move(result);
}

} // namespace tw::tiled
