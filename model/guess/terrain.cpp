#include "model/guess/terrain.h"

#include "model/edit/shapes.h"
#include "model/fit/floorplan.h"

#include <cmath>
#include <numeric>

namespace tw {
namespace {

/// Between mean colours, of 441 from black to white.
constexpr double mostDistanceAlike = 26;

using Counts = std::vector<std::int64_t>;

std::size_t commonestOf(const Counts &counts)
{
    return static_cast<std::size_t>(std::ranges::max_element(counts) - counts.begin());
}

class Layout
{
public:
    Layout(const LayeredMap &map, const MapLayer &layer, const TerrainHints &hints)
        : m_hints(hints), m_cells(thingsIn(map, layer)), m_counts(map.things().size())
    {
        m_cells.forEachRun([&](Point, int length, Cell cell) { m_counts[bitsOf(cell)] += length; });
    }

    std::set<std::size_t> walls() const
    {
        if (const std::set<std::size_t> around = wallsOfIsland(); !around.empty())
            return around;
        const bool isSparse = 10 * m_counts.front() > m_cells.size().area();
        const bool standsOnTile = m_hints.start && thingAt(*m_hints.start) != 0;
        if (isSparse && (m_hints.isCalledFloor || standsOnTile))
            return {0};
        if (isSparse)
            return present([](std::size_t thing) { return thing != 0; });
        if (m_hints.liesUnderObstacles || m_hints.isCalledFloor)
            return {};
        const std::size_t floor = commonestOf(m_counts);
        return present([&](std::size_t thing) {
            return thing != 0 && !lookAlike(m_hints.tints, thing, floor) && !isUnderStart(thing);
        });
    }

private:
    std::size_t thingAt(Point at) const { return bitsOf(m_cells.at(at)); }
    bool isUnderStart(std::size_t thing) const
    {
        return m_hints.start && thingAt(*m_hints.start) == thing;
    }

    template<typename Filter>
    std::set<std::size_t> present(Filter isWanted) const
    {
        std::set<std::size_t> things;
        for (std::size_t thing = 0; thing < m_counts.size(); ++thing) {
            if (m_counts[thing] > 0 && isWanted(thing))
                things.insert(thing);
        }
        return things;
    }

    /// The tile that runs all around the map, with its variants, if there is one.
    std::set<std::size_t> rimTiles() const
    {
        const CellSet rim = rectangleOutline(m_cells.bounds(), 1);
        Counts counts(m_counts.size());
        rim.forEach([&](Point at) { ++counts[thingAt(at)]; });
        const std::size_t main = commonestOf(counts);
        const std::set<std::size_t> alike =
            present([&](std::size_t thing) { return lookAlike(m_hints.tints, thing, main); });
        std::int64_t share = 0;
        for (const std::size_t thing : alike)
            share += counts[thing];
        return 10 * share >= 9 * rim.count() ? alike : std::set<std::size_t>();
    }

    /// A sea, a void or an outer wall, if it encloses one large piece of something else. The tiles
    /// that mostly touch it are its shore.
    std::set<std::size_t> wallsOfIsland() const
    {
        const std::set<std::size_t> around = rimTiles();
        const bool isVoid = around.contains(0);
        if (around.empty() || (isVoid && isUnderStart(0)))
            return {};
        FloorPlan inside(m_cells.size(), Footing::Open);
        m_cells.forEachRun([&](Point start, int length, Cell cell) {
            if (around.contains(bitsOf(cell)))
                std::fill_n(&inside[start], length, Footing::Blocked);
        });
        const Counts inland = inlandCounts(inside);
        const std::int64_t allInland =
            std::accumulate(inland.begin(), inland.end(), std::int64_t{0});
        const auto [all, largest] = regionSizes(std::move(inside));
        // Thin walls or platforms in empty space enclose nothing.
        if (10 * largest < m_cells.size().area() || 2 * largest < all
            || (isVoid && 5 * allInland < 2 * all))
            return {};
        Counts others = m_counts;
        for (const std::size_t thing : around)
            others[thing] = 0;
        const bool isMaze = 4 * allInland < all;
        const std::size_t floor = commonestOf(isMaze ? others : inland);
        return present([&](std::size_t thing) {
            const bool isShore = 2 * inland[thing] < m_counts[thing];
            return around.contains(thing)
                   || (isShore && !lookAlike(m_hints.tints, thing, floor) && !isUnderStart(thing));
        });
    }

    /// For each thing, how many of its cells have open cells on all four sides.
    Counts inlandCounts(const FloorPlan &inside) const
    {
        Counts counts(m_counts.size());
        CellSet(m_cells.bounds()).forEach([&](Point at) {
            const auto isOpen = [&](Direction direction) {
                const Point next = at + offset(direction);
                return m_cells.contains(next) && inside[next] == Footing::Open;
            };
            if (inside[at] == Footing::Open && std::ranges::all_of(allDirections, isOpen))
                ++counts[thingAt(at)];
        });
        return counts;
    }

    /// Of all regions together, and of the largest.
    static std::pair<std::int64_t, std::int64_t> regionSizes(FloorPlan plan)
    {
        std::int64_t all = 0;
        std::int64_t largest = 0;
        CellSet(Rect{{}, plan.size()}).forEach([&](Point at) {
            const std::int64_t before = all;
            if (plan[at] == Footing::Open)
                takeRegion(plan, at, [&](Point) { ++all; });
            largest = std::max(largest, all - before);
        });
        return {all, largest};
    }

    TerrainHints m_hints;
    Grid m_cells;
    Counts m_counts;
};

} // namespace

Grid thingsIn(const LayeredMap &map, const MapLayer &layer)
{
    Grid things(map.size());
    std::vector<Cell> row;
    layer.forEachRow([&](Point start, std::span<const Cell> cells) {
        row.resize(cells.size());
        std::ranges::transform(cells, row.begin(),
                               [](Cell cell) { return FlatMap::cellFor(FlatMap::thingIn(cell)); });
        things.writeRow(start, row);
    });
    return things;
}

bool lookAlike(const Tints &tints, std::size_t a, std::size_t b)
{
    const std::optional<Pixel> p = tints[a];
    const std::optional<Pixel> q = tints[b];
    return a == b
           || (p && q
               && std::hypot(p->red - q->red, p->green - q->green, p->blue - q->blue)
                      < mostDistanceAlike);
}

std::set<std::size_t> wallsByLayout(const LayeredMap &map, const MapLayer &layer,
                                    const TerrainHints &hints)
{
    return Layout(map, layer, hints).walls();
}

} // namespace tw
