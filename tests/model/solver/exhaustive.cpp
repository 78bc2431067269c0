#include "tests/model/solver/exhaustive.h"

#include <unordered_set>

namespace tw::test {
namespace {

using namespace snakepp;

std::string stateOf(const SnakePlay &snake, const std::vector<Point> &pickUps)
{
    std::string state;
    const auto add = [&](auto... numbers) { ((state += static_cast<char>(numbers)), ...); };
    add(snake.position().x, snake.position().y, snake.heading(), snake.growth(), snake.speed(),
        snake.isOn(), snake.waitingTurn().value_or(snake.heading()));
    for (const Point at : pickUps)
        add(tileOf(snake.cellAt(at)));
    for (const Point part : snake.body())
        add(part.x - snake.head().x, part.y - snake.head().y);
    return state;
}

/// False if the step takes the head into an avoided cell.
bool stepsClear(SnakePlay &snake, Input input, const CellSet &avoid)
{
    snake.step(input);
    return !avoid.contains(snake.position());
}

std::vector<Input> inputsFor(const SnakePlay &snake, bool allowsDoubleTaps)
{
    const Direction left = turnedLeft(snake.heading());
    const Direction right = turnedRight(snake.heading());
    std::vector inputs{Input::None, tap(left), tap(right)};
    if (allowsDoubleTaps)
        inputs.insert(inputs.end(), {doubleTap(left), doubleTap(right)});
    return inputs;
}

} // namespace

QString Puzzle::text() const
{
    QString text = QString("%1 speed %2 length %3 wrap %4")
                       .arg(rows.join(u'/'))
                       .arg(speed)
                       .arg(length)
                       .arg(wraps);
    avoid.forEach([&](Point p) { text += QString(" avoid %1,%2").arg(p.x).arg(p.y); });
    return text;
}

Puzzle randomPuzzle(std::mt19937 &random, int longestSide)
{
    const auto below = [&](qsizetype limit) { return static_cast<int>(random() % limit); };
    // A few themes a level, so that gates meet what opens them.
    const QStringList themes{"SSAB", "aa1", "aaa23", "a04", "><^v", "fffF", "+--", "+", "##"};
    QString letters = QString(4 + below(12), u'.') + QString(1 + below(6), u'#');
    for (int count = 1 + below(3); count > 0; --count)
        letters += themes[below(themes.size())];

    const Size size{1 + below(longestSide), 3 + below(longestSide - 2)};
    const auto anywhere = [&] { return Point{below(size.width), below(size.height)}; };
    Puzzle puzzle{.speed = 1 + below(5), .length = 1 + below(14), .wraps = below(4) == 0};
    for (int y = 0; y < size.height; ++y) {
        puzzle.rows.append(QString(size.width, u'.'));
        for (QChar &letter : puzzle.rows.last())
            letter = letters[below(letters.size())];
    }
    const auto put = [&](Point at, QChar letter) { puzzle.rows[at.y][at.x] = letter; };
    put(anywhere(), u'E');
    const Point start = anywhere();
    const Direction heading = allDirections[below(4)];
    if (below(20) > 0 && size.contains(start + offset(heading))) {
        put(start, QLatin1Char(letterOf(heading)));
        if (const Point ahead = start + offset(heading); puzzle.rows[ahead.y][ahead.x] == u'#')
            put(ahead, u'.');
    }
    if (below(4) == 0)
        puzzle.avoid = CellSet::of(std::array{anywhere(), anywhere()});
    return puzzle;
}

Verdict searchExhaustively(const Level &level, const CellSet &avoid, bool allowsDoubleTaps,
                           std::size_t mostStates)
{
    std::vector<Point> pickUps;
    CellSet(level.grid().bounds()).forEach([&](Point p) {
        if (isUsedUp(tileOf(level.grid().at(p))))
            pickUps.push_back(p);
    });
    std::unordered_set<std::string> seen;
    std::deque<SnakePlay> queue{SnakePlay(setupOf(level))};
    for (; !queue.empty() && seen.size() <= mostStates; queue.pop_front()) {
        for (const Input input : inputsFor(queue.front(), allowsDoubleTaps)) {
            SnakePlay snake = queue.front();
            if (!stepsClear(snake, input, avoid) || snake.outcome() == Outcome::Lost)
                continue;
            if (snake.outcome() == Outcome::Won)
                return Verdict::Solved;
            if (seen.insert(stateOf(snake, pickUps)).second)
                queue.push_back(std::move(snake));
        }
    }
    return queue.empty() ? Verdict::Impossible : Verdict::Unknown;
}

bool winsWith(const Level &level, const Moves &moves, const CellSet &avoid)
{
    SnakePlay snake(setupOf(level));
    for (const Input input : moves) {
        if (snake.outcome() != Outcome::Playing || !stepsClear(snake, input, avoid))
            return false;
    }
    return snake.outcome() == Outcome::Won;
}

bool usesDoubleTap(const Moves &moves)
{
    const QString text = game().movesText(moves);
    return text != text.toUpper();
}

} // namespace tw::test
