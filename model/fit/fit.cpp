#include "model/fit/fit.h"

#include "model/base/memo.h"
#include "model/base/tr.h"
#include "model/edit/entities.h"
#include "model/edit/regions.h"
#include "model/edit/shapes.h"
#include "model/fit/shrink.h"
#include "model/game/game.h"

namespace tw {
namespace {

Rect insideRing(Size size)
{
    return {{1, 1}, {size.width - 2, size.height - 2}};
}

/// A ring of hazards encloses a level too, but does not close it.
bool isWalledIn(const Level &level)
{
    bool isWalled = true;
    rectangleOutline(level.grid().bounds(), 1).forEach([&](Point at) {
        isWalled =
            isWalled && std::ranges::any_of(stackedGrids(*level.schema), [&](GridIndex index) {
                const TileKind *tile = level.schema->grid(index).tileOf(level.grid(index).at(at));
                return tile && tile->role == Role::Solid;
            });
    });
    return isWalled;
}

/// The part of the source that is scaled, and the part of the result that it fills. A thick margin
/// of wall would waste cells that are scarce, so it becomes a ring of one.
std::pair<Rect, Rect> framesFor(const Level &ground, const FloorPlan &plan, Size size)
{
    const Game &game = *ground.game;
    const Rect whole{{}, plan.size()};
    const CellSet floor =
        filtered(CellSet(whole), [&](Point at) { return plan[at] == Footing::Open; });
    const Rect open = floor.count() == 0 ? whole : floor.bounds();
    const GridSpec &spec = game.grid();
    const bool onlyGrows = size.width >= whole.size.width && size.height >= whole.size.height;
    const bool lacksRing = (!spec.isResizable || game.info().needsBorder)
                           && isWalledIn(game.defaultLevel({})) && !isWalledIn(ground);
    const bool staysWhole = open.intersected(insideRing(whole.size)) != open
                            || (spec.isResizable && onlyGrows) || size == whole.size;
    if (spec.isPattern || insideRing(size).isEmpty() || (staysWhole && !lacksRing))
        return {whole, {{}, size}};
    return {open, insideRing(size)};
}

Scaling scalingFor(const Level &ground, const FloorPlan &plan, Size size)
{
    const auto [from, to] = framesFor(ground, plan, size);
    const int columns = std::min(from.size.width, to.size.width);
    const int rows = std::min(from.size.height, to.size.height);
    return {
        {cutsAlongWalls(plan, from, Qt::Horizontal, columns),
         evenCuts(to.left(), to.size.width, columns)},
        {cutsAlongWalls(plan, from, Qt::Vertical, rows), evenCuts(to.top(), to.size.height, rows)}};
}

/// A tile that is one thing, as a start or a coin is, and not a stretch of ground.
struct Item
{
    const TileKind *tile = nullptr;
    GridIndex grid = GridIndex::Main;
    Cell cell{};
    Point at;
};

bool isEssential(Role role)
{
    return role == Role::Start || role == Role::Exit;
}

/// Leaves blank cells behind. The start and the exits come first.
std::vector<Item> takeItems(Level &level)
{
    std::vector<Item> items;
    for (const GridIndex index : stackedGrids(*level.schema)) {
        const GridSpec &spec = level.schema->grid(index);
        Memo itemTile([&](std::uint32_t bits) {
            constexpr std::array ground{Role::Floor, Role::Solid, Role::Hazard, Role::Gate};
            const TileKind *tile = spec.tileOf(Cell{bits});
            return tile && std::ranges::count(ground, tile->role) == 0 ? tile : nullptr;
        });
        Grid(level.grid(index)).forEachRun([&](Point start, int length, Cell cell) {
            const TileKind *tile = itemTile(bitsOf(cell));
            for (int x = 0; tile && x < length; ++x)
                items.push_back({tile, index, cell, start + Point{x, 0}});
            if (tile)
                level.grid(index).fillRow(start, length, spec.blank);
        });
    }
    std::ranges::stable_sort(items, {}, [](const Item &item) {
        return std::pair(item.tile->role != Role::Start, item.tile->role != Role::Exit);
    });
    return items;
}

/// The steps to the cells within two, the shortest first.
const std::vector<Point> &stepsNearby()
{
    static const std::vector<Point> steps = [] {
        std::vector<Point> all;
        CellSet(Rect::spanning({-2, -2}, {2, 2})).forEach([&](Point step) { all.push_back(step); });
        std::ranges::sort(all, {},
                          [](Point p) { return std::tuple(p.x * p.x + p.y * p.y, p.y, p.x); });
        return all;
    }();
    return steps;
}

/// Gives each thing of a scaled level an open cell of its own, near to where it wants to be.
class Seating
{
public:
    Seating(Level &level, const Scaling &scaling)
        : m_level(level), m_inside(Rect::spanning(
                              {scaling.columns.after.front(), scaling.rows.after.front()},
                              {scaling.columns.after.back() - 1, scaling.rows.after.back() - 1})),
          m_plan(floorPlanOf(level)), m_seats(level.size(), Seat::Free)
    {}

