#include "model/games/adders/game.h"

#include "model/base/tr.h"
#include "model/check/propertyrange.h"
#include "model/games/adders/keys.h"

namespace tw::adders {
namespace {

Result<Start> startFor(const Level &level, std::optional<Point> from)
{
    if (from) {
        if (isWall(level.grid(), *from) || !freeSide(level.grid(), *from))
            return Error{.cause = Tr::tr("The snake has no room to start there.")};
        return Start{*from, *freeSide(level.grid(), *from)};
    }
    const std::optional<Start> start = findStart(level);
    if (!start)
        return Error{.cause = Tr::tr("The level has no start.")};
    if (isWall(level.grid(), start->at))
        return Error{.cause = Tr::tr("The start is not on the floor.")};
    return *start;
}

class AdderGame final : public Game
{
public:
    AdderGame() : Game(makeInfo()) {}

    Level defaultLevel(std::optional<Size> size) const override { return walledLevel(size); }
    void complete(Level &level) const override { makePlayable(level); }

    Problems check(const Level &level, Purpose purpose) const override
    {
        return checkLevel(level, purpose);
    }

    std::optional<CellSet> reachable(const Level &level) const override
    {
        const std::optional<Start> start = findStart(level);
        return start ? roomAround(level.grid(), start->at) : CellSet();
    }

    Result<std::unique_ptr<Play>> startPlay(const Level &level,
                                            const PlayOptions &options) const override
    {
        const Result<Start> start = startFor(level, options.from);
        if (!start)
            return start.error();
        return std::unique_ptr<Play>(
            std::make_unique<AdderPlay>(setupOf(level, *start, options.seed)));
    }

    std::optional<double> pace(const Level &level) const override
    {
        return std::max(1, level.property<int>(speedKey));
    }

    std::unique_ptr<KeyMapper> keyMapper() const override { return std::make_unique<AdderKeys>(); }

    std::unique_ptr<Coach> coach(const Level &) const override { return makeCoach(); }
};

} // namespace

const Game &game()
{
    static const AdderGame instance;
    return instance;
}

std::optional<Start> findStart(const Level &level)
{
    if (level.entities.empty())
        return {};
    const Entity &start = level.entities.front();
    return Start{start.at, start.facing().value_or(Direction::Right)};
}

void putStart(Level &level, Start start)
{
    level.entities = {{startKind, start.at, {{directionField, start.heading}}}};
}

Setup setupOf(const Level &level, Start start, Seed seed)
{
    Setup setup{.grid = level.grid(),
                .start = start,
                .speed = propertyInRange(level, speedKey),
                .length = propertyInRange(level, lengthKey),
                .numbers = propertyInRange(level, numbersKey),
                .countdown = propertyInRange(level, countdownKey),
                .mostAtOnce = propertyInRange(level, mostAtOnceKey),
                .extraPercent = propertyInRange(level, extraChanceKey),
                .mysteryPercent = propertyInRange(level, mysteryChanceKey),
                .seed = seed};
    for (const auto &[key, effect] :
         {std::pair{speedUpKey, Effect::SpeedUp}, std::pair{slowDownKey, Effect::SlowDown},
          std::pair{reverseKey, Effect::Reverse}}) {
        if (level.property<bool>(key))
            setup.effects.push_back(effect);
    }
    return setup;
}

} // namespace tw::adders
