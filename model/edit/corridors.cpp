#include "model/edit/corridors.h"

#include "model/edit/background.h"
#include "model/edit/clip.h"
#include "model/edit/entities.h"
#include "model/edit/paint.h"
#include "model/edit/regions.h"

namespace tw {

namespace {

/// Anything wider is open ground.
constexpr int widestStraight = 40;

/// A grid, turned so that a straight lies along x and moves towards greater y.
class Turned
{
public:
    Turned(const Level &level, GridIndex grid, bool isLevel, int sign)
        : m_grid(level.grid(grid)), m_spec(level.schema->grid(grid)), m_isLevel(isLevel),
          m_sign(sign)
    {}

    Point real(Point p) const
    {
        return m_isLevel ? Point{p.x, p.y * m_sign} : Point{p.y * m_sign, p.x};
    }
    Point turned(Point p) const
    {
        return m_isLevel ? Point{p.x, p.y * m_sign} : Point{p.y, p.x * m_sign};
    }
    Rect real(Rect r) const
    {
        return Rect::spanning(real(r.origin), real(Point{r.right() - 1, r.bottom() - 1}));
    }
    Rect turned(Rect r) const
    {
        return Rect::spanning(turned(r.origin), turned(Point{r.right() - 1, r.bottom() - 1}));
    }
    bool contains(Point p) const { return m_grid.contains(real(p)); }
    bool isOpen(Point p) const { return contains(p) && !isSolidCell(m_spec, m_grid.at(real(p))); }

    /// The open cells of the row through `p`, up to a wall on either side.
    Span runThrough(Point p) const
    {
        Span run{p.y, p.x, p.x};
        while (isOpen({run.right, p.y}))
            ++run.right;
        while (run.length() > 0 && isOpen({run.left - 1, p.y}))
            --run.left;
        return run;
    }

    /// Each stretch of open cells within `row`.
    std::vector<Span> openingsIn(Span row) const
    {
        return filtered(CellSet(std::vector{row}), [this](Point p) { return isOpen(p); }).spans();
    }

private:
    const Grid &m_grid;
    const GridSpec &m_spec;
    bool m_isLevel;
    int m_sign;
};

/// The rows around `p` that are open all along `band`, or nearly, so that a niche at one end does
/// not split them.
Rect rowsAround(const Turned &view, Point p, Span band)
{
    const int length = band.length();
    std::array<int, 2> ends{p.y, p.y};
    for (const int step : {-1, 1}) {
        for (int &y = ends[step > 0 ? 1 : 0]; length > 0 && ends[1] - ends[0] < widestStraight;
             y += step) {
            const Span next = view.runThrough({p.x, y + step});
            const Span shared{p.y, std::max(band.left, next.left),
                              std::min(band.right, next.right)};
            if (3 * shared.length() < 2 * length)
                break;
            band = shared;
        }
    }
    return {{band.left, ends[0]}, {band.length(), ends[1] - ends[0] + 1}};
}

/// A corridor ends where it enters a room, and a room where a corridor leaves it.
Span partAround(const Turned &view, Point p, Rect rows)
{
    Span part{p.y, rows.left(), rows.right()};
    for (const int y : {rows.top() - 1, rows.bottom()}) {
        for (const Span &opening : view.openingsIn({y, rows.left(), rows.right()})) {
            if (opening.length() <= rows.size.height + 2)
                continue;
            for (const int edge : {opening.left, opening.right}) {
                part.left = edge <= p.x ? std::max(part.left, edge) : part.left;
                part.right = edge > p.x ? std::min(part.right, edge) : part.right;
            }
        }
    }
    return part;
}

std::optional<Straight> straightAt(const Level &level, GridIndex grid, Point cell, bool isLevel)
{
    const Turned view(level, grid, isLevel, 1);
    const Point p = view.turned(cell);
    const Rect cells =
        rowsAround(view, p, partAround(view, p, rowsAround(view, p, view.runThrough(p))));
    if (cells.size.width < cells.size.height || cells.size.height > widestStraight)
        return {};
    return Straight{view.real(cells), isLevel};
}

/// One move of one straight. It counts in the places of `Turned`.
class StraightMove
{
public:
    StraightMove(const Level &level, GridIndex grid, const Straight &straight, int by, Cell wall)
        : m_before(level), m_grid(grid), m_spec(level.schema->grid(grid)),
          m_view(level, grid, straight.isLevel, by < 0 ? -1 : 1),
          m_from(m_view.turned(straight.cells)),
          m_to{m_from.origin + Point{0, std::abs(by)}, m_from.size}, m_wall(wall), m_after(level)
    {}

