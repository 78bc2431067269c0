#include "io/formats/tiled/maplegend.h"

#include "io/image/sprites.h"
#include "model/base/tr.h"
#include "model/guess/sense.h"

namespace tw::tiled {
namespace {

Appearance appearanceOf(TileId tile)
{
    const auto sprite = tile.tileset ? tile.tileset->spriteOf(tile.id) : std::nullopt;
    return sprite ? Appearance(*sprite) : Appearance();
}

/// A quarter turn clockwise more, which is a swap and then a mirror from left to right.
Flips turnedClockwise(Flips flips)
{
    const auto bit = [](bool isSet, Flips one) { return isSet ? static_cast<Gid>(one) : 0U; };
    return Flips{bit(!has(flips, Flips::Diagonal), Flips::Diagonal)
                 | bit(!has(flips, Flips::Vertical), Flips::Horizontal)
                 | bit(has(flips, Flips::Horizontal), Flips::Vertical)};
}

} // namespace

MapLegend::MapLegend(const Map &map, Detail detail)
    : m_map(map), m_detail(detail), m_result(Source::mapId, map.size)
{
    Losses &losses = m_result.losses = map.losses;
    for (const auto &entry : map.tilesets.byFirstGid) {
        m_result.tilesets.append(nameOf(entry.second.get()));
        if (entry.second->isMissing)
            losses.push_back(
                {.what = Tr::tr("the tileset %1, which is missing").arg(entry.second->file)});
    }
    for (const auto &entry : map.properties)
        losses.push_back({.what = Tr::tr("the property %1").arg(entry.first)});
}

bool MapLegend::hasRoom() const
{
    return m_result.things().size() < LayeredMap::mostThings;
}

/// Keys go by a tileset's name, as gids change on saving; a second of a name gets a number.
QString MapLegend::nameOf(const Tileset *tileset)
{
    if (tileset && !m_names.contains(tileset)) {
        const int uses = ++m_nameUses[tileset->name];
        m_names[tileset] = uses == 1 ? tileset->name : tileset->name + u'#' + QString::number(uses);
    }
    return m_names.value(tileset);
}

LegendEntry MapLegend::tileThing(TileId tile)
{
    const QString tileset = nameOf(tile.tileset);
    const QString number = QString::number(tile.id);
    const QString name = tile.tileset ? Tr::tr("tile %1 of %2").arg(number, tileset)
                                      : Tr::tr("tile %1 of no tileset").arg(number);
    const QString kind = tile.tile() ? tile.tile()->kind : QString();
    return {.key = "tile:" + tileset + u':' + number,
            .kindKey = "tile:" + tileset,
            .name = kind.isEmpty() ? name : Tr::tr("%1 (%2)").arg(kind, name),
            .appearance = appearanceOf(tile)};
}

Clues MapLegend::cluesOf(TileId tile) const
{
    Clues clues;
    if (m_detail == Detail::KeysOnly || !tile.tileset)
        return clues;
    if (const std::optional<Sprite> sprite = tile.tileset->spriteOf(tile.id))
        clues.tint = tintOf(*sprite);
    if (const Tile *own = tile.tile()) {
        clues.names = QStringList{own->kind} + own->names + phrasesOf(own->properties);
        clues.hasCollisionShape = own->hasCollisionShape;
    }
    return clues;
}

std::size_t MapLegend::thingOf(Gid gid)
{
    const Gid plain = withoutFlags(gid);
    if (const auto known = m_thingsByGid.constFind(plain); known != m_thingsByGid.cend())
        return *known;
    if (!hasRoom())
        return m_result.addOtherTiles();
    const TileId tile = m_map.tilesets.find(gid);
    return m_thingsByGid[plain] = m_result.add(tileThing(tile), cluesOf(tile));
}

/// Objects are told apart by their type, else by their tile, else by their name.
LegendEntry MapLegend::objectThing(const Object &object)
{
    LegendEntry thing{.key = "object", .name = Tr::tr("other objects")};
    const QString &label = object.kind.isEmpty() && !object.tile ? object.name : object.kind;
    if (!label.isEmpty() && (hasRoom() || m_result.find("object:" + label))) {
        thing = {.key = "object:" + label,
                 .name = Tr::tr("the object \"%1\"").arg(label),
                 .appearance = object.tile ? appearanceOf(*object.tile) : Appearance()};
    } else if (object.tile && hasRoom()) {
        thing = tileThing(*object.tile);
        thing.key.prepend("object:");
        thing.name = Tr::tr("%1, as an object").arg(thing.name);
    }
    thing.kindKey = "object";
    thing.isObject = true;
    return thing;
}

Placed MapLegend::placeOf(const Object &object)
{
    Flips flips = object.flips;
    for (int turn = 0; turn < object.quarterTurns; ++turn)
        flips = turnedClockwise(flips);
    LegendEntry thing = objectThing(object);
    if (m_detail == Detail::KeysOnly)
        return {m_result.add(thing), object.at, flips, {}, object.isLarge};

    Clues clues = object.tile ? cluesOf(*object.tile) : Clues();
    clues.names.append(object.kind.isEmpty() && !object.tile ? object.name : object.kind);
    // Objects of one type are told apart where the name or a property of one says more than that.
    const std::optional<Sense> usual = senseOf(clues.names);
    for (const QString &own :
         QStringList{object.name, object.templateName} + phrasesOf(object.properties)) {
        const std::optional<Sense> said = senseOf({own});
        if (said && said != usual && said != Sense::Decoration
            && (said == Sense::Wall || own == object.name || own == object.templateName)
            && hasRoom()) {
            thing.kindKey = thing.key;
            thing.key += u':' + own;
            thing.name = Tr::tr("%1 (%2)").arg(thing.name, own);
            clues.names = usual == Sense::Hazard ? clues.names : QStringList{own};
            break;
        }
    }
    return {m_result.add(thing, clues), object.at, flips, {}, object.isLarge};
}

} // namespace tw::tiled
