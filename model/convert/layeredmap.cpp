#include "model/convert/layeredmap.h"

#include "model/base/limits.h"
#include "model/base/tr.h"
#include "model/edit/entities.h"

#include <cmath>

namespace tw {
namespace {

/// Calls `fill(cell, 1)` for the cells that the line passes through, some of them twice.
template<typename Fill>
void forEachCellAlong(const std::vector<QPointF> &line, Size size, Fill fill)
{
    for (std::size_t i = 1; i < line.size(); ++i) {
        const QPointF way = line[i] - line[i - 1];
        const int steps = static_cast<int>(
            std::clamp<double>(2 * way.manhattanLength(), 1, 4 * limits::cellsPerSide));
        for (int step = 0; step < steps; ++step) {
            const QPointF place = line[i - 1] + way * (step + 0.5) / steps;
            if (QRectF(0, 0, size.width, size.height).contains(place))
                fill(clamped({static_cast<int>(place.x()), static_cast<int>(place.y())}, size), 1);
        }
    }
}

class Flattener
{
public:
    Flattener(const LayeredMap &map, const Mapping &mapping)
        : m_map(map), m_mapping(mapping), m_isChosen(!mapping.layers.empty()),
          m_source{.id = map.id(),
                   .things = map.things(),
                   .cells = Grid(map.size()),
                   .losses = map.losses},
          m_choices(mapping.choicesFor(m_source))
    {}

    FlatMap run()
    {
        for (const LayerUse pass : {LayerUse::ByTile, LayerUse::AsOne, LayerUse::LeftOut}) {
            for (const MapLayer &layer : m_map.layers()) {
                const auto chosen = m_mapping.layers.find(layer.name);
                if (pass == (chosen == m_mapping.layers.end() ? layer.usualUse : chosen->second))
                    lay(layer, pass);
            }
        }
        m_covered.report(m_source.losses, Loss::Kind::Dropped, Tr::tr("tiles under other tiles"));
        // Marks on these cells would say that what lies on top is dropped.
        if (m_covered.count() > 0)
            m_source.losses.back().before = {};
        m_source.cells.forEachRun([&](Point, int length, Cell cell) {
            m_source.things.front().count += cell == Cell{} ? length : 0;
        });
        return std::move(m_source);
    }

private:
    void lay(const MapLayer &layer, LayerUse use)
    {
        if (use == LayerUse::LeftOut) {
            reportLeftOut(layer);
            return;
        }
        const auto whole = use == LayerUse::AsOne ? std::optional(layer.thing) : std::nullopt;
        layer.forEachRow(
            [&](Point start, std::span<const Cell> cells) { layRow(start, cells, whole); });
        for (const MapObject &object : layer.objects)
            layObject(object, whole);
    }

    void reportLeftOut(const MapLayer &layer)
    {
        bool isEmpty = layer.objects.empty();
        layer.forEachRow([&](Point, std::span<const Cell> cells) {
            isEmpty = isEmpty && std::ranges::count(cells, Cell{}) == std::ssize(cells);
        });
        const QString what =
            layer.isVisible ? Tr::tr("the layer \"%1\"") : Tr::tr("the hidden layer \"%1\"");
        if (!isEmpty)
            m_source.losses.push_back({.what = what.arg(layer.name)});
    }

    void layRow(Point start, std::span<const Cell> cells, std::optional<std::size_t> whole)
    {
        m_row.resize(cells.size());
        m_source.cells.readRow(start, m_row);
        for (int i = 0; i < std::ssize(cells); ++i) {
            if (cells[i] == Cell{})
                continue;
            const Cell cell = whole ? FlatMap::cellFor(*whole) : cells[i];
            const std::size_t thing = FlatMap::thingIn(cell);
            ++m_source.things[thing].count;
            if (m_row[i] != Cell{})
                m_covered.add(start + Point{i, 0});
            if (m_row[i] == Cell{} || !m_isChosen || m_choices[thing].key != nothingKey)
                m_row[i] = cell;
        }
        m_source.cells.writeRow(start, m_row);
    }

