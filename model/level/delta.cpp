#include "model/level/delta.h"

#include "model/base/overloaded.h"

#include <cstring>

namespace tw {
namespace {

template<typename Part>
std::optional<Part> ifDifferent(const Part &from, const Part &to)
{
    return from == to ? std::nullopt : std::optional(to);
}

/// With their ids, since those say where links lead.
bool areIdentical(const std::vector<Entity> &a, const std::vector<Entity> &b)
{
    return a == b && std::ranges::equal(a, b, {}, &Entity::id, &Entity::id);
}

template<typename Part>
void exchangePart(Part &part, std::optional<Part> &other)
{
    if (other)
        std::swap(part, *other);
}

} // namespace

Delta::Delta(const Level &from, const Level &to)
    : m_entities(areIdentical(from.entities, to.entities) ? std::nullopt
                                                          : std::optional(to.entities)),
      m_properties(ifDifferent(from.properties, to.properties)),
      m_attachments(ifDifferent(from.attachments, to.attachments)),
      m_notes(from.notes == to.notes ? nullptr : std::make_shared<const Notes>(to.notes)),
      m_origin(to.origin)
{
    for (std::size_t i = 0; i < from.grids.size(); ++i)
        m_grids.push_back(changeBetween(from.grids[i], to.grids[i]));
}

void Delta::exchange(Level &level)
{
    for (std::size_t i = 0; i < m_grids.size(); ++i) {
        std::visit(Overloaded{[&](Runs &runs) { exchangeRuns(level.grids[i], runs); },
                              [&](Grid &grid) { std::swap(level.grids[i], grid); }},
                   m_grids[i]);
    }
    exchangePart(level.entities, m_entities);
    exchangePart(level.properties, m_properties);
    exchangePart(level.attachments, m_attachments);
    if (m_notes)
        m_notes = std::make_shared<const Notes>(std::exchange(level.notes, *m_notes));
    std::swap(level.origin, m_origin);
}

bool Delta::absorb(const Delta &later)
{
    for (std::size_t i = 0; i < m_grids.size(); ++i) {
        const auto *runs = std::get_if<Runs>(&later.m_grids[i]);
        if (!std::holds_alternative<Grid>(m_grids[i]) && !(runs && runs->empty()))
            return false;
    }
    m_entities = m_entities ? m_entities : later.m_entities;
    m_properties = m_properties ? m_properties : later.m_properties;
    m_attachments = m_attachments ? m_attachments : later.m_attachments;
    m_notes = m_notes ? m_notes : later.m_notes;
    return true;
}

Delta::GridChange Delta::changeBetween(const Grid &from, const Grid &to)
{
    if (from.size() != to.size())
        return to;
    // Millions of runs take a second to find and to apply, where a whole grid is only swapped.
    constexpr std::int64_t cellsPerRun = 16;
    const auto mostRuns =
        static_cast<std::size_t>(std::max<std::int64_t>(to.size().area() / cellsPerRun, 65536));
    Runs runs;
    std::vector<int> columns;
    for (int y = 0; y < to.height(); ++y) {
        if (y % Grid::chunkSide == 0) {
            columns.clear();
            for (int x = 0; x < to.width(); x += Grid::chunkSide) {
                if (!from.sharesChunk(to, {x, y}))
                    columns.push_back(x);
            }
        }
        for (const int x : columns)
            appendChanges(runs, {x, y}, from.segment({x, y}), to.segment({x, y}));
        if (runs.size() > mostRuns)
            return to;
    }
    runs.shrink_to_fit();
    return runs;
}

void Delta::appendChanges(Runs &runs, Point start, std::span<const Cell> from,
                          std::span<const Cell> to)
{
    if (std::memcmp(from.data(), to.data(), from.size_bytes()) == 0)
        return;
    for (std::size_t i = 0; i < to.size(); ++i) {
        if (from[i] == to[i])
            continue;
        const auto x = static_cast<std::uint16_t>(start.x + i);
        Run *last = runs.empty() ? nullptr : &runs.back();
        if (last && last->y == start.y && last->x + last->length == x && last->cell == to[i])
            ++last->length;
        else
            runs.push_back({x, static_cast<std::uint16_t>(start.y), 1, to[i]});
    }
}

void Delta::exchangeRuns(Grid &grid, Runs &runs)
{
    Runs back;
    for (const Run &run : runs) {
        const int end = run.x + run.length;
        for (int x = run.x; x < end;) {
            const int length = std::min(grid.runLength({x, run.y}), end - x);
            back.push_back({static_cast<std::uint16_t>(x), run.y,
                            static_cast<std::uint16_t>(length), grid.at({x, run.y})});
            x += length;
        }
        grid.fillRow({run.x, run.y}, run.length, run.cell);
    }
    back.shrink_to_fit();
    runs = std::move(back);
}

} // namespace tw
