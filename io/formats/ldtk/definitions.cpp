#include "io/formats/ldtk/definitions.h"

#include "io/formats/tiled/foreignmap.h"
#include "model/base/tr.h"

namespace tw::ldtk {
namespace {

/// A measure of a picture. One that makes no sense costs only the picture, so it is no error.
int pixelsAt(const Node &node, QStringView key)
{
    constexpr int most = 1 << 14;
    return std::clamp(node.value(key).toInt(), 0, most);
}

} // namespace

Appearance colourIn(const QString &text)
{
    bool isColour = false;
    const Cell rgb{text.mid(1, 6).toUInt(&isColour, 16)};
    return isColour ? Appearance(pixelOf(rgb)) : Appearance();
}

Definitions::Definitions(const Node &project, const FileSource &source, const QString &path)
{
    const Node *defs = project.child(u"defs");
    if (!defs)
        return;
    for (const Node *layer : defs->childrenAt(u"layers"))
        readLayer(*layer);
    for (const Node *tileset : defs->childrenAt(u"tilesets"))
        readTileset(*tileset, source, path);
}

void Definitions::readLayer(const Node &layer)
{
    std::map<QString, QString> groups;
    for (const Node *group : layer.childrenAt(u"intGridValuesGroups"))
        groups[group->value(u"uid")] = group->value(u"identifier");
    for (const Node *value : layer.childrenAt(u"intGridValues")) {
        m_values[{layer.value(u"uid"), value->value(u"value").toUInt()}] = {
            {value->value(u"identifier"), groups[value->value(u"groupUid")]},
            colourIn(value->value(u"color"))};
    }
    if (layer.child(u"intGridValues"))
        m_names.append(layer.value(u"identifier"));
}

void Definitions::readTileset(const Node &node, const FileSource &source, const QString &path)
{
    const int side = pixelsAt(node, u"tileGridSize");
    tiled::Tileset tileset{.name = node.value(u"identifier"),
                           .tileSize = {side, side},
                           .margin = pixelsAt(node, u"padding"),
                           .spacing = pixelsAt(node, u"spacing"),
                           .columns = pixelsAt(node, u"__cWid")};
    if (node.has(u"relPath")) {
        if (const auto picture = source.file(tiled::pathFrom(path, node.value(u"relPath"))))
            tileset.sheet = Sprite{*picture};
        m_names.append(tileset.name);
    }
    for (const Node *tag : node.childrenAt(u"enumTags")) {
        for (const QString &tile : tag->values(u"tileIds"))
            tileset.tiles[tile.toUInt()].names.append(tag->value(u"enumValueId"));
    }
    for (const Node *data : node.childrenAt(u"customData"))
        tileset.tiles[data->value(u"tileId").toUInt()].names.append(data->value(u"data"));
    m_tilesets[node.value(u"uid")] = std::move(tileset);
}

std::size_t Definitions::addValue(LayeredMap &map, const Node &layer, std::uint32_t value) const
{
    const QString owner = layer.value(u"__identifier");
    const auto found = m_values.find({layer.value(u"layerDefUid"), value});
    const Value defined = found == m_values.end() ? Value() : found->second;
    const QString name = Tr::tr("value %1 of %2").arg(QString::number(value), owner);
    const QString label = defined.names.value(0);
    return map.add({.key = "value:" + owner + u':' + QString::number(value),
                    .kindKey = "value:" + owner,
                    .name = label.isEmpty() ? name : Tr::tr("%1 (%2)").arg(label, name),
                    .appearance = defined.colour},
                   {.names = defined.names});
}

std::size_t Definitions::addTile(LayeredMap &map, const QString &tilesetUid,
                                 std::uint32_t tile) const
{
    const tiled::Tileset undefined{.name = tilesetUid};
    const auto found = m_tilesets.find(tilesetUid);
    const tiled::Tileset &tileset = found == m_tilesets.end() ? undefined : found->second;
    return tiled::addTile(map, tileset.name, {&tileset, tile});
}

std::optional<Sprite> Definitions::spriteOf(const Node &tilesetRect) const
{
    const auto found = m_tilesets.find(tilesetRect.value(u"tilesetUid"));
    if (found == m_tilesets.end() || !found->second.sheet)
        return {};
    return Sprite{found->second.sheet->image,
                  Rect{{pixelsAt(tilesetRect, u"x"), pixelsAt(tilesetRect, u"y")},
                       {pixelsAt(tilesetRect, u"w"), pixelsAt(tilesetRect, u"h")}}};
}

} // namespace tw::ldtk
