#include "model/games/snakepp/solver/attempt.h"

namespace tw::snakepp::solver {
namespace {

/// The keys that make the snake leave its next cell with `heading`, if any do.
std::optional<Input> inputFor(const SnakePlay &snake, Direction heading, Taps taps)
{
    if (heading == snake.heading())
        return Input::None;
    if (snake.turnAfter(heading, {}))
        return tap(heading);
    if (taps == Taps::DoubleToo && snake.turnAfter(opposite(heading), {}))
        return doubleTap(heading);
    return {};
}

void blameBody(Attempt &result, const SnakePlay &snake, std::initializer_list<Point> suspects)
{
    result.death = Death::HitItself;
    for (const Point suspect : suspects) {
        if (std::ranges::find(snake.body(), suspect) != snake.body().end())
            result.inTheWay.push_back(snake.setup().grid.size().wrapped(suspect));
    }
    result.lostAt = result.inTheWay.empty() ? snake.position() : result.inTheWay.front();
}

} // namespace

Attempt attempt(const Setup &setup, const Headings &headings, Taps taps, Budget &budget)
{
    SnakePlay snake(setup);
    Attempt result;
    for (auto next = headings.begin(); snake.outcome() == Outcome::Playing;) {
        if (!budget.tick())
            return {};
        const bool isSteered = snake.growth() >= 0 && next != headings.end();
        const Direction heading = isSteered ? *next++ : snake.heading();
        const std::optional<Input> input = inputFor(snake, heading, taps);
        if (!input) {
            const Point corner = snake.head() + offset(snake.heading());
            blameBody(result, snake, {corner + offset(heading), corner - offset(heading)});
            return result;
        }
        snake.step(*input);
        result.moves.push_back(*input);
    }
    result.wins = snake.outcome() == Outcome::Won;
    result.death = snake.death();
    result.lostAt = snake.position();
    if (snake.death() == Death::HitItself)
        blameBody(result, snake, {snake.head() + offset(snake.heading())});
    return result;
}

} // namespace tw::snakepp::solver
