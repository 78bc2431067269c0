#pragma once

#include "model/convert/mapping.h"

#include <QRectF>

namespace tw {

/// What a map says of a tile or an object, from which its meaning can be guessed.
struct Clues
{
    QStringList names; ///< Its class, terrain, tags, properties and file, as they are spelt.
    bool hasCollisionShape = false;
};

struct MapObject
{
    Placed placed;
    std::vector<QPointF> outline; ///< In cells. It is empty for a point.
    bool isLine = false;          ///< Its outline is open, and encloses nothing.
};

struct MapLayer
{
    /// Values are numbers that stand for meanings and not for pictures, as in LDtk's IntGrid.
    enum class Kind : std::uint8_t { Tiles, Values, Objects };
    /// The cells are `FlatMap::cellFor()` a thing of the map. Thing 0 is an empty cell.
    using RowVisitor = std::function<void(Point start, std::span<const Cell> cells)>;

    QString name; ///< No other layer of the map has it.
    Kind kind = Kind::Tiles;
    QStringList otherNames; ///< Its class, its properties and the groups around it.
    bool isVisible = true;
    bool isFaint = false;
    LayerUse usualUse = LayerUse::ByTile; ///< Where the mapping does not say.
    std::function<void(const RowVisitor &)> forEachRow = [](const RowVisitor &) {};
    std::vector<MapObject> objects;
    std::size_t thing = 0; ///< What all of it is when it counts as one.
};

/// Another program's map, with its layers still apart.
class LayeredMap
{
public:
    /// A picture's mean colour, whose alpha says how much of its area is covered.
    using TintOf = std::optional<Pixel> (*)(const Sprite &);

    LayeredMap(QString id, Size size, TintOf tintOf);

    const QString &id() const { return m_legend.id; }
    Size size() const { return m_size; }
    const std::vector<LegendEntry> &things() const { return m_legend.things; }
    const Clues &cluesOf(std::size_t thing) const { return m_clues[thing]; }
    /// For each thing. They take time, as the tilesets' pictures are decoded for them.
    std::vector<std::optional<Pixel>> tints() const;
    /// The bottom one first.
    const std::vector<MapLayer> &layers() const { return m_layers; }

    /// The index of the thing that has this key. Only the first of a key is kept.
    std::size_t add(const LegendEntry &thing, const Clues &clues = {});
    /// Whether new things now count as "other tiles" or "other objects": no table needs more rows,
    /// and no file should fill the memory.
    bool isFull() const { return m_legend.things.size() >= 8192; }
    /// 0, which stands for an empty cell, if it has no thing with that key.
    std::size_t find(const QString &key) const { return m_legend.thingsByKey.value(key); }
    void add(MapLayer layer);

    /// What the mapping's layers show from above. If the mapping names any layer, then what becomes
    /// nothing hides nothing, a shape that becomes a wall fills its outline, and the layers that
    /// count as one lie over the others.
    FlatMap flattened(const Mapping &mapping) const;

    /// Maps that share one of these can share a mapping.
    QStringList tilesets;
    Losses losses; ///< What the file had and this has not.

private:
    FlatMap m_legend; ///< Only its id and its things.
    Size m_size;
    TintOf m_tintOf;
    std::vector<Clues> m_clues;
    std::vector<MapLayer> m_layers;
    QHash<QString, int> m_nameUses;
};

/// What stands for the objects that are not told apart.

LegendEntry otherObjects();

/// Calls `fill` for the cells whose middles lie inside the outline, which must not be empty.
void forEachRunInside(const std::vector<QPointF> &outline, Size size,
                      const std::function<void(Point start, int length)> &fill);
} // namespace tw
