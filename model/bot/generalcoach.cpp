#include "model/bot/generalcoach.h"

#include "model/game/game.h"

#include <unordered_set>

namespace tw {

namespace {

/// The ground around the player, as far as a look at the screen would take in.
struct Survey
{
    int pickUps = 0;
    std::optional<int> toPickUp;
    std::optional<int> toExit;
};

class GeneralCoach final : public Coach
{
public:
    explicit GeneralCoach(Level level) : Coach({.curiosity = 0.6}), m_level(std::move(level)) {}

    std::vector<Intent> intents(const Play &play, int steps, Dice &dice) const override
    {
        const std::vector<Input> inputs = singleKeyInputs(*m_level.game, play);
        std::vector<Intent> all;
        for (const Input first : inputs) {
            all.push_back({Moves(steps, first)});
            for (const Input second : inputs) {
                if (second == first)
                    continue;
                Moves moves(steps, second);
                std::fill_n(moves.begin(), 1 + dice.below((steps + 1) / 2), first);
                if (steps > 2)
                    std::fill(moves.end() - 1 - dice.below(steps / 2), moves.end(),
                              inputs[dice.below(static_cast<int>(inputs.size()))]);
                all.push_back({std::move(moves)});
            }
        }
        return all;
    }

    double worth(const Play &play, int) const override
    {
        constexpr double perPickUp = 200;
        const Survey seen = survey(play);
        return play.score().value_or(0) - perPickUp * seen.pickUps
               - seen.toPickUp.value_or(seen.toExit.value_or(0));
    }

private:
    /// A bit for each role that lies in a cell, on any layer.
    unsigned rolesAt(const PlayScene &scene, Point p) const
    {
        unsigned roles = 0;
        const Game &game = *m_level.game;
        const auto add = [&](GridIndex index, Cell cell) {
            if (const TileKind *tile = game.grid(index).tileOf(cell))
                roles |= bitOf(tile->role);
        };
        const std::vector<Grid> &grids = scene.grids.empty() ? m_level.grids : scene.grids;
        add(GridIndex::Main, scene.cellAt ? scene.cellAt(p) : grids.front().at(p));
        for (std::size_t i = 1; game.schema().isLayered && i < grids.size(); ++i)
            add(static_cast<GridIndex>(i), grids[i].at(p));
        for (const PiledTile &piled : scene.piled) {
            if (piled.at == p)
                add(piled.grid, piled.cell);
        }
        return roles;
    }

    static unsigned bitOf(Role role) { return 1U << static_cast<unsigned>(role); }

    Survey survey(const Play &play) const
    {
        constexpr std::size_t mostCells = 2500;
        const PlayScene scene = play.scene();
        const Size size = m_level.size();
        const bool wraps = m_level.game->wraps(m_level);
        Survey seen;
        std::vector<std::pair<Point, int>> queue{{play.position(), 0}};
        std::unordered_set<int> known{play.position().y * size.width + play.position().x};
        for (std::size_t i = 0;
             i < std::min(queue.size(), mostCells) && size.contains(queue[i].first); ++i) {
            const auto [at, distance] = queue[i];
            const unsigned roles = rolesAt(scene, at);
            if ((roles & bitOf(Role::PickUp)) != 0 && seen.pickUps++ == 0)
                seen.toPickUp = distance;
            if ((roles & bitOf(Role::Exit)) != 0 && !seen.toExit)
                seen.toExit = distance;
            for (const Direction way : (roles & bitOf(Role::Solid)) == 0 || i == 0
                                           ? std::span(allDirections)
                                           : std::span<const Direction>()) {
                const Point next = wraps ? size.wrapped(at + offset(way)) : at + offset(way);
                if (size.contains(next) && known.insert(next.y * size.width + next.x).second)
                    queue.emplace_back(next, distance + 1);
            }
        }
        return seen;
    }

    Level m_level;
};

} // namespace

std::vector<Input> singleKeyInputs(const Game &game, const Play &play)
{
    std::vector<Input> inputs;
    if (play.stepTime(Input::None) != untilAKey)
        inputs.push_back(Input::None);
    for (const ControlSpec &spec : game.info().controls) {
        const std::unique_ptr<KeyMapper> keys = game.keyMapper();
        keys->press(spec.control);
        if (const Input input = keys->pending(play);
            input != Input::None && std::ranges::count(inputs, input) == 0)
            inputs.push_back(input);
    }
    return inputs;
}

std::unique_ptr<Coach> makeGeneralCoach(const Level &level)
{
    return std::make_unique<GeneralCoach>(level);
}

} // namespace tw
