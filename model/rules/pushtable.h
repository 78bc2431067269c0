#pragma once

#include "model/rules/world.h"

namespace tw::rules {

/// How far things are from goals, in a game where a thing moves one cell when it is pushed from the
/// cell behind it. Other things are not counted as being in the way, so no number is too high.
class PushTable
{
public:
    explicit PushTable(const World &world) : m_world(world) {}

    /// Works the table out anew if the goals or the walls are not those that it was made for.
    void prepare(Name goal, Name wall);
    /// Nothing if a thing there can never get to a goal.
    std::optional<int> toNearestGoal(Place place) const;
    /// The fewest pushes that put each thing on a goal of its own; nothing if that cannot be done.
    std::optional<int> toOwnGoals(Name thing);
    /// How many cells it has looked at since this was last asked.
    std::int64_t takeWork() { return std::exchange(m_work, 0); }

private:
    using Pushes = std::int32_t;
    static constexpr Pushes never = 1 << 22;

    /// The pushes from each cell to any of `goals`.
    std::vector<Pushes> pushesTo(std::span<const Place> goals, Name wall);
    void assignNext(std::size_t thing);

    const World &m_world;
    std::optional<std::tuple<Name, Name, std::uint64_t>> m_madeFor;
    std::vector<Pushes> m_nearest;
    std::size_t m_goalCount = 0;
    /// By cell, then by goal. Empty where that would be too large.
    std::vector<Pushes> m_each;
    std::int64_t m_work = 0;

    /// A goal in the Hungarian method. There is one more than the level has, where each thing
    /// begins.
    struct Goal
    {
        std::int64_t price = 0;
        std::int64_t slack = 0;
        std::optional<std::size_t> thing;
        std::size_t cameFrom = 0;
        bool isVisited = false;
    };
    std::vector<Goal> m_goals;
    std::vector<Place> m_things;
    std::vector<std::int64_t> m_thingPrices;
};

} // namespace tw::rules
