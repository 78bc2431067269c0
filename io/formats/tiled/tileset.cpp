#include "io/formats/tiled/tileset.h"

#include "io/image/sprites.h"
#include "model/base/spelling.h"
#include "model/base/tr.h"

#include <QDir>
#include <QFileInfo>

namespace tw::tiled {
namespace {

std::optional<Sprite> spriteIn(const Node &owner, const FileSource &source, const QString &file)
{
    const Node *image = owner.child(u"image");
    if (!image)
        return {};
    const Node *embedded = image->child(u"data");
    const std::optional<Blob> blob = embedded
                                         ? Blob(QByteArray::fromBase64(embedded->text))
                                         : source.file(pathFrom(file, image->value(u"source")));
    if (!blob)
        return {};
    Sprite sprite{*blob};
    bool hasKey = false;
    const Cell key{image->value(u"trans").right(6).toUInt(&hasKey, 16)};
    if (hasKey)
        sprite.transparent = pixelOf(key);
    return sprite;
}

QPointF anchorNamed(const QString &alignment)
{
    if (alignment.isEmpty() || alignment == u"unspecified")
        return {0, 1};
    const auto part = [&](QStringView low, QStringView high) {
        return alignment.contains(low) ? 0 : alignment.contains(high) ? 1 : 0.5;
    };
    return {part(u"left", u"right"), part(u"top", u"bottom")};
}

/// The names that a list of numbers stands for.
QStringList namesAt(const Node &node, QStringView list, const QStringList &names, int firstNumber)
{
    QStringList found;
    for (const QString &number : node.values(list)) {
        if (!number.isEmpty())
            found.append(names.value(qsizetype{number.toInt()} - firstNumber));
    }
    found.removeDuplicates();
    return found;
}

QStringList namesOfChildren(const Node &parent, QStringView tag)
{
    QStringList names;
    for (const Node *child : parent.childrenAt(tag))
        names.append(child->value(u"name"));
    return names;
}

void readWangSet(const Node &set, Tileset &tileset)
{
    const QStringList terrains = namesOfChildren(set, u"wangcolor");
    for (const Node &child : set.children) {
        if (child.has(u"wangid"))
            tileset.tiles[child.value(u"tileid").toUInt()].names +=
                namesAt(child, u"wangid", terrains, 1);
    }
}

/// XML has one element around them all, and JSON has none.
void readWangSets(const Node &root, Tileset &tileset)
{
    for (const Node *outer : root.childrenAt(u"wangsets")) {
        readWangSet(*outer, tileset);
        for (const Node &inner : outer->children)
            readWangSet(inner, tileset);
    }
}

/// JSON has the members of a class as one object.
void addMembers(const Node &object, const QString &prefix, PropertyMap &properties)
{
    for (const auto &[name, value] : object.attributes)
        properties[prefix + name] = {value, object.line};
    for (const Node &inner : object.children)
        addMembers(inner, prefix + inner.tag + u'.', properties);
}

void addProperties(const Node &owner, const QString &prefix, PropertyMap &properties)
{
    const Node *list = owner.child(u"properties");
    if (!list)
        return;
    for (const Node &property : list->children) {
        const QString name = prefix + property.value(u"name");
        const std::size_t countBefore = properties.size();
        addProperties(property, name + u'.', properties);
        if (const Node *members = property.has(u"value") ? nullptr : property.child(u"value"))
            addMembers(*members, name + u'.', properties);
        if (properties.size() == countBefore)
            properties[name] = {property.has(u"value") ? property.value(u"value")
                                                       : QString::fromUtf8(property.text),
                                property.line};
    }
}

Tile readTile(const Node &node, const QStringList &oldTerrains, std::optional<Sprite> sprite)
{
    const Node *shapes = node.child(u"objectgroup");
    Tile tile{kindOf(node), propertiesOf(node), std::move(sprite),
              namesAt(node, u"terrain", oldTerrains, 0), shapes && shapes->child(u"object")};
    if (const Node *image = node.child(u"image"))
        tile.names.append(QFileInfo(image->value(u"source")).baseName());
    return tile;
}

Result<std::shared_ptr<const Tileset>> readTileset(const Node &node, const FileSource &source,
                                                   const QString &file)
{
    Numbers numbers;
    Tileset tileset{
        .name = node.value(u"name"),
        .file = file,
        .tileSize = {numbers.count(node, u"tilewidth"), numbers.count(node, u"tileheight")},
        .margin = numbers.count(node, u"margin"),
        .spacing = numbers.count(node, u"spacing"),
        .columns = numbers.count(node, u"columns"),
        .sheet = spriteIn(node, source, file),
        .anchor = anchorNamed(node.value(u"objectalignment"))};
    if (tileset.sheet && tileset.columns == 0 && tileset.tileSize.width > 0) {
        const int declared = numbers.count(*node.child(u"image"), u"width");
        // Old tilesets say neither their columns nor the size of their picture.
        const int width = declared > 0 ? declared : imageOf(*tileset.sheet).width();
        tileset.columns =
            (width - tileset.margin + tileset.spacing) / (tileset.tileSize.width + tileset.spacing);
    }
    if (const Node *offset = node.child(u"tileoffset"))
        tileset.offset = {numbers.real(*offset, u"x"), numbers.real(*offset, u"y")};
    tileset.isDrawnToFit = node.value(u"tilerendersize") == u"grid";
    // Before Tiled 1.5 each tile named its own terrains.
    const Node *terrainList = node.child(u"terraintypes");
    const QStringList oldTerrains = namesOfChildren(terrainList ? *terrainList : node, u"terrain");
    for (const Node &child : node.children) {
        if (child.tag != u"tile" || !child.has(u"id"))
            continue;
        Tile tile = readTile(child, oldTerrains, spriteIn(child, source, file));
        if (tile.sprite && child.has(u"width")) {
            tile.sprite->part =
                Rect{{numbers.count(child, u"x"), numbers.count(child, u"y")},
                     {numbers.count(child, u"width"), numbers.count(child, u"height")}};
        }
        if (const Node *image = child.child(u"image")) {
            const Node &sized = child.has(u"width") ? child : *image;
            tile.size = {numbers.count(sized, u"width"), numbers.count(sized, u"height")};
        }
        tileset.tiles[numbers.id(child, u"id")] = std::move(tile);
    }
    readWangSets(node, tileset);
    if (numbers.fault())
        return numbers.fault()->in(file);
    return std::make_shared<const Tileset>(std::move(tileset));
}

} // namespace

PropertyMap propertiesOf(const Node &node)
{
    PropertyMap properties;
    addProperties(node, {}, properties);
    return properties;
}

void respellProperty(PropertyMap &properties, const QString &name)
{
    const auto found = std::ranges::find(properties, lettersOf(name),
                                         [](const auto &entry) { return lettersOf(entry.first); });
    if (found == properties.end() || properties.contains(name))
        return;
    properties[name] = found->second;
    properties.erase(found);
}

QString kindOf(const Node &node)
{
    return node.value(node.value(u"type").isEmpty() ? u"class" : u"type");
}

QString pathFrom(const QString &file, const QString &reference)
{
    return QDir::cleanPath(joinPath(folderOf(file), QString(reference).replace(u'\\', u'/')));
}

std::optional<Sprite> Tileset::spriteOf(std::uint32_t id) const
{
    if (const Tile *tile = TileId{this, id}.tile(); tile && tile->sprite)
        return tile->sprite;
    if (!sheet || columns <= 0)
        return {};
    const auto pixel = [&](std::int64_t index, int side) {
        return static_cast<int>(std::min<std::int64_t>(margin + index * (side + spacing), 1 << 28));
    };
    Sprite sprite = *sheet;
    sprite.part =
        Rect{{pixel(id % columns, tileSize.width), pixel(id / columns, tileSize.height)}, tileSize};
    return sprite;
}

const Tile *TileId::tile() const
{
    if (!tileset)
        return nullptr;
    const auto found = tileset->tiles.find(id);
    return found == tileset->tiles.end() ? nullptr : &found->second;
}

Size TileId::size() const
{
    if (tile() && tile()->size.area() > 0)
        return tile()->size;
    return tileset ? tileset->tileSize : Size();
}

TileId Tilesets::find(Gid gid) const
{
    const auto above = byFirstGid.upper_bound(withoutFlags(gid));
    if (above == byFirstGid.begin())
        return {nullptr, withoutFlags(gid)};
    const auto &[first, tileset] = *std::prev(above);
    return {tileset.get(), withoutFlags(gid) - first};
}

Result<Tilesets> TilesetReader::read(const Node &root, const QString &file)
{
    Tilesets tilesets;
    for (const Node &node : root.children) {
        if (node.tag != u"tileset")
            continue;
        Numbers numbers;
        const auto first = static_cast<Gid>(numbers.whole(node, u"firstgid", {}, 1, 0x0fffffff));
        if (numbers.fault())
            return numbers.fault()->in(file);
        const auto tileset = node.has(u"source") ? external(pathFrom(file, node.value(u"source")))
                                                 : readTileset(node, m_source, file);
        if (!tileset)
            return tileset.error();
        tilesets.byFirstGid[first] = *tileset;
    }
    return tilesets;
}

Result<std::shared_ptr<const Tileset>> TilesetReader::external(const QString &path)
{
    if (m_external.contains(path))
        return m_external[path];
    const std::optional<Blob> file = m_source.file(path);
    if (!file) {
        return m_external[path] = std::make_shared<const Tileset>(Tileset{
                   .name = fileNameOf(path).section(u'.', 0, 0), .file = path, .isMissing = true});
    }
    const Result<Node> root = parseFile(*file, "tileset");
    if (!root)
        return root.error().in(path);
    if (root->tag != u"tileset")
        return root->error(Tr::tr("This is not a tileset.")).in(path);
    const auto tileset = readTileset(*root, m_source, path);
    if (tileset)
        m_external[path] = *tileset;
    return tileset;
}

} // namespace tw::tiled
