#include "model/rules/pushtable.h"

namespace tw::rules {

std::vector<PushTable::Pushes> PushTable::pushesTo(std::span<const Place> goals, Name wall)
{
    const auto isOpen = [&](Place place) {
        return m_world.isInside(place) && !m_world.has(place, wall);
    };
    std::vector<Pushes> pushes(m_world.placeCount(), never);
    std::vector<Place> queue(goals.begin(), goals.end());
    for (const Place goal : goals)
        pushes[indexOf(goal)] = 0;
    for (std::size_t done = 0; done < queue.size(); ++done) {
        for (const Direction way : allDirections) {
            const Place from = m_world.next(queue[done], way);
            if (pushes[indexOf(from)] == never && isOpen(from) && isOpen(m_world.next(from, way))) {
                pushes[indexOf(from)] = pushes[indexOf(queue[done])] + 1;
                queue.push_back(from);
            }
        }
    }
    m_work += std::ssize(pushes) / 8 + std::ssize(queue);
    return pushes;
}

void PushTable::prepare(Name goal, Name wall)
{
    const std::tuple wanted(goal, wall, m_world.changesOf(goal) + m_world.changesOf(wall));
    if (std::exchange(m_madeFor, wanted) == wanted)
        return;
    std::vector<Place> goals;
    m_world.placesWith(goal).forEach([&](Place place) { goals.push_back(place); });
    m_nearest = pushesTo(goals, wall);
    m_goalCount = goals.size();
    constexpr std::size_t mostGoals = 100;
    constexpr std::size_t mostEntries = 2'000'000;
    const bool fits = m_goalCount <= mostGoals && m_goalCount * m_nearest.size() <= mostEntries;
    m_each.resize(fits ? m_goalCount * m_nearest.size() : 0);
    for (std::size_t i = 0; fits && i < m_goalCount; ++i) {
        const std::vector<Pushes> own = pushesTo({&goals[i], 1}, wall);
        for (std::size_t cell = 0; cell < own.size(); ++cell)
            m_each[cell * m_goalCount + i] = own[cell];
    }
}

std::optional<int> PushTable::toNearestGoal(Place place) const
{
    const Pushes pushes = m_nearest[indexOf(place)];
    return pushes == never ? std::nullopt : std::optional(pushes);
}

/// Finds the cheapest chain of exchanges that ends at a free goal, and makes them.
void PushTable::assignNext(std::size_t thing)
{
    constexpr std::int64_t unseen = std::numeric_limits<std::int64_t>::max() / 2;
    for (Goal &goal : m_goals) {
        goal.slack = unseen;
        goal.isVisited = false;
    }
    std::size_t current = m_goalCount;
    m_goals[current].thing = thing;
    while (const std::optional<std::size_t> holder = m_goals[current].thing) {
        m_goals[current].isVisited = true;
        const Pushes *row = &m_each[indexOf(m_things[*holder]) * m_goalCount];
        std::int64_t least = unseen;
        std::size_t best = 0;
        for (std::size_t i = 0; i < m_goalCount; ++i) {
            Goal &goal = m_goals[i];
            if (goal.isVisited)
                continue;
            if (const std::int64_t slack = row[i] - m_thingPrices[*holder] - goal.price;
                slack < goal.slack) {
                goal.slack = slack;
                goal.cameFrom = current;
            }
            // Of equals, a free goal ends the chain at once.
            if (goal.slack < least || (goal.slack == least && !goal.thing)) {
                least = goal.slack;
                best = i;
            }
        }
        for (Goal &goal : m_goals) {
            if (goal.isVisited) {
                m_thingPrices[*goal.thing] += least;
                goal.price -= least;
            } else {
                goal.slack -= least;
            }
        }
        current = best;
        m_work += std::ssize(m_goals);
    }
    for (; current != m_goalCount; current = m_goals[current].cameFrom)
        m_goals[current].thing = m_goals[m_goals[current].cameFrom].thing;
}

std::optional<int> PushTable::toOwnGoals(Name thing)
{
    m_things.clear();
    std::int64_t sum = 0;
    Pushes furthest = 0;
    m_world.placesWith(thing).forEach([&](Place place) {
        m_things.push_back(place);
        sum += m_nearest[indexOf(place)];
        furthest = std::max(furthest, m_nearest[indexOf(place)]);
    });
    m_work += std::ssize(m_things) + std::ssize(m_nearest) / 64;
    if (furthest == never || m_things.size() > m_goalCount)
        return {};
    if (m_each.empty())
        return static_cast<int>(std::min<std::int64_t>(sum, never));
    m_goals.assign(m_goalCount + 1, {});
    m_thingPrices.assign(m_things.size(), 0);
    for (std::size_t i = 0; i < m_things.size(); ++i)
        assignNext(i);
    // The extra goal's price has fallen by the cost of each chain.
    const std::int64_t total = -m_goals.back().price;
    return total >= never ? std::nullopt : std::optional(static_cast<int>(total));
}

} // namespace tw::rules
