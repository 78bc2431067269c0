#include "io/formats/ldtk/level.h"

#include "io/formats/tiled/celldata.h"
#include "io/image/picture.h"
#include "io/image/sprites.h"
#include "model/base/memo.h"
#include "model/base/tr.h"

#include <cmath>
#include <cstring>

namespace tw::ldtk {
namespace {

using tiled::cellNumber;
using tiled::farthestCell;
using tiled::requireRoom;

constexpr int usualGridSize = 16;

Result<QPointF> pairAt(const Node &node, QStringView key)
{
    const QStringList parts = node.values(key);
    bool hasX = false;
    bool hasY = false;
    const QPointF pair(parts.value(0).toDouble(&hasX), parts.value(1).toDouble(&hasY));
    if (hasX && hasY && parts.size() == 2 && pair.manhattanLength() < farthestCell)
        return pair;
    return node.error(Tr::tr("\"%1\" must be a list of two numbers.").arg(key));
}

struct FoldedTile
{
    double x = 0;
    double y = 0;
    std::uint32_t id = 0;
    Flips flips = Flips::None;
};

qsizetype tileCountOf(const Node &layer)
{
    return layer.text.size() / qsizetype{sizeof(FoldedTile)};
}

const Node *valuesOf(const Node &layer)
{
    return layer.value(u"__type") == u"IntGrid" ? layer.child(u"data") : nullptr;
}

/// How many cells of a layer are painted, or roughly so.
std::int64_t paintedCellsOf(const Node &layer)
{
    const Node *values = valuesOf(layer);
    return values ? std::ranges::count_if(values->text, [](char c) { return c > '0' && c <= '9'; })
                  : tileCountOf(layer);
}

/// Layers may have grids of different sizes. The level takes that of the one which covers most,
/// and values count before tiles.
const Node *leadingLayer(const std::vector<const Node *> &layers)
{
    const auto weight = [](const Node *layer) {
        const double area = static_cast<double>(paintedCellsOf(*layer))
                            * std::pow(layer->value(u"__gridSize").toInt(), 2);
        return std::pair(area > 0 && valuesOf(*layer), area);
    };
    return layers.empty() ? nullptr : *std::ranges::max_element(layers, {}, weight);
}

/// The cells of one layer, as things of the map.
using Cells = std::vector<Cell>;

class LevelReader
{
public:
    LevelReader(const Definitions &definitions, Size size, int gridSize, std::int64_t &cellsLeft)
        : m_definitions(definitions), m_map(FlatMap::ldtkId, size, tintOf), m_gridSize(gridSize),
          m_cellsLeft(cellsLeft)
    {
        m_map.tilesets = definitions.names();
    }

    Result<LayeredMap> read(const Node &level)
    {
        std::vector<const Node *> layers = level.childrenAt(u"layerInstances");
        std::ranges::reverse(layers); // the file has the top one first
        m_hasValues = std::ranges::any_of(layers, [](const Node *layer) {
            return valuesOf(*layer) && paintedCellsOf(*layer) > 0;
        });
        for (const Node *layer : layers) {
            if (const Status added = addLayer(*layer); !added)
                return added.error();
        }
        if (level.has(u"bgRelPath"))
            drop(Tr::tr("the background picture"));
        for (const Node *field : level.childrenAt(u"fieldInstances"))
            drop(Tr::tr("the property %1").arg(field->value(u"__identifier")));
        m_outside.report(m_map.losses, Loss::Kind::Dropped, Tr::tr("tiles outside the map"));
        m_stacked.report(m_map.losses, Loss::Kind::Dropped, Tr::tr("tiles under other tiles"));
        m_withFields.report(m_map.losses, Loss::Kind::Dropped, Tr::tr("the properties of objects"));
        return std::move(m_map);
    }

private:
    /// Where a layer's own grid lies in the level, in pixels.
    struct Frame
    {
        int gridSize = 0;
        QPointF offset;
    };

    void drop(const QString &what) { m_map.losses.push_back({.what = what}); }

    Status addLayer(const Node &node)
    {
        const Frame frame{
            static_cast<int>(m_numbers.whole(node, u"__gridSize", {}, 1, 1 << 20)),
            {m_numbers.real(node, u"__pxTotalOffsetX"), m_numbers.real(node, u"__pxTotalOffsetY")}};
        if (m_numbers.fault())
            return *m_numbers.fault();
        MapLayer layer{.name = node.value(u"__identifier"),
                       .isVisible = node.value(u"visible") != u"false"};
        const QString type = node.value(u"__type");
        Status read = Done{};
        if (type == u"AutoLayer") {
            drop(Tr::tr("the auto-layer \"%1\"").arg(layer.name));
            return read;
        }
        if (type == u"IntGrid")
            read = readValues(node, frame, layer);
        else if (type == u"Tiles")
            read = readTiles(node, frame, layer);
        else if (type == u"Entities")
            read = readEntities(node, frame, layer);
        else
            read = node.error(Tr::tr("\"%1\" is not a type of layer in LDtk.").arg(type.left(40)));
        if (read)
            m_map.add(std::move(layer));
        return read;
    }

