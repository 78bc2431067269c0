#include "io/formats/tiled/map.h"

#include "io/formats/tiled/shapes.h"
#include "io/image/picture.h"
#include "model/base/limits.h"
#include "model/base/memo.h"
#include "model/base/tr.h"

#include <QFileInfo>
#include <QTransform>

#include <cmath>

namespace tw::tiled {
namespace {

bool isOn(const Node &node, QStringView name, bool fallback)
{
    return node.has(name) ? node.value(name) != u"0" && node.value(name).toLower() != u"false"
                          : fallback;
}

/// A quarter turn clockwise more, which is a swap and then a mirror from left to right.
Flips turnedClockwise(Flips flips)
{
    const auto bit = [](bool isSet, Flips one) { return isSet ? static_cast<Gid>(one) : 0U; };
    return Flips{bit(!has(flips, Flips::Diagonal), Flips::Diagonal)
                 | bit(!has(flips, Flips::Vertical), Flips::Horizontal)
                 | bit(has(flips, Flips::Horizontal), Flips::Vertical)};
}

QPointF nearby(QPointF cells)
{
    return {std::clamp<double>(cells.x(), -farthestCell, farthestCell),
            std::clamp<double>(cells.y(), -farthestCell, farthestCell)};
}

Result<Size> declaredSize(const Node &node)
{
    Numbers numbers;
    constexpr std::int64_t huge = std::int64_t{1} << 52;
    const std::int64_t width = numbers.whole(node, u"width", {}, 0, huge);
    const std::int64_t height = numbers.whole(node, u"height", {}, 0, huge);
    if (numbers.fault())
        return *numbers.fault();
    if (const Status allowed = requireLevelSize(width, height); !allowed)
        return node.error(allowed.error().cause);
    return Size{static_cast<int>(width), static_cast<int>(height)};
}

Status checkHeader(const Node &root)
{
    if (root.tag != u"map")
        return root.error(Tr::tr("This is not a Tiled map, but \"%1\".").arg(root.tag.left(40)));
    if (!root.has(u"orientation"))
        return root.error(Tr::tr("The map has no orientation."));
    if (root.value(u"orientation") != u"orthogonal") {
        return root.error(Tr::tr("The map is %1, and only orthogonal maps can be read.")
                              .arg(root.value(u"orientation").left(40)));
    }
    if (isOn(root, u"infinite", false))
        return Done{};
    return declaredSize(root).status();
}

struct Template
{
    Node object;
    Tilesets tilesets;
};

class MapReader
{
public:
    MapReader(const FileSource &source, const QString &file)
        : m_source(source), m_tilesetReader(source), m_map{.file = file}
    {}

    Result<Map> read(const Node &root)
    {
        m_isInfinite = isOn(root, u"infinite", false);
        m_map.size = m_isInfinite ? Size{1, 1} : *declaredSize(root);
        m_map.properties = propertiesOf(root);
        m_cellWidth = static_cast<double>(m_numbers.whole(root, u"tilewidth", {}, 1, 1 << 20));
        m_cellHeight = static_cast<double>(m_numbers.whole(root, u"tileheight", {}, 1, 1 << 20));
        const Result<Tilesets> tilesets = m_tilesetReader.read(root, m_map.file);
        if (!tilesets)
            return tilesets.error();
        m_map.tilesets = *tilesets;
        if (const Status layers = readLayers(root, {}); !layers)
            return layers.error();
        if (m_numbers.fault())
            return *m_numbers.fault();
        if (const Status fitted = m_isInfinite ? fitToContent() : Done{}; !fitted)
            return fitted.error();
        reportOverhangs();
        return std::move(m_map);
    }

private:
    Status readLayers(const Node &parent, const Layer &outer)
    {
        for (const Node &node : parent.children) {
            if (const Status read = readLayer(node, outer); !read)
                return read;
        }
        return Done{};
    }

