#include "tests/support/levels.h"

#include "model/games/snakepp/game.h"

namespace tw::test {
namespace {

std::map<QChar, Cell> snakeLetters()
{
    using snakepp::Tile;
    std::map<QChar, Cell> letters;
    const auto add = [&](const QString &names, Tile tile) {
        for (int i = 0; i < names.size(); ++i)
            letters[names[i]] = snakepp::cellFor(tile, i);
    };
    const QStringList byTile{".", "#", "RULD", "E", "F", "f",          "+",
                             "-", "S", "A",    "B", "a", "0123456789", ">^<v"};
    for (int i = 0; i < byTile.size(); ++i)
        add(byTile[i], static_cast<Tile>(i));
    return letters;
}

} // namespace

Level snakeLevel(const QStringList &rows, int speed, int length, bool wraps)
{
    static const std::map<QChar, Cell> letters = snakeLetters();
    Level level = snakepp::game().emptyLevel(
        Size{static_cast<int>(rows.first().size()), static_cast<int>(rows.size())});
    CellSet(level.grid().bounds()).forEach([&](Point p) {
        level.grid().set(p, letters.at(rows[p.y][p.x]));
    });
    level.properties[snakepp::speedKey] = speed;
    level.properties[snakepp::lengthKey] = length;
    level.properties[snakepp::wrapKey] = wraps;
    return level;
}

QStringList snakeRows(const Level &level)
{
    QStringList rows(level.size().height, QString(level.size().width, u'?'));
    for (const auto &entry : snakeLetters()) {
        CellSet(level.grid().bounds()).forEach([&](Point p) {
            if (level.grid().at(p) == entry.second)
                rows[p.y][p.x] = entry.first;
        });
    }
    return rows;
}

QStringList codesOf(const Problems &problems)
{
    QStringList codes;
    for (const Problem &problem : problems)
        codes.append(problem.code);
    codes.sort();
    codes.removeDuplicates();
    return codes;
}

QStringList traceOf(const Level &level, const QString &moves, const PlayOptions &options)
{
    const Result<Moves> inputs = level.game->parseMoves(moves);
    const auto play = level.game->startPlay(level, options);
    if (!inputs || !play)
        return {inputs ? play.error().text() : inputs.error().text()};
    QStringList trace{(*play)->traceLine()};
    for (auto input = inputs->begin();
         input != inputs->end() && (*play)->outcome() == Outcome::Playing; ++input) {
        (*play)->step(*input);
        trace.append((*play)->traceLine());
    }
    return trace;
}

} // namespace tw::test
