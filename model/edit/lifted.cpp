#include "model/edit/lifted.h"

#include "model/edit/entities.h"
#include "model/edit/paintrules.h"

namespace tw {
namespace {

Point doubledCentreOf(Rect rect)
{
    return rect.origin * 2 + Point{rect.size.width, rect.size.height};
}

/// The nearest corner at which a block lies inside, or at least begins inside.
Point cornerInside(Rect block, Size room)
{
    return clamped(block.origin, {std::max(1, room.width - block.size.width + 1),
                                  std::max(1, room.height - block.size.height + 1)});
}

} // namespace

Lifted::Lifted(const Level &level, const GridSet &grids, const Selection &selection,
               std::optional<Cell> left)
    : m_beneath(level), m_clip(Clip::of(level, grids, selection)),
      m_entities(selection.entities.begin(), selection.entities.end()),
      m_source(selection.footprint(level)), m_doubledCentre(doubledCentreOf(m_source.bounds()))
{
    erase(m_beneath, grids, {selection.cells}, left);
}

Lifted::Lifted(const Level &level, Clip clip, Point at) : m_beneath(level), m_clip(std::move(clip))
{
    const Size room = level.grid(m_clip.grid).size();
    const Size size = m_clip.cells.size();
    m_doubledCentre = doubledCentreOf({cornerInside({at, size}, room), size});
    for (const Entity &entity : copyOf(m_clip.entities))
        m_entities.push_back(addEntity(m_beneath, entity));
    dropLooseLinks(m_beneath.entities);
    for (std::size_t i = 0; i < m_entities.size(); ++i)
        m_clip.entities[i] = m_beneath.entities[m_entities[i]];
}

Point Lifted::origin() const
{
    const Size size = m_clip.cells.size();
    return Point{(m_doubledCentre.x - size.width) >> 1, (m_doubledCentre.y - size.height) >> 1}
           + m_push;
}

void Lifted::moveBy(Point by)
{
    const Size room = m_beneath.grid(m_clip.grid).size();
    const Point from = origin();
    for (const Entity &entity : m_clip.entities) {
        const Point at = translated(entity, from).at;
        by = clamped(at + by, room) - at;
    }
    const Size size = m_clip.cells.size();
    const Point to{std::clamp(from.x + by.x, std::min(1 - size.width, 0), room.width - 1),
                   std::clamp(from.y + by.y, std::min(1 - size.height, 0), room.height - 1)};
    m_doubledCentre = m_doubledCentre + (to - from + std::exchange(m_push, {})) * 2;
}

void Lifted::transform(Transform transform)
{
    const Rect room = m_beneath.grid(m_clip.grid).bounds();
    const Rect before{origin(), m_clip.cells.size()};
    m_clip = m_clip.transformed(transform);
    m_transforms.push_back(transform);
    m_push = {};
    if (before.intersected(room) == before)
        m_push = cornerInside({origin(), m_clip.cells.size()}, room.size) - origin();
}

Level Lifted::level() const
{
    Level level = m_beneath;
    m_clip.pasteLayers(level, origin());
    if (m_source.isEmpty()) { // a move adds nothing to the level, but a copy does
        for (const GridIndex grid : m_clip.grids())
            followPaintRules(level, grid, m_beneath.grid(grid));
    }
    for (std::size_t i = 0; i < m_entities.size(); ++i) {
        Entity entity = translated(m_clip.entities[i], origin());
        if (entity == level.entities[m_entities[i]])
            continue;
        entity.at = clamped(entity.at, level.size());
        keepPointsInside(entity, level);
        level.entities[m_entities[i]] = entity;
    }
    level.notes.movePlaces([&](Point place) {
        if (m_clip.grid != GridIndex::Main || !m_source.contains(place))
            return place;
        Rect within = m_source.bounds();
        within.origin = place - within.origin;
        for (const Transform transform : m_transforms)
            within = {transformed(within.origin, within.size, transform),
                      transformed(within.size, transform)};
        return clamped(origin() + within.origin, level.size());
    });
    return level;
}

Selection Lifted::selection() const
{
    const CellSet inside(m_beneath.grid(m_clip.grid).bounds());
    return {m_clip.mask.translated(origin()).intersected(inside),
            {m_entities.begin(), m_entities.end()}};
}

} // namespace tw
