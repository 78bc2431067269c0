#include "model/games/described/ground.h"

#include "model/base/memo.h"
#include "model/edit/regions.h"
#include "model/edit/ways.h"
#include "model/games/described/stretches.h"

#include <cstring>

namespace tw::described {

Ground::Ground(const Level &level)
    : m_size(level.size()), m_states(static_cast<std::size_t>(m_size.area()))
{
    for (const GridIndex index : level.schema->gridIndices())
        survey(level.grid(index), level.schema->grid(index));
    for (const Entity &entity : level.entities) {
        if (level.schema->entityKind(entity.kind)->role == Role::Start
            && m_size.contains(entity.at))
            m_starts.push_back(entity.at);
    }
    floodBySpans(
        m_size, m_starts, [this](Point p) { return m_states[indexOf(p)] == State::Open; },
        [](Point) { return 1; },
        [this](Span span) {
            std::fill_n(&m_states[indexOf(span.start())], span.length(), State::Reached);
        });
}

void Ground::survey(const Grid &grid, const GridSpec &spec)
{
    Memo roleOf([&](std::uint32_t bits) {
        const TileKind *tile = spec.tileOf(Cell{bits});
        return tile ? tile->role : Role::Floor;
    });
    const auto noteRun = [&](Point start, int length, Cell cell) {
        const Role role = roleOf(bitsOf(cell));
        if (role == Role::Solid)
            std::memset(&m_states[indexOf(start)], static_cast<int>(State::Solid), length);
        else if (role == Role::Start)
            m_starts.push_back(start);
    };
    const auto notePlain = [&, wall = spec.solid](Point start, PlainStretch cells, int solids) {
        if (solids == 0)
            return;
        std::array<State, Grid::chunkSide> states{};
        std::copy_n(&m_states[indexOf(start)], states.size(), states.begin());
        for (std::size_t i = 0; i < states.size(); ++i)
            states[i] = cells[i] == wall ? State::Solid : states[i];
        std::ranges::copy(states, &m_states[indexOf(start)]);
    };
    if (roleOf(bitsOf(spec.blank)) == Role::Floor && roleOf(bitsOf(spec.solid)) == Role::Solid)
        forEachStretch(grid, spec, notePlain, noteRun);
    else
        grid.forEachRun(noteRun);
}

CellSet Ground::reached() const
{
    return filtered(CellSet(Rect{{}, m_size}), [this](Point p) { return isReached(p); });
}

std::vector<Point> Ground::wallsBefore(Point target) const
{
    const Rect inside{{1, 1}, {m_size.width - 2, m_size.height - 2}};
    return fewestWalls(
        m_size, target, allDirections, [&](Point p) { return !isSolid(p) || inside.contains(p); },
        [this](Point p) { return isSolid(p); }, [this](Point p) { return isReached(p); });
}

} // namespace tw::described
