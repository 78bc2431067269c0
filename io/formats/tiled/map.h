#pragma once

#include "io/formats/tiled/tileset.h"
#include "model/convert/flatmap.h"

namespace tw::tiled {

/// With what the groups around it pass on to it.
struct Layer
{
    QString name;
    QStringList otherNames; ///< Its class, what its properties say, and the groups around it.
    QPointF offset;         ///< In pixels.
    bool isVisible = true;
    double opacity = 1;
    std::vector<Block> blocks;
};

struct Object
{
    std::uint32_t id = 0;
    QString name;
    QString kind;               ///< Its own, or else its template's or its tile's.
    PropertyMap properties;     ///< With those of its template, but not of its tile.
    std::optional<TileId> tile; ///< For a tile object.
    Flips flips = Flips::None;  ///< With its rotation, to the nearest quarter turn.
    QPointF middle;             ///< In cells.
    QSizeF size;                ///< In cells, as it is turned. It is empty for a point or a line.
    bool isVisible = true;

    std::size_t layer = 0;        ///< In `Map::objectLayers`.
    QString templateName;         ///< Without its folder and extension.
    std::vector<QPointF> outline; ///< In cells. It is empty for a point.
    bool isLine = false;
    bool isLarge = false; ///< As in `Placed`.

    /// The cell that holds its middle.
    Point at() const { return {cellNumber(middle.x()), cellNumber(middle.y())}; }
};

/// An orthogonal map with its groups flattened, its templates applied and its top left at 0, 0.
struct Map
{
    QString file;
    Size size;
    PropertyMap properties;
    Tilesets tilesets;
    std::vector<Layer> layers; ///< Of tiles, bottom first.
    std::vector<Object> objects;
    std::vector<Tilesets> templateTilesets; ///< Objects point into these.
    Losses losses;                          ///< What it had that is not here.
    std::vector<Layer> objectLayers;

    /// Visits the rows of a layer as far as they lie in the map, and counts the tiles that do not.
    Status forEachRow(const Layer &layer, LossTally &outside, const Block::RowVisitor &visit) const;
};

/// The properties as phrases: "solid" if that is true, "not solid" if it is false, and for a text,
/// just the text. A member of a class counts as it would by itself.
QStringList phrasesOf(const PropertyMap &properties);

Result<Map> readMap(const FileSource &source, const QString &file);

} // namespace tw::tiled
