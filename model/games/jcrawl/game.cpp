#include "model/games/jcrawl/game.h"

#include "model/base/tr.h"
#include "model/games/jcrawl/entities.h"
#include "model/games/jcrawl/keys.h"
#include "model/games/jcrawl/reach.h"
#include "model/games/jcrawl/repairs.h"

namespace tw::jcrawl {
namespace {

std::vector<Actor> enemiesOf(const Level &level)
{
    std::vector<Actor> enemies;
    for (const Entity &entity : level.entities) {
        const Kind kind = kindOf(entity).value_or(Kind::Player);
        if (kind == Kind::Archer)
            enemies.push_back(Actor::archer(entity.at, aimOf(entity)));
        else if (kind == Kind::Goblin)
            enemies.push_back(Actor::goblin(entity.at, targetOf(entity)));
        else if (kind != Kind::Player)
            enemies.push_back(Actor::roamer(kind, entity.at));
    }
    return enemies;
}

/// A layout that had to be guessed at would not be the one that the game plays.
Status requireWholeLayout(const Level &level)
{
    if (level.origin) {
        for (const Problem &problem : level.origin->problems) {
            if (problem.code == wrongSizeCode || problem.code == unknownTileCode)
                return Error{.line = problem.line, .cause = problem.message};
        }
    }
    return Done{};
}

class CrawlGame final : public Game
{
public:
    CrawlGame() : Game(makeInfo()) {}

    Level defaultLevel(std::optional<Size>) const override
    {
        Level level = emptyLevel();
        closeBorder(level);
        level.entities = {{idOf(Kind::Player), {3, 9}}}; // in line with the key, one walks over it
        return level;
    }

    void complete(Level &level) const override { makePlayable(level); }
    Problems check(const Level &level, Purpose) const override { return checkRoom(level); }

    std::vector<Guide> guides(const Level &level) const override
    {
        const Room room(level.grid());
        std::vector<Guide> guides{{Guide::Kind::Goal,
                                   keyCell,
                                   keyCell,
                                   {},
                                   Tr::tr("The faint key appears once all enemies are dead.")}};
        for (std::size_t i = 0; i < level.entities.size(); ++i) {
            const Entity &entity = level.entities[i];
            if (!roomSize.contains(entity.at))
                continue;
            if (kindOf(entity) == Kind::Archer && aimOf(entity)) {
                guides.push_back({Guide::Kind::LineOfFire, entity.at,
                                  endOfFire(room, entity.at, *aimOf(entity)), i});
            } else if (kindOf(entity) == Kind::Goblin) {
                const Rect paced = pacedStretch(room, entity);
                guides.push_back({Guide::Kind::Patrol, paced.origin,
                                  Point{paced.right() - 1, paced.bottom() - 1}, i});
            }
        }
        return guides;
    }

    std::optional<CellSet> reachable(const Level &level) const override
    {
        const Entity *player = playerOf(level);
        if (!player || isOffGrid(*player))
            return CellSet();
        return Reach(Room(level.grid()), player->at).cells();
    }

    Solution solve(const Level &, const SolveOptions &) const override
    {
        return {.reason = Tr::tr("JCrawl is a fight in real time, and its roaming enemies move by "
                                 "chance. Problems says whether the key and the enemies are within "
                                 "reach.")};
    }

    Result<std::unique_ptr<Play>> startPlay(const Level &level,
                                            const PlayOptions &options) const override
    {
        if (const Status whole = requireWholeLayout(level); !whole)
            return whole.error();
        if (options.from && !Room(level.grid()).isFloor(*options.from))
            return Error{.cause = Tr::tr("The player can start only on floor.")};
        if (!options.from && !playerOf(level))
            return Error{.cause = Tr::tr("There is no player, so the room cannot be played.")};
        const Point start = options.from ? *options.from : playerOf(level)->at;
        return std::unique_ptr<Play>(
            std::make_unique<CrawlPlay>(level.grid(), start, enemiesOf(level), options.seed));
    }

    std::optional<double> pace(const Level &) const override
    {
        return double{playerSpeed} * ticksPerSecond / tileSide;
    }

    std::unique_ptr<KeyMapper> keyMapper() const override { return std::make_unique<CrawlKeys>(); }
    std::unique_ptr<Coach> coach(const Level &level) const override
    {
        return makeCoach(level.grid());
    }
    Result<Moves> parseMoves(const QString &text) const override { return parseHeldKeys(text); }
    QString movesText(const Moves &moves) const override { return heldKeysText(moves); }
};

} // namespace

const Game &game()
{
    static const CrawlGame instance;
    return instance;
}

} // namespace tw::jcrawl
