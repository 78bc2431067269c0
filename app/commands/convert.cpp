#include "app/commands/convert.h"

#include "app/arguments.h"
#include "model/tr.h"

namespace tw {
namespace {

/// The levels that `--level` picks, renumbered from slot 1.
Result<Bank> pickLevels(const Bank &bank, const QString &range)
{
    const Result<Slot> first = parseSlot(range.section(u'-', 0, 0));
    const Result<Slot> last = range.contains(u'-') ? parseSlot(range.section(u'-', 1)) : first;
    if (!first || !last)
        return first ? last.error() : first.error();
    Bank picked;
    for (const auto &[slot, level] : bank.levels) {
        if (slot >= *first && slot <= *last)
            picked.put(picked.firstEmptySlot(), level);
    }
    if (picked.levels.empty())
        return Error{.cause = Tr::tr("There is no level %1.").arg(range)};
    return picked;
}

ExitCode runConvert(const QCommandLineParser &parser, Console &console)
{
    const QStringList paths = parser.positionalArguments();
    const Result<Opened> opened = openWhole(paths[0]);
    if (!opened)
        return console.fail(opened.error());
    const Result<Bank> bank = parser.isSet("level")
                                  ? pickLevels(opened->loaded.bank, parser.value("level"))
                                  : opened->loaded.bank;
    if (!bank)
        return console.fail(bank.error().in(paths[0]));
    const Result<const Format *> format = chooseFormat(*bank, paths[1], parser.value("to"));
    if (!format)
        return console.fail(format.error());
    const Result<Export> target = prepareExport(*bank, **format, paths[1]);
    if (!target)
        return console.fail(target.error());
    for (const Loss &loss : target->written.losses)
        console.print(Tr::tr("dropped: %1").arg(loss.what));
    if (!target->written.losses.empty() && !parser.isSet("allow-loss"))
        return ExitCode::No;
    const Status written = commitExport(*target, parser);
    return written ? ExitCode::Done : console.fail(written.error());
}

} // namespace

Command convertCommand()
{
    return {.name = "convert",
            .usage = "IN OUT",
            .summary = Tr::tr("Writes levels in another place, format or game."),
            .fewestArguments = 2,
            .mostArguments = 2,
            .options = {formatOption(),
                        {{"l", "level"}, Tr::tr("Only this level, or this range."), "N|A-B"},
                        {"allow-loss", Tr::tr("Writes even if something is lost.")},
                        forceOption()},
            .run = runConvert};
}

} // namespace tw
