#include "app/arguments.h"
#include "app/commands/commands.h"
#include "app/writing.h"
#include "editor/art/pictures.h"
#include "model/base/tr.h"

namespace tw {
namespace {

ExitCode runNew(const QCommandLineParser &parser, Console &console)
{
    const Result<const Game *> game = parseGame(parser.value("game"));
    if (!game)
        return console.fail(game.error());
    const Result<Size> size = parseSize(parser.value("size"), **game);
    if (!size)
        return console.fail(size.error());
    const Bank bank = newBankOf((*game)->defaultLevel(*size));

    const QString path = parser.positionalArguments().first();
    const Result<const Format *> format = chooseFormat(bank, path, parser.value("to"));
    if (!format)
        return console.fail(format.error());
    const Result<Export> target = prepareExport(bank, **format, path, tilesetPainter());
    if (!target)
        return console.fail(target.error());
    return reportAndExport(*target, {}, parser, console);
}

} // namespace

Command newCommand()
{
    return {.name = "new",
            .usage = "OUT --game GAME",
            .summary = Tr::tr("Writes a new level."),
            .options = {gameOption(Tr::tr("The game that it is for.")),
                        {"size", Tr::tr("Its size in cells."), "WxH"},
                        formatOption(),
                        forceOption()},
            .run = runNew};
}

} // namespace tw