    Status readLayer(const Node &node, const Layer &outer)
    {
        const QString name = node.value(u"name");
        if (node.tag == u"imagelayer")
            m_map.losses.push_back({.what = Tr::tr("the image layer \"%1\"").arg(name)});
        if (node.tag != u"group" && node.tag != u"layer" && node.tag != u"objectgroup")
            return Done{};
        if (const auto count = std::ssize(propertiesOf(node)); count > 0) {
            m_map.losses.push_back(
                {.what = Tr::tr("the properties of the layer \"%1\"").arg(name), .count = count});
        }
        const Layer layer{
            name,
            outer.otherNames + QStringList{name, node.value(u"class")}
                + phrasesOf(propertiesOf(node)),
            outer.offset
                + QPointF(m_numbers.real(node, u"offsetx"), m_numbers.real(node, u"offsety")),
            outer.isVisible && isOn(node, u"visible", true),
            outer.opacity * (node.has(u"opacity") ? node.value(u"opacity").toDouble() : 1)};
        if (node.tag == u"group")
            return readLayers(node, layer);
        if (node.tag == u"layer")
            return readTileLayer(node, layer);
        m_map.objectLayers.push_back(layer);
        for (const Node *object : node.childrenAt(u"object")) {
            if (const Status read = readObject(*object, layer); !read)
                return read;
        }
        return Done{};
    }

    Status readTileLayer(const Node &node, const Layer &layer)
    {
        const Node *data = node.child(u"data");
        if (!data)
            return node.error(Tr::tr("The layer has no data."));
        const Result<Packing> packing = packingOf(*data);
        if (!packing)
            return packing.error();
        m_map.layers.push_back(layer);
        const Point shift{cellNumber(layer.offset.x() / m_cellWidth + 0.5),
                          cellNumber(layer.offset.y() / m_cellHeight + 0.5)};
        if (!data->child(u"chunk")) {
            if (m_isInfinite && data->text.trimmed().isEmpty())
                return Done{};
            const Result<Size> size = node.has(u"width") ? declaredSize(node) : m_map.size;
            if (!size)
                return size.error();
            return addBlock({{shift, *size}, *packing, data->text, data->line});
        }
        for (const Node *chunk : data->childrenAt(u"chunk")) {
            const Result<Size> size = declaredSize(*chunk);
            if (!size)
                return size.error();
            const Point at{chunkPosition(*chunk, u"x"), chunkPosition(*chunk, u"y")};
            if (const Status added =
                    addBlock({{at + shift, *size}, *packing, chunk->text, chunk->line});
                !added)
                return added;
        }
        return Done{};
    }

    int chunkPosition(const Node &chunk, QStringView name)
    {
        return static_cast<int>(m_numbers.whole(chunk, name, {}, -farthestCell, farthestCell));
    }

    Status addBlock(Block block)
    {
        m_cellsLeft -= block.area.size.area();
        return requireRoom(m_cellsLeft,
                           m_map.layers.back().blocks.emplace_back(std::move(block)).line);
    }

    /// A template that is not there is reported, and stands for no defaults.
    Result<const Template *> templateAt(const QString &path)
    {
        if (m_templates.contains(path))
            return &m_templates[path];
        const std::optional<Blob> file = m_source.file(path);
        if (!file) {
            m_map.losses.push_back({.what = Tr::tr("the template %1, which is missing").arg(path)});
            return &m_templates[path];
        }
        const Result<Node> root = parseFile(*file, "template");
        if (!root)
            return root.error().in(path);
        if (!root->child(u"object"))
            return root->error(Tr::tr("This is not a template.")).in(path);
        const Result<Tilesets> tilesets = m_tilesetReader.read(*root, path);
        if (!tilesets)
            return tilesets.error();
        m_map.templateTilesets.push_back(*tilesets);
        return &(m_templates[path] = {*root->child(u"object"), *tilesets});
    }

    Status readObject(const Node &own, const Layer &layer)
    {
        static const Template none;
        const Result<const Template *> found =
            own.has(u"template") ? templateAt(pathFrom(m_map.file, own.value(u"template"))) : &none;
        if (!found)
            return found.error();
        const Template &defaults = **found;
        const Node node = withDefaults(own, defaults.object);

        Object object{.id = m_numbers.id(node, u"id"),
                      .name = node.value(u"name"),
                      .kind = kindOf(own).isEmpty() ? kindOf(defaults.object) : kindOf(own),
                      .properties = propertiesOf(own),
                      .isVisible = layer.isVisible && isOn(node, u"visible", true),

                      .layer = m_map.objectLayers.size() - 1,
                      .templateName = QFileInfo(own.value(u"template")).baseName()};
        object.properties.merge(propertiesOf(defaults.object));
        if (const Gid gid = m_numbers.id(node, u"gid"); withoutFlags(gid) != 0) {
            object.tile = (own.has(u"gid") ? m_map.tilesets : defaults.tilesets).find(gid);
            object.flips = flipsIn(gid);
            if (object.kind.isEmpty() && object.tile->tile())
                object.kind = object.tile->tile()->kind;
        }
        place(object, node, layer);
        m_map.objects.push_back(std::move(object));
        return Done{};
    }

