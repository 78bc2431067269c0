#pragma once

#include "model/convert/mapping.h"

#include <QHash>
#include <QRectF>

namespace tw {

/// What a map says of a tile or an object, from which its meaning can be guessed.
struct Clues
{
    QStringList names; ///< Its class, terrain, tags, properties and file, as they are spelt.
    bool hasCollisionShape = false;
    std::optional<Pixel> tint; ///< Its mean colour. The alpha says how much of the cell it covers.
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
    /// The cells are `Source::cellFor()` a thing of the map. Thing 0 is an empty cell.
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
    /// Past these, the rest count as one: no table needs more rows, and no file should fill the
    /// memory.
    static constexpr std::size_t mostThings = 8192;

    LayeredMap(QString id, Size size);

    const QString &id() const { return m_id; }
    Size size() const { return m_size; }
    const std::vector<LegendEntry> &things() const { return m_things; }
    const Clues &cluesOf(std::size_t thing) const { return m_clues[thing]; }
    /// The bottom one first.
    const std::vector<MapLayer> &layers() const { return m_layers; }

    /// The index of the thing that has this key. Only the first of a key is kept.
    std::size_t add(const LegendEntry &thing, const Clues &clues = {});
    std::size_t addOtherTiles();
    std::optional<std::size_t> find(const QString &key) const;
    void add(MapLayer layer);

    /// What the mapping's layers show from above. If the mapping names any layer, then what becomes
    /// nothing hides nothing, a shape that becomes a wall fills its outline, and the layers that
    /// count as one lie over the others.
    Source flattened(const Mapping &mapping) const;

    /// Maps that share one of these can share a mapping.
    QStringList tilesets;
    Losses losses; ///< What the file had and this has not.

private:
    QString m_id;
    Size m_size;
    std::vector<LegendEntry> m_things;
    std::vector<Clues> m_clues;
    QHash<QString, std::size_t> m_indices;
    std::vector<MapLayer> m_layers;
    QHash<QString, int> m_nameUses;
};

/// Calls `fill` for the cells whose middles lie inside the outline, which must not be empty.
void forEachRunInside(const std::vector<QPointF> &outline, Size size,
                      const std::function<void(Point start, int length)> &fill);
/// The corners of a box, as an outline.
std::vector<QPointF> outlineOf(const QRectF &box);

} // namespace tw