    void layObject(const MapObject &object, std::optional<std::size_t> whole)
    {
        Placed placed = object.placed;
        placed.thing = whole.value_or(placed.thing);
        ++m_source.things[placed.thing].count;
        const LegendEntry &choice = m_choices[placed.thing];
        const bool isGround = !choice.isObject && choice.key != nothingKey
                              && (choice.role == Role::Solid || choice.role == Role::Hazard
                                  || choice.role == Role::Floor);
        // A file of thousands of shapes, each as large as the map, must not take for ever.
        if (!m_isChosen || !isGround || object.outline.empty() || m_filled > limits::fileBytes) {
            m_source.objects.push_back(placed);
            return;
        }
        bool fillsAny = false;
        m_filled += std::ssize(object.outline)
                    * (object.isLine ? limits::cellsPerSide : m_map.size().height);
        const auto fill = [&](Point start, int length) {
            m_source.cells.fillRow(start, length, FlatMap::cellFor(placed.thing));
            m_filled += length;
            fillsAny = true;
        };
        if (!object.isLine)
            forEachRunInside(object.outline, m_map.size(), fill);
        else if (choice.role == Role::Solid)
            forEachCellAlong(object.outline, m_map.size(), fill);
        if (!fillsAny)
            m_source.objects.push_back(placed);
    }

    const LayeredMap &m_map;
    const Mapping &m_mapping;
    bool m_isChosen;
    FlatMap m_source;
    std::vector<LegendEntry> m_choices;
    std::vector<Cell> m_row;
    LossTally m_covered;
    std::int64_t m_filled = 0;
};

} // namespace

LayeredMap::LayeredMap(QString id, Size size, TintOf tintOf)
    : m_legend{std::move(id)}, m_size(size), m_tintOf(tintOf)
{
    add({.key = "empty", .kindKey = "empty", .name = Tr::tr("empty cells"), .role = Role::Floor});
}

std::size_t LayeredMap::add(const LegendEntry &thing, const Clues &clues)
{
    const bool hasRoom = !isFull() || thing.kindKey == "layer" || find(thing.key) != 0;
    const auto others = [&]() -> LegendEntry {
        return thing.isObject ? otherObjects() : LegendEntry{"tile", "tile", Tr::tr("other tiles")};
    };
    const std::size_t index = m_legend.add(hasRoom ? thing : others());
    m_clues.resize(things().size(), hasRoom ? clues : Clues());
    return index;
}

std::vector<std::optional<Pixel>> LayeredMap::tints() const
{
    std::vector<std::optional<Pixel>> tints;
    for (const LegendEntry &thing : things()) {
        const Sprite *sprite = std::get_if<Sprite>(&thing.appearance);
        tints.push_back(sprite ? m_tintOf(*sprite) : std::nullopt);
    }
    return tints;
}

void LayeredMap::add(MapLayer layer)
{
    if (const int uses = ++m_nameUses[layer.name]; uses > 1)
        layer.name += u'#' + QString::number(uses);
    layer.thing = add({.key = "layer:" + layer.name,
                       .kindKey = "layer",
                       .name = Tr::tr("all of the layer \"%1\"").arg(layer.name),
                       .isObject = layer.kind == MapLayer::Kind::Objects});
    m_layers.push_back(std::move(layer));
}

FlatMap LayeredMap::flattened(const Mapping &mapping) const
{
    return Flattener(*this, mapping).run();
}

LegendEntry otherObjects()
{
    return {
        .key = "object", .kindKey = "object", .name = Tr::tr("other objects"), .isObject = true};
}

void forEachRunInside(const std::vector<QPointF> &outline, Size size,
                      const std::function<void(Point start, int length)> &fill)
{
    const auto firstCellFrom = [](double place, int cells) {
        return static_cast<int>(std::clamp<double>(std::ceil(place - 0.5), 0, cells));
    };
    const auto [top, bottom] = std::ranges::minmax(outline, {}, &QPointF::y);
    std::vector<double> crossings;
    for (int y = firstCellFrom(top.y(), size.height); y < firstCellFrom(bottom.y(), size.height);
         ++y) {
        crossings.clear();
        for (QPointF from = outline.back(); const QPointF to : outline) {
            if ((from.y() <= y + 0.5) != (to.y() <= y + 0.5))
                crossings.push_back(
                    std::lerp(from.x(), to.x(), (y + 0.5 - from.y()) / (to.y() - from.y())));
            from = to;
        }
        std::ranges::sort(crossings);
        for (std::size_t i = 0; i + 1 < crossings.size(); i += 2) {
            const int left = firstCellFrom(crossings[i], size.width);
            if (const int right = firstCellFrom(crossings[i + 1], size.width); right > left)
                fill(Point{left, y}, right - left);
        }
    }
}

} // namespace tw