    void place(Object &object, const Node &node, const Layer &layer)
    {
        const Tileset *tileset = object.tile ? object.tile->tileset : nullptr;
        const QPointF anchor = tileset ? tileset->anchor : QPointF(0, object.tile ? 1 : 0);
        // Tiled gives a tile object that has no size that of its tile.
        const Size own = tileset && object.tile->size().area() > 0
                             ? object.tile->size()
                             : Size{static_cast<int>(m_cellWidth), static_cast<int>(m_cellHeight)};
        const QPointF aside = tileset ? tileset->offset : QPointF();
        const auto extent = [&](QStringView name, int ofTile) {
            const double given = m_numbers.real(node, name);
            return object.tile && given == 0 ? ofTile : given;
        };
        const QSizeF size(extent(u"width", own.width), extent(u"height", own.height));
        const double across = (0.5 - anchor.x() + aside.x() / own.width) * size.width();
        const double down = (0.5 - anchor.y() + aside.y() / own.height) * size.height();
        const double degrees = std::fmod(m_numbers.real(node, u"rotation"), 360);
        const QPointF middle = layer.offset
                               + QPointF(m_numbers.real(node, u"x"), m_numbers.real(node, u"y"))
                               + QTransform().rotate(degrees).map(QPointF(across, down));
        object.middle = nearby({middle.x() / m_cellWidth, middle.y() / m_cellHeight});
        const int turns = static_cast<int>(std::lround(degrees / 90) + 4) % 4;
        for (int turn = 0; turn < turns; ++turn)
            object.flips = turnedClockwise(object.flips);
        const QSizeF turned = turns % 2 == 0 ? size : size.transposed();
        object.size = {turned.width() / m_cellWidth, turned.height() / m_cellHeight};

        QRectF box({}, size);
        // A wall that is drawn thinner than a cell still blocks the cells that it runs through.
        if (!box.isEmpty())
            box.setSize(box.size().expandedTo({m_cellWidth, m_cellHeight}));
        box.moveCenter({});
        QTransform toCells = QTransform::fromScale(1 / m_cellWidth, 1 / m_cellHeight);
        toCells.translate(middle.x(), middle.y()).rotate(degrees).translate(-across, -down);
        object.isLine = isLine(node);
        const QPolygonF shape = shapeOf(node, box.translated(across, down));
        object.isLarge = isSeveralCells({shape.boundingRect().width() / m_cellWidth,
                                         shape.boundingRect().height() / m_cellHeight});
        for (const QPointF corner : toCells.map(shape)) {
            if (std::isfinite(corner.x()) && std::isfinite(corner.y()))
                object.outline.push_back(nearby(corner));
        }
    }

    /// Whether Tiled draws it over the middle of another cell. It stands on its own cell's bottom
    /// left corner.
    bool overhangs(Size pixels, const Tileset &tileset) const
    {
        const QSizeF size = tileset.isDrawnToFit ? QSizeF(m_cellWidth, m_cellHeight)
                                                 : QSizeF(pixels.width, pixels.height);
        const QRectF drawn(tileset.offset + QPointF(0, m_cellHeight - size.height()), size);
        return drawn.left() < -m_cellWidth / 2 || drawn.right() > 1.5 * m_cellWidth
               || drawn.top() < -m_cellHeight / 2 || drawn.bottom() > 1.5 * m_cellHeight;
    }

    void reportOverhangs()
    {
        if (std::ranges::none_of(m_map.tilesets.byFirstGid, [this](const auto &entry) {
                const Tileset &set = *entry.second;
                return overhangs(set.tileSize, set)
                       || std::ranges::any_of(set.tiles, [&](const auto &tile) {
                              return overhangs(tile.second.size, set);
                          });
            }))
            return;
        Memo isOverhanging([this](Gid gid) {
            const TileId tile = m_map.tilesets.find(gid);
            return tile.tileset && overhangs(tile.size(), *tile.tileset);
        });
        LossTally tiles;
        LossTally outside;
        const auto count = [&](Point at, std::span<const Gid> gids) {
            for (const Gid gid : gids) {
                if (isOverhanging(gid))
                    tiles.add(at);
                ++at.x;
            }
        };
        for (const Layer &layer : m_map.layers) // a fault in them is met again when they are read
            std::ignore = m_map.forEachRow(layer, outside, count);
        tiles.report(m_map.losses, Loss::Kind::Changed,
                     Tr::tr("tiles that are drawn over other cells count only for their own"));
    }