    /// Nothing if it would leave the level, or something in its way has nowhere to go.
    std::optional<Level> result()
    {
        const bool hadBorder = m_view.contains({m_from.left(), m_from.bottom()});
        if (!m_view.contains({m_to.left(), m_to.bottom() - (hadBorder ? 0 : 1)}))
            return {};
        fill(m_from, m_wall);
        for (const Span &leg : m_view.openingsIn({m_from.bottom(), m_from.left(), m_from.right()}))
            shorten(leg);
        for (const Span &leg : m_view.openingsIn({m_from.top() - 1, m_from.left(), m_from.right()}))
            carve({{leg.left, m_from.top()}, {leg.length(), m_to.top() - m_from.top()}});
        keepJoined(m_from.left() - 1, 1);
        keepJoined(m_from.right(), -1);
        putDown();
        if (!std::ranges::all_of(m_overrun, [this](Point p) { return pushAhead(p); }))
            return {};
        carryAlong();
        return m_after;
    }

private:
    Cell before(Point p) const { return m_before.grid(m_grid).at(m_view.real(p)); }
    Cell after(Point p) const { return m_after.grid(m_grid).at(m_view.real(p)); }
    bool isTaken(Point p) const
    {
        return isItemCell(m_spec, before(p)) || entityAt(m_before, m_grid, m_view.real(p));
    }

    void fill(Rect cells, const Ink &ink)
    {
        if (!cells.isEmpty())
            writeCells(m_after, m_grid, CellSet(m_view.real(cells)), ink);
    }

    void carve(Rect cells) { fill(cells, Carving{}); }

    /// A corridor that leads away in the direction of the move. Past its far end, it turns round.
    void shorten(Span leg)
    {
        int end = leg.y;
        const auto isOfLeg = [&](int y) {
            return !m_view.openingsIn({y, leg.left, leg.right}).empty()
                   && !(m_view.isOpen({leg.left - 1, y}) && m_view.isOpen({leg.left, y}))
                   && !(m_view.isOpen({leg.right, y}) && m_view.isOpen({leg.right - 1, y}));
        };
        while (end < m_to.bottom() && isOfLeg(end))
            ++end;
        const Rect swept{leg.start(), {leg.length(), end - leg.y}};
        CellSet(swept).forEach([&](Point p) {
            if (isTaken(p))
                m_overrun.push_back(p);
        });
        fill(swept, m_wall);
        if (!m_view.openingsIn({end, leg.left, leg.right}).empty())
            carve({{leg.left, end}, {leg.length(), m_to.top() - end}});
    }

    /// Where a room or a corridor goes on from one end of it. Once it has moved past that, a new
    /// leg leads back there.
    void keepJoined(int outside, int inward)
    {
        for (int y = m_from.top(); y < m_from.bottom(); ++y) {
            const int first = y;
            while (m_view.isOpen({outside, y}) && y < m_to.bottom())
                ++y;
            const int width = std::min(std::min(y, m_from.bottom()) - first, m_from.size.width);
            if (width > 0)
                carve({{inward > 0 ? outside + 1 : outside - width, y - width},
                       {width, m_to.top() - y + width}});
        }
    }

    void putDown()
    {
        const Point by = m_to.origin - m_from.origin;
        CellSet(m_to).forEach([&](Point p) {
            const bool holdsItem = isItemCell(m_spec, after(p));
            if (holdsItem && isItemCell(m_spec, before(p - by)))
                m_overrun.push_back(p);
            if (!holdsItem || isItemCell(m_spec, before(p - by)))
                m_after.grid(m_grid).set(m_view.real(p), before(p - by));
        });
    }

