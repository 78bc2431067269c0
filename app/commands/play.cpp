#include "app/commands/play.h"

#include "app/arguments.h"
#include "io/disk/disksource.h"
#include "io/text/textfile.h"
#include "model/tr.h"

namespace tw {
namespace {

Result<Moves> movesFrom(const QString &argument, const Game &game)
{
    if (!argument.startsWith(u'@'))
        return game.parseMoves(argument);
    const QString path = argument.mid(1);
    const Result<QByteArray> bytes = readFile(path, limits::textBytes);
    if (!bytes)
        return bytes.error();
    const Result<Moves> moves = game.parseMoves(TextFile::decode(*bytes).text());
    return moves ? moves : moves.error().in(path);
}

ExitCode runPlay(const QCommandLineParser &parser, Console &console)
{
    if (!parser.isSet("moves"))
        return console.fail({.cause = Tr::tr("Give the moves to play with --moves.")});
    const Result<qint64> seed = parseNumber(parser.value("seed"), "--seed", 0, UINT32_MAX);
    if (!seed)
        return console.fail(seed.error());
    const QString path = parser.positionalArguments().first();
    const Result<Level> level = openOneLevel(path, parser);
    if (!level)
        return console.fail(level.error());
    const Game &game = *level->game;
    const Result<Moves> moves = movesFrom(parser.value("moves"), game);
    if (!moves)
        return console.fail(moves.error());
    const auto started = game.startPlay(*level, {.seed = static_cast<Seed>(*seed)});
    if (!started)
        return console.fail(started.error().in(path));

    Play &play = **started;
    const bool traces = parser.isSet("trace");
    for (const Input input : *moves) {
        if (play.outcome() != Outcome::Playing)
            break;
        if (traces)
            console.print(game.traceLine(play));
        play.step(input);
    }
    console.print(game.traceLine(play));
    return ExitCode::Done;
}

} // namespace

Command playCommand()
{
    return {.name = "play",
            .usage = "PATH --moves MOVES",
            .summary = Tr::tr("Plays moves under the game's rules and prints the result."),
            .options = {{"moves", Tr::tr("The moves, or @FILE to read them."), "MOVES"},
                        levelOption(),
                        {"seed", Tr::tr("Seeds the game's chance."), "S", "0"},
                        {"trace", Tr::tr("Prints every step, not just the last.")}},
            .run = runPlay};
}

} // namespace tw