    /// Grows `box` to hold the tiles of `block`.
    static Status include(const Block &block, std::optional<Rect> &box)
    {
        const Status read = block.forEachRow([&](Point start, std::span<const Gid> gids) {
            const auto first = std::ranges::find_if(gids, withoutFlags);
            if (first == gids.end())
                return;
            const auto last = std::find_if(gids.rbegin(), gids.rend(), withoutFlags);
            Point low{start.x + static_cast<int>(first - gids.begin()), start.y};
            Point high{start.x + static_cast<int>(gids.rend() - last) - 1, start.y};
            if (box) {
                low = {std::min(low.x, box->left()), std::min(low.y, box->top())};
                high = {std::max(high.x, box->right() - 1), std::max(high.y, box->bottom() - 1)};
            }
            box = Rect::spanning(low, high);
        });
        if (!read || !box)
            return read;
        const Status allowed = requireLevelSize(box->size.width, box->size.height);
        return allowed ? allowed : Error{.line = block.line, .cause = allowed.error().cause};
    }

    Status fitToContent()
    {
        std::optional<Rect> box;
        for (const Layer &layer : m_map.layers) {
            for (const Block &block : layer.blocks) {
                if (const Status included = include(block, box); !included)
                    return included;
            }
        }
        if (!box)
            return Error{.line = 1, .cause = Tr::tr("The map is infinite and has no tiles.")};
        m_map.size = box->size;
        for (Layer &layer : m_map.layers) {
            for (Block &block : layer.blocks)
                block.area.origin = block.area.origin - box->origin;
        }
        for (Object &object : m_map.objects) {
            object.middle -= QPointF(box->left(), box->top());
            for (QPointF &corner : object.outline)
                corner -= QPointF(box->left(), box->top());
        }
        return Done{};
    }

    const FileSource &m_source;
    TilesetReader m_tilesetReader;
    std::map<QString, Template> m_templates;
    Numbers m_numbers;
    Map m_map;
    bool m_isInfinite = false;
    double m_cellWidth = 1;
    double m_cellHeight = 1;
    std::int64_t m_cellsLeft = limits::fileBytes / std::int64_t{sizeof(Gid)};
};

} // namespace

Status Map::forEachRow(const Layer &layer, LossTally &outside, const Block::RowVisitor &visit) const
{
    const auto clip = [&](Point start, std::span<const Gid> gids) {
        const int length = static_cast<int>(gids.size());
        const Rect inside = Rect{start, {length, 1}}.intersected({{}, size});
        if (!inside.isEmpty())
            visit(inside.origin, gids.subspan(inside.left() - start.x, inside.size.width));
        if (inside.size == Size{length, 1})
            return;
        for (int i = 0; i < length; ++i) {
            if (withoutFlags(gids[i]) != 0 && !size.contains(start + Point{i, 0}))
                outside.add(start + Point{i, 0});
        }
    };
    for (const Block &block : layer.blocks) {
        if (const Status read = block.forEachRow(clip); !read)
            return read.error().in(file);
    }
    return Done{};
}

QStringList phrasesOf(const PropertyMap &properties)
{
    QStringList phrases;
    for (const auto &[path, property] : properties) {
        // In "collision.enabled" it is the class that says what is meant.
        static const QStringList switches{"enabled", "active", "on", "value"};
        QStringList names = path.split(u'.');
        if (names.size() > 1 && switches.contains(names.last(), Qt::CaseInsensitive))
            names.removeLast();
        const QString &name = names.last();
        if (property.value == u"true" || property.value == u"1")
            phrases.append(name);
        else if (property.value == u"false" || property.value == u"0")
            phrases.append("not " + name);
        else
            phrases.append(property.value);
    }
    return phrases;
}

Result<Map> readMap(const FileSource &source, const QString &file)
{
    const Result<Node> root = parseFile(source.file(file).value_or(Blob()), "map", checkHeader);
    if (!root)
        return root.error().orIn(file);
    Result<Map> map = MapReader(source, file).read(*root);
    if (!map)
        return map.error().orIn(file);
    return map;
}

} // namespace tw::tiled
