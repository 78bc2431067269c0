#include "app/commands/new.h"

#include "app/arguments.h"
#include "editor/art/pictures.h"
#include "io/image/picture.h"
#include "model/base/tr.h"

#include <QRegularExpression>

namespace tw {
namespace {

Result<Size> parseSize(const QString &text, const Game &game)
{
    if (text.isEmpty())
        return game.grid().defaultSize;
    static const QRegularExpression form(R"(^(\d{1,9})[xX](\d{1,9})$)");
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch())
        return Error{.cause = Tr::tr("A size looks like 40x25, not \"%1\".").arg(text)};
    const Size size{match.captured(1).toInt(), match.captured(2).toInt()};
    if (const Status allowed = requireLevelSize(size.width, size.height); !allowed)
        return allowed.error();
    const Size fixed = game.grid().defaultSize;
    if (!game.grid().isResizable && size != fixed) {
        return Error{.cause = Tr::tr("A %1 level is always %2 x %3.")
                                  .arg(game.name())
                                  .arg(fixed.width)
                                  .arg(fixed.height)};
    }
    return size;
}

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
    const Status written = target ? commitExport(*target, parser) : target.error();
    return written ? ExitCode::Done : console.fail(written.error());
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
