#include "io/formats/ldtk/definitions.h"

#include "io/formats/tiled/tileset.h"
#include "io/image/sprites.h"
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

std::vector<const Node *> childrenAt(const Node *owner, QStringView key)
{
    std::vector<const Node *> children;
    for (std::size_t i = 0; owner && i < owner->children.size(); ++i) {
        if (owner->children[i].tag == key)
            children.push_back(&owner->children[i]);
    }
    return children;
}

QStringList valuesAt(const Node &owner, QStringView key)
{
    QStringList values;
    for (const auto &[name, value] : owner.attributes) {
        if (name == key)
            values += value.split(u',');
    }
    return values;
}

Appearance colourIn(const QString &text)
{
    bool isColour = false;
    const Cell rgb{text.mid(1, 6).toUInt(&isColour, 16)};
    return isColour ? Appearance(pixelOf(rgb)) : Appearance();
}

Definitions::Definitions(const Node &project, const FileSource &source, const QString &path)
{
    for (const Node *layer : childrenAt(project.child(u"defs"), u"layers"))
        readLayer(*layer);
    for (const Node *tileset : childrenAt(project.child(u"defs"), u"tilesets"))
        readTileset(*tileset, source, path);
}

void Definitions::readLayer(const Node &layer)
{
    std::map<QString, QString> groups;
    for (const Node *group : childrenAt(&layer, u"intGridValuesGroups"))
        groups[group->value(u"uid")] = group->value(u"identifier");
    for (const Node *value : childrenAt(&layer, u"intGridValues")) {
        m_values[{layer.value(u"uid"), value->value(u"value").toUInt()}] = {
            {value->value(u"identifier"), groups[value->value(u"groupUid")]},
            colourIn(value->value(u"color"))};
    }
    if (layer.child(u"intGridValues"))
        m_names.append(layer.value(u"identifier"));
}

void Definitions::readTileset(const Node &node, const FileSource &source, const QString &path)
{
    Tileset tileset{.name = node.value(u"identifier"),
                    .side = pixelsAt(node, u"tileGridSize"),
                    .columns = pixelsAt(node, u"__cWid"),
                    .spacing = pixelsAt(node, u"spacing"),
                    .padding = pixelsAt(node, u"padding")};
    if (node.has(u"relPath")) {
        tileset.picture = source.file(tiled::pathFrom(path, node.value(u"relPath")));
        m_names.append(tileset.name);
    }
    for (const Node *tag : childrenAt(&node, u"enumTags")) {
        for (const QString &tile : valuesAt(*tag, u"tileIds"))
            tileset.tags[tile.toUInt()].append(tag->value(u"enumValueId"));
    }
    for (const Node *data : childrenAt(&node, u"customData"))
        tileset.tags[data->value(u"tileId").toUInt()].append(data->value(u"data"));
    m_tilesets[node.value(u"uid")] = std::move(tileset);
}

std::size_t Definitions::addValue(LayeredMap &map, const Node &layer, std::uint32_t value) const
{
    const QString owner = layer.value(u"__identifier");
    const auto found = m_values.find({layer.value(u"layerDefUid"), value});
    const Value defined = found == m_values.end() ? Value() : found->second;
    const QString name = Tr::tr("value %1 of %2").arg(QString::number(value), owner);
    const QString label = defined.names.value(0);
    if (map.things().size() >= LayeredMap::mostThings)
        return map.addOtherTiles();
    return map.add({.key = "value:" + owner + u':' + QString::number(value),
                    .kindKey = "value:" + owner,
                    .name = label.isEmpty() ? name : Tr::tr("%1 (%2)").arg(label, name),
                    .appearance = defined.colour},
                   {.names = defined.names});
}

QString Definitions::tilesetName(const QString &uid) const
{
    return m_tilesets.contains(uid) ? m_tilesets.at(uid).name : uid;
}

std::size_t Definitions::addTile(LayeredMap &map, const QString &tilesetUid,
                                 std::uint32_t tile) const
{
    const QString owner = tilesetName(tilesetUid);
    LegendEntry thing{.key = "tile:" + owner + u':' + QString::number(tile),
                      .kindKey = "tile:" + owner};
    if (const std::optional<std::size_t> known = map.find(thing.key))
        return *known;
    if (map.things().size() >= LayeredMap::mostThings)
        return map.addOtherTiles();
    thing.name = Tr::tr("tile %1 of %2").arg(QString::number(tile), owner);
    Clues clues;
    if (const auto found = m_tilesets.find(tilesetUid); found != m_tilesets.end()) {
        const Tileset &set = found->second;
        clues.names = set.tags.contains(tile) ? set.tags.at(tile) : QStringList();
        const auto pixel = [&](std::int64_t index) {
            return static_cast<int>(
                std::min<std::int64_t>(set.padding + index * (set.side + set.spacing), 1 << 28));
        };
        if (set.picture && set.columns > 0) {
            const Sprite sprite{
                *set.picture,
                Rect{{pixel(tile % set.columns), pixel(tile / set.columns)}, {set.side, set.side}}};
            thing.appearance = sprite;
            clues.tint = tintOf(sprite);
        }
    }
    return map.add(thing, clues);
}

std::optional<Sprite> Definitions::spriteOf(const Node &tilesetRect) const
{
    const auto found = m_tilesets.find(tilesetRect.value(u"tilesetUid"));
    if (found == m_tilesets.end() || !found->second.picture)
        return {};
    return Sprite{*found->second.picture,
                  Rect{{pixelsAt(tilesetRect, u"x"), pixelsAt(tilesetRect, u"y")},
                       {pixelsAt(tilesetRect, u"w"), pixelsAt(tilesetRect, u"h")}}};
}

} // namespace tw::ldtk
