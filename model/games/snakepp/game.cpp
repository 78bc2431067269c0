#include "model/games/snakepp/game.h"

#include "model/base/tr.h"
#include "model/edit/ways.h"
#include "model/games/snakepp/solver/solver.h"

#include <bitset>

namespace tw::snakepp {
namespace {

/// The game looks at the held keys on every frame, so each state that they pass through counts.
class SnakeKeys final : public KeyMapper
{
public:
    void press(Control control) override { change(control, true); }
    void release(Control control) override { change(control, false); }

    Input pending(const Play &play) const override
    {
        const Steering &snake = *play.steering();
        const Direction left = turnedLeft(snake.heading());
        const Direction right = turnedRight(snake.heading());
        std::optional<Direction> turn = snake.waitingTurn();
        for (const Held &held : m_states) {
            const bool holdsLeft = held.test(static_cast<std::size_t>(left));
            if (holdsLeft != held.test(static_cast<std::size_t>(right)))
                turn = snake.turnAfter(holdsLeft ? left : right, turn);
        }
        if (!turn || turn == snake.waitingTurn())
            return Input::None;
        return snake.turnAfter(*turn, snake.waitingTurn()) == turn ? tap(*turn) : doubleTap(*turn);
    }

    void stepTaken() override { m_states = {m_states.back()}; }

private:
    using Held = std::bitset<allDirections.size()>;

    void change(Control control, bool isDown)
    {
        if (control != Control::Action)
            m_states.push_back(
                Held(m_states.back()).set(static_cast<std::size_t>(control), isDown));
    }

    std::vector<Held> m_states{Held()}; ///< Since the last step; the last is the present one.
};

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
