#pragma once

#include "io/format/filesource.h"
#include "io/formats/tiled/celldata.h"
#include "model/convert/legendentry.h"

#include <QPointF>

namespace tw::tiled {

struct Property
{
    QString value;
    int line = 1;
};
using PropertyMap = std::map<QString, Property>;

/// The members of a class are properties of their own, such as "physics.solid".
PropertyMap propertiesOf(const Node &node);
/// If there is no property called `name` but one that differs in letter case or spacing, renames
/// that.
void respellProperty(PropertyMap &properties, const QString &name);
/// An object's or a tile's `type`, which Tiled 1.9 calls `class`.
QString kindOf(const Node &node);
/// Where the file that `file` names as `reference` lies.
QString pathFrom(const QString &file, const QString &reference);

struct Tile
{
    QString kind;
    PropertyMap properties;
    std::optional<Sprite> sprite; ///< In a collection of images.
    QStringList names;            ///< Of its own image, and of the terrains at its corners.
    bool hasCollisionShape = false;
    Size size; ///< Of its own image, in pixels.
};

struct Tileset
{
    QString name;
    QString file; ///< The one that describes it.
    bool isMissing = false;
    Size tileSize;
    int margin = 0;
    int spacing = 0;
    int columns = 0;
    std::optional<Sprite> sheet;
    /// The point of a tile object that its position names, as parts of its size from the top left.
    QPointF anchor{0, 1};
    std::map<std::uint32_t, Tile> tiles; ///< Only those that something is said about.
    QPointF offset;                      ///< By which each tile is drawn aside, in pixels.
    bool isDrawnToFit = false;           ///< On a tile layer, each is scaled to its cell.

    std::optional<Sprite> spriteOf(std::uint32_t id) const;
};

/// What a gid names.
struct TileId
{
    const Tileset *tileset = nullptr; ///< Null if it is in none.
    std::uint32_t id = 0;

    /// Null if nothing is said about it.
    const Tile *tile() const;
    /// In pixels; empty if that is not known.
    Size size() const;
};

/// The tilesets of a map or a template, by their first gid.
struct Tilesets
{
    std::map<Gid, std::shared_ptr<const Tileset>> byFirstGid;

    TileId find(Gid gid) const;
};

/// Reads tilesets, each external one once.
class TilesetReader
{
public:
    explicit TilesetReader(const FileSource &source) : m_source(source) {}

    /// Those of the map or template `root`, which is in `file`. A missing one is no error.
    Result<Tilesets> read(const Node &root, const QString &file);

private:
    Result<std::shared_ptr<const Tileset>> external(const QString &path);

    const FileSource &m_source;
    std::map<QString, std::shared_ptr<const Tileset>> m_external;
};

} // namespace tw::tiled
