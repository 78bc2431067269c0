#pragma once

#include "model/rules/world.h"

namespace tw::rules {

/// The cells that a walk from one cell leads to, and how far each is.
class Flood
{
public:
    /// `closed` cells stop every walk.
    explicit Flood(const World &world, const CellSet &closed = {});

    /// Cells that have one of `obstacles` are not entered. `from` must be inside.
    void spread(Place from, const NameSet &obstacles);

    /// The nearest first.
    std::span<const Place> reached() const { return {m_queue.data(), m_count}; }
    std::optional<std::uint32_t> stepsTo(Place place) const
    {
        const std::uint32_t steps = m_marks[indexOf(place)] - m_firstMark;
        return steps < m_count ? std::optional(steps) : std::nullopt;
    }
    /// A shortest way to a cell that is reached. It keeps straight on where it can.
    std::vector<Direction> wayTo(Place place) const;

private:
    static constexpr std::uint32_t closedMark = ~0U;

    const World &m_world;
    /// A cell's steps plus `m_firstMark`, which each flood raises so that none has to clear them.
    std::vector<std::uint32_t> m_marks;
    std::uint32_t m_firstMark = 1;
    std::vector<Place> m_queue;
    std::size_t m_count = 0;
    NameSet m_obstacles;
    std::vector<std::uint32_t> m_isOpen; ///< By pile.
};

} // namespace tw::rules