    /// The level's cells whose middles lie in one cell of a layer, or else the one that it lies in.
    Rect cellsUnder(QPointF pixel, const Frame &frame) const
    {
        const QPointF corner = (pixel + frame.offset) / m_gridSize;
        const double side = static_cast<double>(frame.gridSize) / m_gridSize;
        const auto along = [side](double from) {
            const int first = cellNumber(side < 1 ? from + side / 2 : from + 0.5);
            return std::pair(first, std::max(first, cellNumber(from + side + 0.5) - 1));
        };
        const auto [left, right] = along(corner.x());
        const auto [top, bottom] = along(corner.y());
        return side < 1 ? Rect{{left, top}, {1, 1}} : Rect::spanning({left, top}, {right, bottom});
    }

    /// Stops short if the project has too many cells, which `readCells` then says.
    void paint(Cells &cells, QPointF pixel, const Frame &frame, Cell cell)
    {
        const Size size = m_map.size();
        const Rect whole = cellsUnder(pixel, frame);
        const Rect area = whole.intersected({{}, size});
        if (area.isEmpty())
            m_outside.add(whole.origin);
        m_cellsLeft -= std::max<std::int64_t>(0, area.size.area() - 1);
        for (int y = area.top(); m_cellsLeft >= 0 && !area.isEmpty() && y < area.bottom(); ++y) {
            const auto first = cells.begin() + std::ptrdiff_t{y} * size.width + area.left();
            if (*first != Cell{} && frame.gridSize >= m_gridSize)
                m_stacked.add({area.left(), y}, area.size.width);
            std::fill_n(first, area.size.width, cell);
        }
    }

    /// Has `fill` paint the cells of a layer, if it has any.
    template<typename Fill>
    Status readCells(const Node &node, const Frame &frame, MapLayer &layer, Fill fill)
    {
        const Size size = m_map.size();
        m_cellsLeft -= size.area();
        if (const Status room = requireRoom(m_cellsLeft, node.line); !room)
            return room;
        const auto cells = std::make_shared<Cells>(static_cast<std::size_t>(size.area()));
        if (const Status filled = fill(*cells); !filled)
            return filled;
        if (frame.gridSize != m_gridSize && paintedCellsOf(node) > 0) {
            m_map.losses.push_back(
                {.kind = Loss::Kind::Changed,
                 .what = Tr::tr("the grid of the layer \"%1\", from %2 pixels a cell to %3")
                             .arg(layer.name, QString::number(frame.gridSize),
                                  QString::number(m_gridSize))});
        }
        layer.forEachRow = [cells, size](const MapLayer::RowVisitor &visit) {
            for (int y = 0; y < size.height; ++y)
                visit({0, y}, std::span(*cells).subspan(static_cast<std::size_t>(y) * size.width,
                                                        size.width));
        };
        return requireRoom(m_cellsLeft, node.line);
    }

    Status readValues(const Node &node, const Frame &frame, MapLayer &layer)
    {
        layer.kind = MapLayer::Kind::Values;
        const Node *values = valuesOf(node);
        if (!values) {
            return node.error(Tr::tr("The layer has no \"intGridCsv\". Save the project with LDtk "
                                     "0.8 or later."));
        }
        const std::int64_t width = m_numbers.whole(node, u"__cWid", {}, 0, farthestCell);
        const std::int64_t height = m_numbers.whole(node, u"__cHei", {}, 0, farthestCell);
        if (m_numbers.fault())
            return *m_numbers.fault();
        if (const Status allowed = requireLevelSize(width, height); !allowed)
            return node.error(allowed.error().cause);
        const tiled::Block block{{{}, {static_cast<int>(width), static_cast<int>(height)}},
                                 tiled::Packing::Csv,
                                 values->text,
                                 values->line};
        Memo cellFor([&](std::uint32_t value) {
            return FlatMap::cellFor(m_definitions.addValue(m_map, node, value));
        });
        return readCells(node, frame, layer, [&](Cells &cells) {
            return block.forEachRow([&](Point start, std::span<const std::uint32_t> row) {
                for (int x = 0; x < std::ssize(row); ++x) {
                    if (row[x] != 0)
                        paint(cells, QPointF(x, start.y) * frame.gridSize, frame, cellFor(row[x]));
                }
            });
        });
    }

    Status readTiles(const Node &node, const Frame &frame, MapLayer &layer)
    {
        // Where there are values, the tiles are only their looks.
        layer.usualUse = m_hasValues || !layer.isVisible ? LayerUse::LeftOut : LayerUse::ByTile;
        if (tileCountOf(node) == 0)
            return Done{};
        const QString tileset = node.value(u"__tilesetDefUid");
        Memo thingFor([&](std::uint32_t id) { return m_definitions.addTile(m_map, tileset, id); });
        return readCells(node, frame, layer, [&](Cells &cells) -> Status {
            for (qsizetype i = 0; i < tileCountOf(node); ++i) {
                FoldedTile tile;
                std::memcpy(&tile, node.text.constData() + i * sizeof tile, sizeof tile);
                paint(cells, {tile.x, tile.y}, frame,
                      FlatMap::cellFor(thingFor(tile.id), tile.flips));
            }
            return Done{};
        });
    }