    /// To the first free cell beyond the straight, or failing that in it.
    bool pushAhead(Point p)
    {
        const auto isFree = [&](Point q) {
            const bool isKept =
                m_to.contains(q) ? isTaken(q - m_to.origin + m_from.origin) : isTaken(q);
            return !isKept && !isItemCell(m_spec, after(q)) && !m_landed.contains(q);
        };
        const auto isOpenNow = [&](Point q) {
            return m_view.contains(q) && !isSolidCell(m_spec, after(q));
        };
        for (const auto &[first, step] :
             {std::pair(m_to.bottom(), 1), std::pair(m_to.bottom() - 1, -1)}) {
            for (Point q{p.x, first}; isOpenNow(q); q.y += step) {
                if (!isFree(q))
                    continue;
                m_after.grid(m_grid).set(m_view.real(q), before(p));
                m_pushed[p] = q;
                m_landed.insert(q);
                return true;
            }
        }
        return false;
    }

    Point destinationOf(Point real) const
    {
        const Point p = m_view.turned(real);
        if (m_from.contains(p))
            return m_view.real(p + m_to.origin - m_from.origin);
        return m_pushed.contains(p) ? m_view.real(m_pushed.at(p)) : real;
    }

    /// Entities, markers and what lies on the other layers.
    void carryAlong()
    {
        if (m_grid != GridIndex::Main)
            return;
        for (Entity &entity : m_after.entities) {
            if (m_before.grid().contains(entity.at))
                moveEntity(entity, Position::of(destinationOf(entity.at)) + entity.offset, m_after);
        }
        m_after.notes.movePlaces([this](Point place) { return destinationOf(place); });
        for (std::size_t i = 1; m_before.schema->isLayered && i < m_before.grids.size(); ++i) {
            const auto layer = static_cast<GridIndex>(i);
            const Selection lying{CellSet(m_view.real(m_from))};
            erase(m_after, layer, lying);
            Clip::of(m_before, layer, lying)
                .pasteCells(m_after.grid(layer), m_view.real(m_to).origin);
        }
    }

    const Level &m_before;
    const GridIndex m_grid;
    const GridSpec &m_spec;
    const Turned m_view;
    const Rect m_from;
    const Rect m_to;
    const Cell m_wall;
    Level m_after;
    std::vector<Point> m_overrun; ///< Items and entities that lie where there is to be wall.
    std::map<Point, Point> m_pushed;
    std::set<Point> m_landed;
};

} // namespace

std::vector<Straight> straightsAt(const Level &level, GridIndex grid, Point cell)
{
    std::vector<Straight> found;
    for (const bool isLevel : {true, false}) {
        if (const std::optional<Straight> straight = straightAt(level, grid, cell, isLevel))
            found.push_back(*straight);
    }
    // In a room, the one that runs along it can go either way.
    if (found.size() == 1 && found.front().cells.size.width * 2 > found.front().cells.size.height
        && found.front().cells.size.height * 2 > found.front().cells.size.width)
        found.push_back({found.front().cells, !found.front().isLevel});
    return found;
}

Level withCorridorMoved(const Level &level, GridIndex grid, Point cell, Point by, Cell wall)
{
    Level moved = level;
    const Size size = level.grid(grid).size();
    for (const Straight &grabbed : straightsAt(level, grid, cell)) {
        // The first move of a corner changes the length of its other straight.
        const std::vector<Straight> now = straightsAt(moved, grid, cell);
        const auto straight = std::ranges::find(now, grabbed.isLevel, &Straight::isLevel);
        const int wanted = grabbed.isLevel ? std::clamp(by.y, -size.height, size.height)
                                           : std::clamp(by.x, -size.width, size.width);
        for (int step = straight == now.end() ? 0 : wanted; step != 0; step += step < 0 ? 1 : -1) {
            if (std::optional<Level> next =
                    StraightMove(moved, grid, *straight, step, wall).result()) {
                moved = std::move(*next);
                (grabbed.isLevel ? cell.y : cell.x) += step;
                break;
            }
        }
    }
    return moved;
}

} // namespace tw
