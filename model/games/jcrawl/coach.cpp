
#include "model/games/jcrawl/approaches.h"
#include "model/games/jcrawl/game.h"
#include "model/games/jcrawl/play.h"

namespace tw::jcrawl {

namespace {

constexpr Input firing = holding(Input::None, Control::Action);

class CrawlCoach final : public Coach
{
public:
    explicit CrawlCoach(const Grid &grid)
        : Coach({.holdsKeys = true}), m_room(grid), m_approaches(m_room)
    {}

    std::vector<Intent> intents(const Play &play, int steps, Dice &dice) const override
    {
        const auto &crawl = static_cast<const CrawlPlay &>(play);
        const Actor *target = nearestOf(crawl).first;
        std::vector<Intent> all;
        all.reserve(2 + 6 * allDirections.size());
        all.push_back({Moves(steps, Input::None)});
        all.push_back(walkAndFire(crawl, target, {}, 0, steps));
        for (const Direction way : allDirections) {
            const Input straight = holding(Input::None, controlFor(way));
            // Two keys slide along a wall and into a gap in it.
            for (const Input keys : {straight, holding(straight, controlFor(turnedLeft(way)))}) {
                for (const int length : {1 + dice.below(4), 5 + dice.below(8), steps})
                    all.push_back(walkAndFire(crawl, target, keys, std::min(length, steps), steps));
            }
        }
        return all;
    }

    double worth(const Play &play, int) const override
    {
        constexpr double perHealth = 90;
        constexpr double perHit = 30;
        constexpr double perKill = 60;
        const auto &crawl = static_cast<const CrawlPlay &>(play);
        double worth = perHealth * crawl.health();
        for (const Actor &thing : crawl.actors()) {
            if (isEnemy(thing.kind))
                worth -= perKill + perHit * thing.hitsLeft;
        }
        const auto [target, steps] = nearestOf(crawl);
        if (!target)
            return worth - m_approaches.stepsToKey(crawl.player()) / 2.0;
        return worth - steps / 2.0
               + (steps < 8 && crawl.facing() == towards(crawl.player(), target->at) ? 3 : 0);
    }

    /// Each enemy takes a share of the player's attention.
    double pressure(const Play &play) const override
    {
        constexpr std::ptrdiff_t mostWatched = 8;
        const std::ptrdiff_t enemies = std::ranges::count_if(
            static_cast<const CrawlPlay &>(play).actors(), isEnemy, &Actor::kind);
        return 4 + 2.5 * static_cast<double>(std::min(enemies, mostWatched));
    }

    double progress(const Play &play) const override
    {
        int hits = 0;
        for (const Actor &thing : static_cast<const CrawlPlay &>(play).actors())
            hits += isEnemy(thing.kind) ? thing.hitsLeft : 0;
        return -hits;
    }

private:
    /// The enemy that takes the fewest steps to get a shot at, and that number. Null if none is
    /// left.
    std::pair<const Actor *, int> nearestOf(const CrawlPlay &crawl) const
    {
        std::pair<const Actor *, int> nearest{nullptr, 0};
        for (const Actor &thing : crawl.actors()) {
            const int steps = isEnemy(thing.kind)
                                  ? m_approaches.stepsToShoot(crawl.player(), cellUnder(thing.at))
                                  : 0;
            if (isEnemy(thing.kind) && (!nearest.first || steps < nearest.second))
                nearest = {&thing, steps};
        }
        return nearest;
    }

    /// Holds `keys` for `length` ticks, then turns to the target and fires from there.
    Intent walkAndFire(const CrawlPlay &crawl, const Actor *target, Input keys, int length,
                       int steps) const
    {
        Moves moves(steps, target ? firing : Input::None);
        Point at = crawl.player();
        Direction facing = crawl.facing();
        for (int tick = 0; tick < length; ++tick) {
            for (const Direction way : gameDirections) {
                if (holds(keys, controlFor(way)) && m_approaches.canStep(at, way))
                    std::tie(at, facing) = std::pair(at + offset(way) * playerSpeed, way);
            }
            moves[tick] =
                target && facing == towards(at, target->at) ? holding(keys, Control::Action) : keys;
        }
        if (target && length < steps && facing != towards(at, target->at))
            moves[length] = holding(firing, controlFor(towards(at, target->at)));
        return {std::move(moves)};
    }

    Room m_room;
    Approaches m_approaches;
};

} // namespace

std::unique_ptr<Coach> makeCoach(const Grid &grid)
{
    return std::make_unique<CrawlCoach>(grid);
}

} // namespace tw::jcrawl
