#include "app/arguments.h"
#include "app/commands/commands.h"
#include "io/disk/disksource.h"
#include "io/import/import.h"
#include "io/replay/replay.h"
#include "io/text/textfile.h"
#include "model/base/tr.h"

namespace tw {
namespace {

/// What `--moves` or `--replay` gave: a replay, or the text of moves.
struct Script
{
    QString file; ///< Empty for moves on the command line.
    QString text;
    std::optional<Replay> replay;
};

Result<Script> scriptFrom(const QCommandLineParser &parser)
{
    const bool wantsReplay = parser.isSet("replay");
    if (wantsReplay == parser.isSet("moves"))
        return Error{.cause = Tr::tr("Give the moves to play with either --moves or --replay.")};
    const QString moves = parser.value("moves");
    if (!wantsReplay && !moves.startsWith(u'@'))
        return Script{.text = moves};
    const QString path = wantsReplay ? parser.value("replay") : moves.mid(1);
    const Result<QByteArray> bytes = readFile(path, limits::textBytes);
    if (!bytes)
        return bytes.error();
    if (!wantsReplay && !looksLikeReplay(*bytes))
        return Script{.file = path, .text = StoredText::decode(*bytes).text};
    Result<Replay> replay = readReplay(*bytes);
    // A described game is known only once its levels have been opened.
    if (!replay && openWhole(parser.positionalArguments().first()))
        replay = readReplay(*bytes);
    if (!replay)
        return replay.error().in(path);
    return Script{.file = path, .replay = *replay};
}

/// For a replay, the level that it was recorded on, wherever that is now; or else the one that took
/// its place.
Result<Level> levelToPlay(const QString &path, const QCommandLineParser &parser, Script &script)
{
    const Result<Opened> opened = openWhole(path);
    if (!opened || !script.replay)
        return chosenLevel(opened, parser);
    const Bank &bank = opened->loaded.bank;
    script.replay = script.replay->placedIn(bank);
    if (parser.isSet("level"))
        return chosenLevel(opened, parser);
    for (const std::optional<Slot> slot : {script.replay->slotIn(bank), script.replay->slot}) {
        if (slot && bank.find(*slot))
            return understoodLevel(*opened, *slot);
    }
    return chosenLevel(opened, parser);
}

/// A mode's name in any case, or its number from 1.
Result<int> parseMode(const QString &text, const Game &game)
{
    const QStringList &modes = game.info().playModes;
    if (modes.isEmpty())
        return Error{.cause =
                         Tr::tr("%1 has no play modes, so leave out --mode.").arg(game.name())};
    QStringList choices;
    for (int i = 0; i < modes.size(); ++i) {
        if (text == QString::number(i + 1) || text.compare(modes[i], Qt::CaseInsensitive) == 0)
            return i;
        choices.append(QString("%1 (%2)").arg(i + 1).arg(modes[i]));
    }
    return Error{.cause = Tr::tr("\"%1\" is not a play mode. Give --mode one of: %2.")
                              .arg(text, choices.join(", "))};
}

/// Options on the command line override those of a replay.
Result<PlayOptions> playOptionsFrom(const QCommandLineParser &parser, const Script &script,
                                    const Game &game)
{
    PlayOptions options = script.replay ? script.replay->options : PlayOptions{};
    if (parser.isSet("seed")) {
        const Result<qint64> seed = parseNumber(parser.value("seed"), "--seed", 0, UINT32_MAX);
        if (!seed)
            return seed.error();
        options.seed = static_cast<Seed>(*seed);
    }
    if (parser.isSet("mode")) {
        const Result<int> mode = parseMode(parser.value("mode"), game);
        if (!mode)
            return mode.error();
        options.mode = *mode;
    }
    return options;
}

Result<Moves> movesOf(const Script &script, const Level &level, Console &console)
{
    if (!script.replay)
        return level.game->parseMoves(script.text);
    if (const Status suits = script.replay->suits(level); !suits)
        return suits.error();
    if (!script.replay->matches(level)) {
        console.note(Tr::tr("%1: warning: The level has changed since this replay was recorded, "
                            "so it may end differently.")
                         .arg(script.file));
    }
    return script.replay->moves;
}

ExitCode runPlay(const QCommandLineParser &parser, Console &console)
{
    Result<Script> script = scriptFrom(parser);
    if (!script)
        return console.fail(script.error());
    const QString path = parser.positionalArguments().first();
    const Result<Level> level = levelToPlay(path, parser, *script);
    if (!level)
        return console.fail(level.error());
    const Game &game = *level->game;
    const Result<Moves> moves = movesOf(*script, *level, console);
    if (!moves)
        return console.fail(moves.error().in(script->file));
    const Result<PlayOptions> options = playOptionsFrom(parser, *script, game);
    if (!options)
        return console.fail(options.error());
    const auto started = game.startPlay(*level, *options);
    if (!started)
        return console.fail(started.error().in(path));

    Play &play = **started;
    const bool traces = parser.isSet("trace");
    const auto passOnPrinted = [&] {
        for (const QString &line : play.printed())
            console.note(line);
    };
    passOnPrinted();
    for (const Input input : *moves) {
        if (play.outcome() != Outcome::Playing)
            break;
        if (traces)
            console.print(play.traceLine());
        play.step(input);
        passOnPrinted();
    }
    if (const std::optional<Error> fault = play.fault())
        return console.fail(*fault);
    console.print(play.traceLine());
    return ExitCode::Done;
}

} // namespace

Command playCommand()
{
    return {.name = "play",
            .usage = "PATH --moves MOVES|--replay FILE",
            .summary = Tr::tr("Plays moves under the game's rules and prints the result."),
            .options = {{"moves", Tr::tr("The moves, or @FILE to read them."), "MOVES"},
                        {"replay", Tr::tr("A saved run to play again."), "FILE"},
                        levelOption(),
                        {"seed", Tr::tr("Seeds the game's chance."), "S"},
                        {"mode", Tr::tr("The play mode, by name or by number from 1."), "MODE"},
                        {"trace", Tr::tr("Prints every step, not just the last.")}},
            .run = runPlay};
}

} // namespace tw
