#include "model/games/described/ground.h"

#include "model/base/memo.h"
#include "model/edit/shapes.h"
#include "model/games/described/census.h"
#include "model/games/described/stretches.h"

#include <cstring>
#include <deque>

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
    flood();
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

void Ground::flood()
{
    std::vector<Point> seeds = m_starts;
    const auto sow = [&](Span span) {
        if (!m_size.contains(span.start()))
            return;
        const State *row = &m_states[indexOf({0, span.y})];
        for (int x = span.left; x < span.right; ++x) {
            if (row[x] == State::Open && (x == span.left || row[x - 1] != State::Open))
                seeds.push_back({x, span.y});
        }
    };
    while (!seeds.empty()) {
        const Point seed = seeds.back();
        seeds.pop_back();
        State *row = &m_states[indexOf({0, seed.y})];
        if (row[seed.x] != State::Open)
            continue;
        int left = seed.x;
        int right = seed.x;
        while (left > 0 && row[left - 1] == State::Open)
            --left;
        while (right < m_size.width && row[right] == State::Open)
            ++right;
        std::fill(row + left, row + right, State::Reached);
        sow({seed.y - 1, left, right});
        sow({seed.y + 1, left, right});
    }
}

CellSet Ground::reached() const
{
    std::vector<Span> spans;
    for (int y = 0; y < m_size.height; ++y) {
        for (int x = 0; x < m_size.width; ++x) {
            if (!isReached({x, y}))
                continue;
            if (x == 0 || !isReached({x - 1, y}))
                spans.push_back({y, x, x});
            ++spans.back().right;
        }
    }
    return CellSet(std::move(spans));
}

std::vector<Point> Ground::wallsBefore(Point target) const
{
    const Rect inside{{1, 1}, {m_size.width - 2, m_size.height - 2}};
    std::vector<std::optional<Direction>> cameBy(m_states.size());
    // Open cells are free and go to the front of the queue; walls cost one and go to its back.
    std::deque<Point> queue{target};
    while (!queue.empty() && !isReached(queue.front())) {
        const Point at = queue.front();
        queue.pop_front();
        for (const Direction way : allDirections) {
            const Point next = at + offset(way);
            if (!m_size.contains(next) || cameBy[indexOf(next)]
                || (isSolid(next) && !inside.contains(next)))
                continue;
            cameBy[indexOf(next)] = way;
            queue.insert(isSolid(next) ? queue.end() : queue.begin(), next);
        }
    }
    std::vector<Point> walls;
    for (Point at = queue.empty() ? target : queue.front(); at != target;
         at = at - offset(*cameBy[indexOf(at)])) {
        if (isSolid(at))
            walls.push_back(at);
    }
    return walls;
}

CellSet borderOf(Size size)
{
    return rectangleOutline({{}, size}, 1);
}

} // namespace tw::described
