#include "io/formats/tiled/foreignmap.h"

#include "io/image/sprites.h"
#include "model/base/memo.h"
#include "model/base/tr.h"
#include "model/guess/sense.h"

namespace tw::tiled {
namespace {

/// A layer that lets more than this show through is an effect, such as fog.
constexpr double leastSolidOpacity = 0.6;

Appearance appearanceOf(TileId tile)
{
    const auto sprite = tile.tileset ? tile.tileset->spriteOf(tile.id) : std::nullopt;
    return sprite ? Appearance(*sprite) : Appearance();
}

LegendEntry tileThing(const QString &tileset, TileId tile)
{
    const QString number = QString::number(tile.id);
    const QString name = tile.tileset ? Tr::tr("tile %1 of %2").arg(number, tileset)
                                      : Tr::tr("tile %1 of no tileset").arg(number);
    const QString kind = tile.tile() ? tile.tile()->kind : QString();
    return {.key = "tile:" + tileset + u':' + number,
            .kindKey = "tile:" + tileset,
            .name = kind.isEmpty() ? name : Tr::tr("%1 (%2)").arg(kind, name),
            .appearance = appearanceOf(tile)};
}

Clues cluesOf(TileId tile)
{
    const Tile *own = tile.tile();
    if (!own)
        return {};
    return {QStringList{own->kind} + own->names + phrasesOf(own->properties),
            own->hasCollisionShape};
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
        return plain == 0
                   ? Cell{}
                   : FlatMap::cellFor(things.known.value(plain, things.others), flipsIn(gid));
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

/// Gives the tiles and objects of a map their keys and names, layer by layer.
class ForeignReader
{
public:
    explicit ForeignReader(const std::shared_ptr<const Map> &map)
        : m_map(map), m_result(FlatMap::mapId, map->size, tintOf)
    {}

    Result<LayeredMap> read()
    {
        Losses &losses = m_result.losses = m_map->losses;
        for (const auto &entry : m_map->tilesets.byFirstGid) {
            m_result.tilesets.append(nameOf(entry.second.get()));
            if (entry.second->isMissing)
                losses.push_back(
                    {.what = Tr::tr("the tileset %1, which is missing").arg(entry.second->file)});
        }
        for (const auto &entry : m_map->properties)
            losses.push_back({.what = Tr::tr("the property %1").arg(entry.first)});
        if (const Status added = addTileLayers(); !added)
            return added.error();
        addObjectLayers();
        return std::move(m_result);
    }

private:
    /// Keys go by a tileset's name, as gids change on saving; a second of a name gets a number.
    QString nameOf(const Tileset *tileset)
    {
        if (tileset && !m_names.contains(tileset)) {
            const int uses = ++m_nameUses[tileset->name];
            m_names[tileset] =
                uses == 1 ? tileset->name : tileset->name + u'#' + QString::number(uses);
        }
        return m_names.value(tileset);
    }

    Status addTileLayers()
    {
        const auto things = std::make_shared<ThingsByGid>();
        Memo note([&](Gid gid) {
            if (gid == 0 || things->others != 0 || things->known.contains(gid))
                return false;
            const TileId tile = m_map->tilesets.find(gid);
            std::size_t &thing = m_result.isFull() ? things->others : things->known[gid];
            thing = addTile(m_result, nameOf(tile.tileset), tile);
            return true;
        });
        LossTally outside;
        for (const Layer &layer : m_map->layers) {
            const Status read =
                m_map->forEachRow(layer, outside, [&](Point, std::span<const Gid> gids) {
                    for (const Gid gid : gids)
                        note(withoutFlags(gid));
                });
            if (!read)
                return read;
            MapLayer tiles = emptyLayerLike(layer, MapLayer::Kind::Tiles);
            tiles.forEachRow = [map = m_map, &layer, things](const MapLayer::RowVisitor &visit) {
                visitCells(*map, layer, *things, visit);
            };
            m_result.add(std::move(tiles));
        }
        outside.report(m_result.losses, Loss::Kind::Dropped, Tr::tr("tiles outside the map"));
        return Done{};
    }

    void addObjectLayers()
    {
        std::vector<MapLayer> layers;
        layers.reserve(m_map->objectLayers.size());
        for (const Layer &layer : m_map->objectLayers)
            layers.push_back(emptyLayerLike(layer, MapLayer::Kind::Objects));
        LossTally hidden;
        LossTally withProperties;
        for (const Object &object : m_map->objects) {
            MapLayer &layer = layers[object.layer];
            if (!object.isVisible && layer.isVisible) {
                hidden.add(object.at());
                continue;
            }
            if (!object.properties.empty())
                withProperties.add(object.at());
            layer.objects.push_back({placeOf(object), object.outline, object.isLine});
        }
        hidden.report(m_result.losses, Loss::Kind::Dropped, Tr::tr("hidden objects"));
        withProperties.report(m_result.losses, Loss::Kind::Dropped,
                              Tr::tr("the properties of objects"));
        for (MapLayer &layer : layers)
            m_result.add(std::move(layer));
    }

    /// Objects are told apart by their type, else by their tile, else by their name.
    LegendEntry objectThing(const Object &object, const QString &label)
    {
        LegendEntry thing = otherObjects();
        if (!label.isEmpty()) {
            thing.key += u':' + label;
            thing.name = Tr::tr("the object \"%1\"").arg(label);
        } else if (object.tile) {
            const LegendEntry tile = tileThing(nameOf(object.tile->tileset), *object.tile);
            thing.key += u':' + tile.key;
            thing.name = Tr::tr("%1, as an object").arg(tile.name);
        }
        if (object.tile)
            thing.appearance = appearanceOf(*object.tile);
        return thing;
    }

    Placed placeOf(const Object &object)
    {
        const QString &label = object.kind.isEmpty() && !object.tile ? object.name : object.kind;
        LegendEntry thing = objectThing(object, label);
        Clues clues = object.tile ? cluesOf(*object.tile) : Clues();
        clues.names.append(label);
        // Objects of one type are told apart where the name or a property of one says more than
        // that.
        const std::optional<Sense> usual = senseOf(clues.names);
        for (const QString &own :
             QStringList{object.name, object.templateName} + phrasesOf(object.properties)) {
            const std::optional<Sense> said = senseOf({own});
            if (said && said != usual && said != Sense::Decoration
                && (said == Sense::Wall || own == object.name || own == object.templateName)
                && !m_result.isFull()) {
                thing.kindKey = thing.key;
                thing.key += u':' + own;
                thing.name = Tr::tr("%1 (%2)").arg(thing.name, own);
                clues.names = usual == Sense::Hazard ? clues.names : QStringList{own};
                break;
            }
        }
        return {m_result.add(thing, clues), object.at(), object.flips, {}, object.isLarge};
    }

    std::shared_ptr<const Map> m_map;
    LayeredMap m_result;
    QHash<const Tileset *, QString> m_names;
    QHash<QString, int> m_nameUses;
};

} // namespace

std::size_t addTile(LayeredMap &map, const QString &tileset, TileId tile)
{
    return map.add(tileThing(tileset, tile), cluesOf(tile));
}

Loaded foreignLoaded(Convertibles maps)
{
    return {.bank = plainBankOf(maps),
            .losses = {{.what = Tr::tr("the map's own tiles")}},
            .foreign = std::make_shared<const Convertibles>(std::move(maps))};
}

Result<Loaded> readForeignMap(const std::shared_ptr<const Map> &map)
{
    Result<LayeredMap> layered = ForeignReader(map).read();
    if (!layered)
        return layered.error();
    return foreignLoaded({{{.file = map->file,
                            .content = std::make_shared<const LayeredMap>(std::move(*layered))}}});
}

} // namespace tw::tiled
