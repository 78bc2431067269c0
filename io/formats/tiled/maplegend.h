#pragma once

#include "io/formats/tiled/map.h"
#include "model/convert/layeredmap.h"

namespace tw::tiled {

/// Gives the tiles and objects of another program's map their keys and names.
class MapLegend
{
public:
    /// Clues take time, as the tilesets' pictures are decoded for them.
    enum class Detail : std::uint8_t { KeysOnly, WithClues };

    MapLegend(const Map &map, Detail detail);

    /// It has the things so far, and the losses of the map as a whole. It has no layers.
    LayeredMap &result() { return m_result; }
    std::size_t thingOf(Gid gid);
    Placed placeOf(const Object &object);

private:
    QString nameOf(const Tileset *tileset);
    LegendEntry tileThing(TileId tile);
    LegendEntry objectThing(const Object &object);
    Clues cluesOf(TileId tile) const;
    bool hasRoom() const;

    const Map &m_map;
    Detail m_detail;
    LayeredMap m_result;
    QHash<Gid, std::size_t> m_thingsByGid;
    QHash<const Tileset *, QString> m_names;
    QHash<QString, int> m_nameUses;
};

} // namespace tw::tiled
