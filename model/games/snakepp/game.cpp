#include "model/games/snakepp/game.h"

#include "model/base/tr.h"
#include "model/edit/ways.h"
#include "model/games/snakepp/keys.h"
#include "model/games/snakepp/solver/solver.h"

namespace tw::snakepp {
namespace {

class SnakeGame final : public Game
{
public:
    SnakeGame() : Game(makeInfo()) {}

    QString describe(Cell cell, GridIndex index) const override
    {
        if (!namedTile(cell))
            return Tr::tr("no tile: the game sees %1").arg(grid().tileOf(grid().blank)->name);
        if (namedTile(cell) != Tile::AppleGate)
            return Game::describe(cell, index);
        const QString gate = Tr::tr("Apple Gate, %n apple(s)", nullptr, applesWanted(cell));
        return tileOf(cell) == Tile::AppleGate ? gate : Tr::tr("%1: the game sees Blank").arg(gate);
    }

    Level defaultLevel(std::optional<Size> size) const override { return walledLevel(size); }
    void complete(Level &level) const override { addStartAndEnd(level); }
    bool wraps(const Level &level) const override { return level.property<bool>(wrapKey); }

    Problems check(const Level &level, Purpose purpose) const override
    {
        return checkLevel(level, purpose);
    }

    std::optional<CellSet> reachable(const Level &level) const override
    {
        return solver::reachableCells(level);
    }

    Solution solve(const Level &level, const SolveOptions &options) const override
    {
        return solver::solve(level, options);
    }

    Result<std::unique_ptr<Play>> startPlay(const Level &level,
                                            const PlayOptions &options) const override
    {
        Setup setup = setupOf(level);
        if (options.from) {
            if (!level.grid().contains(*options.from))
                return Error{.cause = Tr::tr("The snake cannot start outside the level.")};
            const std::optional<Direction> heading = freeSide(level, *options.from);
            if (!heading || tileOf(level.grid().at(*options.from)) == Tile::Wall)
                return Error{.cause = Tr::tr("The snake has no room to start there.")};
            setup.start = {*options.from, *heading};
        }
        return std::unique_ptr<Play>(std::make_unique<SnakePlay>(std::move(setup)));
    }

    std::optional<double> pace(const Level &level) const override
    {
        return std::max(1, level.property<int>(speedKey));
    }

    std::unique_ptr<KeyMapper> keyMapper() const override { return std::make_unique<SnakeKeys>(); }

    /// What changes the speed or the length is as often meant to be dodged.
    bool isAudited(const TileKind &tile) const override
    {
        return tile.role == Role::PickUp ? tile.cell == cellFor(Tile::Apple)
                                         : Game::isAudited(tile);
    }
};

} // namespace

const Game &game()
{
    static const SnakeGame instance;
    return instance;
}

std::optional<Direction> freeSide(const Level &level, Point at)
{
    constexpr int farEnough = 64;
    const SnakePlay snake(setupOf(level, {at}));
    return roomiestSide(
        at, [&](Point p, Direction way) { return !snake.isBlocked(p, way); }, farEnough);
}

} // namespace tw::snakepp