    std::size_t thingOf(const Node &entity)
    {
        const QString name = entity.value(u"__identifier");
        const Node *tile = entity.child(u"__tile");
        const std::optional<Sprite> sprite = tile ? m_definitions.spriteOf(*tile) : std::nullopt;
        return m_map.add(
            {.key = "object:" + name,
             .kindKey = "object",
             .name = Tr::tr("the entity \"%1\"").arg(name),
             .appearance = sprite ? Appearance(*sprite) : colourIn(entity.value(u"__smartColor")),
             .isObject = true},
            {.names = QStringList{name} + entity.values(u"__tags")});
    }

    Status readEntities(const Node &node, const Frame &frame, MapLayer &layer)
    {
        layer.kind = MapLayer::Kind::Objects;
        layer.usualUse = layer.isVisible ? LayerUse::ByTile : LayerUse::LeftOut;
        for (const Node *entity : node.childrenAt(u"entityInstances")) {
            const Result<QPointF> cell = pairAt(*entity, u"__grid");
            const Result<QPointF> pixel = cell ? pairAt(*entity, u"px") : cell;
            const QSizeF size(m_numbers.count(*entity, u"width"),
                              m_numbers.count(*entity, u"height"));
            if (!pixel || m_numbers.fault())
                return pixel ? *m_numbers.fault() : pixel.error();
            const Result<QPointF> given = pairAt(*entity, u"__pivot");
            const QPointF pivot = given ? *given : QPointF();
            const QPointF corner = *pixel + frame.offset
                                   - QPointF(pivot.x() * size.width(), pivot.y() * size.height());
            const QPointF middle =
                ((*cell + QPointF(0.5, 0.5)) * frame.gridSize + frame.offset) / m_gridSize;
            const Point at{cellNumber(middle.x()), cellNumber(middle.y())};
            const QRectF box(corner / m_gridSize, size / m_gridSize);
            layer.objects.push_back(
                {{.thing = thingOf(*entity), .at = at, .isLarge = isSeveralCells(box.size())},
                 {box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()}});
            if (entity->child(u"fieldInstances"))
                m_withFields.add(at);
        }
        return Done{};
    }

    const Definitions &m_definitions;
    LayeredMap m_map;
    int m_gridSize;
    std::int64_t &m_cellsLeft;
    tree::Numbers m_numbers;
    bool m_hasValues = false;
    LossTally m_outside;
    LossTally m_stacked;
    LossTally m_withFields;
};

} // namespace

Status foldTile(Node &layer, const Node &tile)
{
    constexpr std::array flips{Flips::None, Flips::Horizontal, Flips::Vertical,
                               flipsIn(0xc0000000U)};
    const Result<QPointF> pixel = pairAt(tile, u"px");
    if (!pixel)
        return pixel.error();
    tree::Numbers numbers;
    const FoldedTile folded{
        pixel->x(), pixel->y(),
        static_cast<std::uint32_t>(numbers.whole(tile, u"t", {}, 0, farthestCell)),
        flips[numbers.whole(tile, u"f", 0, 0, 3)]};
    if (numbers.fault())
        return *numbers.fault();
    layer.text.append(reinterpret_cast<const char *>(&folded), sizeof folded);
    return Done{};
}

Result<LayeredMap> readLevel(const Node &level, const Definitions &definitions,
                             std::int64_t &cellsLeft)
{
    tree::Numbers numbers;
    const Node *leader = leadingLayer(level.childrenAt(u"layerInstances"));
    const std::int64_t gridSize =
        leader ? numbers.whole(*leader, u"__gridSize", {}, 1, 1 << 20) : usualGridSize;
    constexpr std::int64_t huge = std::int64_t{1} << 52;
    const std::int64_t across = numbers.whole(level, u"pxWid", {}, 0, huge);
    const std::int64_t down = numbers.whole(level, u"pxHei", {}, 0, huge);
    if (numbers.fault())
        return *numbers.fault();
    const std::int64_t width = (across + gridSize - 1) / gridSize;
    const std::int64_t height = (down + gridSize - 1) / gridSize;
    if (const Status allowed = requireLevelSize(width, height); !allowed)
        return level.error(allowed.error().cause);
    // The level that it becomes takes room too, even if it has no layer.
    cellsLeft -= width * height;
    if (const Status room = requireRoom(cellsLeft, level.line); !room)
        return room.error();
    return LevelReader(definitions, {static_cast<int>(width), static_cast<int>(height)},
                       static_cast<int>(gridSize), cellsLeft)
        .read(level);
}

} // namespace tw::ldtk