    bool isOpen(Point at) const { return m_inside.contains(at) && m_plan[at] == Footing::Open; }

    /// Nothing if all the cells nearby are taken or blocked. What the level cannot do without stays
    /// joined to `wanted`, and a wall is cleared for it if need be.
    std::optional<Point> take(Point wanted, Role role)
    {
        const auto besides =
            std::span(stepsNearby()).first(isEssential(role) ? 1 + allDirections.size() : 0);
        if (const std::optional<Point> at = takeFirst(wanted, besides, Footing::Open))
            return at;
        const std::optional<Point> wall = takeFirst(wanted, besides, Footing::Blocked);
        if (!wall)
            return takeFirst(wanted, stepsNearby(), Footing::Open);
        for (const GridIndex index : stackedGrids(*m_level.schema))
            m_level.grid(index).set(*wall, m_level.schema->grid(index).blank);
        m_plan[*wall] = Footing::Open;
        return wall;
    }

private:
    enum class Seat : std::uint8_t { Free, Taken };

    std::optional<Point> takeFirst(Point wanted, std::span<const Point> steps, Footing footing)
    {
        for (const Point step : steps) {
            const Point at = wanted + step;
            if (m_inside.contains(at) && m_plan[at] == footing
                && std::exchange(m_seats[at], Seat::Taken) == Seat::Free)
                return at;
        }
        return {};
    }

    Level &m_level;
    Rect m_inside;
    FloorPlan m_plan;
    CellTable<Seat> m_seats;
};

class Fitter
{
public:
    Fitter(const Level &level, Size size)
        : m_ground(level), m_game(*level.game), m_grids(stackedGrids(m_game.schema())),
          m_items(takeItems(m_ground)), m_plan(floorPlanOf(m_ground)),
          m_result{level, scalingFor(m_ground, m_plan, size)}
    {
        m_result.level.entities.clear();
        for (const GridIndex index : m_grids) {
            const GridSpec &spec = m_game.grid(index);
            m_result.level.grid(index) =
                Grid(size, index == GridIndex::Main ? spec.solid : spec.blank);
        }
    }

    Fitted run(std::vector<Point> landmarks)
    {
        for (const Item &item : m_items) {
            if (isEssential(item.tile->role))
                landmarks.push_back(item.at);
        }
        for (const Entity &entity : m_ground.entities) {
            if (isEssential(kindOf(entity).role) && m_plan.size().contains(entity.at))
                landmarks.push_back(entity.at);
        }
        paintGround(shrunk(m_plan, m_result.scaling, landmarks));
        seatAll();
        report();
        return std::move(m_result);
    }

private:
    const EntityKind &kindOf(const Entity &entity) const
    {
        return *m_ground.schema->entityKind(entity.kind);
    }

    /// A cell of the area that has this footing, and is like most of the others that have it.
    std::optional<Point> typicalCell(Rect area, Footing footing) const
    {
        std::optional<Point> leader;
        int lead = 0;
        for (int y = area.top(); y < area.bottom(); ++y) {
            for (Point at{area.left(), y}; at.x < area.right(); ++at.x) {
                if (m_plan[at] != footing)
                    continue;
                leader = lead == 0 ? at : leader;
                const auto isAlike = [&](GridIndex index) {
                    return m_ground.grid(index).at(at) == m_ground.grid(index).at(*leader);
                };
                lead += std::ranges::all_of(m_grids, isAlike) ? 1 : -1;
            }
        }
        return leader;
    }

    void paintGround(const FloorPlan &blocks)
    {
        CellSet(Rect{{}, blocks.size()}).forEach([&](Point block) {
            const std::optional<Point> typical =
                typicalCell(m_result.scaling.before(block), blocks[block]);
            const Rect area = m_result.scaling.after(block);
            for (const GridIndex index : m_grids) {
                const Cell cell =
                    typical ? m_ground.grid(index).at(*typical) : m_game.grid(index).blank;
                for (int y = area.top(); y < area.bottom(); ++y)
                    m_result.level.grid(index).fillRow({area.left(), y}, area.size.width, cell);
            }
        });
    }

