#pragma once

#include "io/format/filesource.h"
#include "io/formats/tiled/tileset.h"
#include "io/tree/node.h"
#include "model/convert/layeredmap.h"

namespace tw::ldtk {

using tree::Node;

/// "#rrggbb" as a colour; nothing for other text.
Appearance colourIn(const QString &text);

/// What a project says of its layers' values and its tilesets, for all of its levels.
class Definitions
{
public:
    Definitions() = default;
    /// `project` is the root of the file at `path`.
    Definitions(const Node &project, const FileSource &source, const QString &path);

    /// Here and below, a layer or a tileset that is not defined gives things without names.
    std::size_t addValue(LayeredMap &map, const Node &layer, std::uint32_t value) const;
    std::size_t addTile(LayeredMap &map, const QString &tilesetUid, std::uint32_t tile) const;
    /// The part of a tileset that an entity is drawn with.
    std::optional<Sprite> spriteOf(const Node &tilesetRect) const;

    /// The names of all tilesets and layers of values.
    const QStringList &names() const { return m_names; }

private:
    struct Value
    {
        QStringList names; ///< Its own, and its group's.
        Appearance colour;
    };

    void readLayer(const Node &layer);
    void readTileset(const Node &node, const FileSource &source, const QString &path);

    std::map<std::pair<QString, std::uint32_t>, Value> m_values; ///< By the layer's uid.
    std::map<QString, tiled::Tileset> m_tilesets;                ///< By uid.
    QStringList m_names;
};

} // namespace tw::ldtk