    void seatAll()
    {
        Seating seating(m_result.level, m_result.scaling);
        std::vector<Entity> entities = m_ground.entities;
        std::vector<bool> isSeated(entities.size());
        for (const bool essentials : {true, false}) {
            for (std::size_t i = 0; i < entities.size(); ++i) {
                if (isEssential(kindOf(entities[i]).role) == essentials)
                    isSeated[i] = seat(seating, entities[i]);
            }
            for (const Item &item : m_items) {
                if (isEssential(item.tile->role) == essentials)
                    seat(seating, item);
            }
        }
        for (std::size_t i = 0; i < entities.size(); ++i) {
            if (isSeated[i])
                m_result.level.entities.push_back(entities[i]);
        }
    }

    /// Where it would lie if nothing were in the way. One that has a size is stretched with the
    /// level.
    Entity scaled(Entity entity) const
    {
        const Scaling &scaling = m_result.scaling;
        const Position from = entity.position();
        movePlaces(entity.fields, [&](Position point) { return scaling.apply(point); });
        entity.setPosition(kindOf(entity).size ? scaling.corner(from) : scaling.apply(from));
        if (kindOf(entity).size) {
            const Position size =
                scaling.corner(from + Position{entity.size.width, entity.size.height})
                - entity.position();
            entity.size = {std::max(size.x, Extent::least), std::max(size.y, Extent::least)};
        }
        entity.at = clamped(entity.at, m_result.level.size());
        return entity;
    }

    bool seat(Seating &seating, Entity &entity)
    {
        const EntityKind &kind = kindOf(entity);
        const Point former = entity.at;
        entity = scaled(entity);
        // One that can share its cell moves only if a wall has come over it.
        const bool wasOpen = m_plan.size().contains(former) && m_plan[former] == Footing::Open;
        std::optional<Point> at = entity.at;
        if (!kind.isFree || (wasOpen && !kind.size && !seating.isOpen(entity.at)))
            at = seating.take(entity.at, kind.role);
        if (!at) {
            m_crowded[kind.name].add(former);
            return false;
        }
        entity = translated(entity, *at - entity.at);
        cropPoints(entity, m_result.level.size());
        return true;
    }

    void seat(Seating &seating, const Item &item)
    {
        const Point wanted = m_result.scaling.apply(item.at);
        Grid &grid = m_result.level.grid(item.grid);
        // A wide exit becomes a narrow one, and not a row of them.
        if (item.tile->role == Role::Exit && grid.at(wanted) == item.cell)
            return;
        if (const auto at = seating.take(wanted, item.tile->role))
            grid.set(*at, item.cell);
        else
            m_crowded[item.tile->name].add(item.at);
    }

    void report()
    {
        const Size before = m_plan.size();
        const Size after = m_result.level.size();
        if (before != after) {
            const bool shrinks = after.width < before.width || after.height < before.height;
            const QString sizes = shrinks ? Tr::tr("the scale, from %1 x %2 cells to %3 x %4")
                                          : Tr::tr("cells, to grow from %1 x %2 to %3 x %4");
            m_result.losses.push_back(
                {.kind = shrinks ? Loss::Kind::Changed : Loss::Kind::Added,
                 .what =
                     sizes.arg(before.width).arg(before.height).arg(after.width).arg(after.height),
                 .before = shrinks ? CellSet(Rect{{}, before}) : CellSet()});
        } else if (m_result.scaling.columns.before != m_result.scaling.columns.after
                   || m_result.scaling.rows.before != m_result.scaling.rows.after) {
            m_result.losses.push_back({.kind = Loss::Kind::Changed,
                                       .what = Tr::tr("the scale, to make room for a border")});
        }
        for (const auto &[name, tally] : m_crowded) {
            tally.report(m_result.losses, Loss::Kind::Dropped,
                         Tr::tr("%1, for which there is no room").arg(name));
        }
    }

    Level m_ground; ///< The source without its items.
    const Game &m_game;
    std::vector<GridIndex> m_grids;
    std::vector<Item> m_items;
    FloorPlan m_plan;
    Fitted m_result;
    std::map<QString, LossTally> m_crowded;
};

} // namespace

Size fittedSize(const Game &game, Size source, std::optional<Size> wanted)
{
    const Size usual = game.grid().defaultSize;
    if (!game.grid().isResizable)
        return usual;
    const int factor =
        std::max(1, std::min(usual.width / source.width, usual.height / source.height));
    return wanted.value_or(Size{source.width * factor, source.height * factor});
}

Fitted fitted(const Level &level, Size size, std::vector<Point> landmarks)
{
    return Fitter(level, size).run(std::move(landmarks));
}

} // namespace tw
