#include "app/arguments.h"
#include "app/commands/commands.h"
#include "app/converting.h"
#include "app/schemesharing.h"
#include "app/writing.h"
#include "editor/document/bankcheck.h"
#include "editor/files/archiveextras.h"
#include "io/files/reportfile.h"
#include "io/install/install.h"
#include "model/base/tr.h"

namespace tw {
namespace {

/// An archive goes to players, so it gets the warnings of an install.
void noteErrorsForPlayers(const Bank &bank, const QString &path, Console &console)
{
    for (Problem problem : installBlockers(BankCheck{.bank = bank}().problems)) {
        problem.file = path;
        if (!problem.outlivesSave && problem.code != "game-misreads") // those are noted, or cured
            console.note(problemLine(problem));
    }
}

Result<Export> exportOf(const ConvertedInput &input, const QCommandLineParser &parser)
{
    const QString out = parser.positionalArguments().last();
    const Bank &bank = input.result.bank;
    const Result<const Format *> format = chooseFormat(bank, out, parser.value("to"));
    if (!format)
        return format.error();
    const ExportSource source = input.opened ? exportSourceOf(*input.opened) : ExportSource();
    for (const char *option : {"readme", "picture", "notes", "follow-links"}) {
        if (parser.isSet(option) && !(*format)->info().isArchive)
            return Error{.cause = Tr::tr("--%1 is for a ZIP file.").arg(option)};
    }
    return prepareCopy(bank, **format, out, source,
                       {parser.isSet("readme"), parser.isSet("picture"), parser.isSet("notes"),
                        parser.isSet("follow-links")});
}

/// It is written even if the levels are not, so that a guess can be corrected and tried again.
Status saveMapping(const ConvertedInput &input, const Export &target,
                   const QCommandLineParser &parser)
{
    if (!parser.isSet("save-mapping"))
        return Done{};
    if (input.mapping.from.isEmpty() || !input.mapping.to)
        return Error{.cause = Tr::tr("There is no mapping to save. --guess makes one for a map.")};
    const QString path = parser.value("save-mapping");
    const Opened written{
        target.format, target.location, {.bank = input.result.bank, .files = target.written.files}};
    for (const Opened &levels : {input.opened.value_or(Opened()), written}) {
        if (const Status free = requireNoLevelFile(path, levels); !free)
            return free;
    }
    return parser.isSet("dry-run") ? Done{} : writeNewFile(path, input.mapping.toJson(), parser);
}

void noteWhatPlayersLack(const ConvertedInput &input, const QCommandLineParser &parser,
                         Console &console)
{
    const Bank &bank = input.result.bank;
    if (!parser.isSet("notes") && hasPrivateNotes(bank))
        console.note(Tr::tr("Notes, markers and recorded wins are left out. --notes adds them."));
    if (!parser.isSet("follow-links") && input.opened
        && !linksLeadingOut(bank, exportSourceOf(*input.opened)).isEmpty())
        console.note(Tr::tr("Files that are linked from outside the bank are left out. "
                            "--follow-links adds them."));
}

ExitCode runConvert(const QCommandLineParser &parser, Console &console)
{
    if (const std::optional<ExitCode> done = convertScheme(parser, console))
        return *done;
    const Result<ConvertedInput> input = convertInput(parser);
    if (!input)
        return console.fail(input.error());
    const Result<Export> target = exportOf(*input, parser);
    if (!target)
        return console.fail(target.error());
    if (const Status saved = saveMapping(*input, *target, parser); !saved)
        return console.fail(saved.error());

    for (const QString &note : input->notes)
        console.note(note);
    if (target->format->info().isArchive) {
        noteErrorsForPlayers(input->result.bank, target->location.path(), console);
        noteWhatPlayersLack(*input, parser, console);
    }
    Losses losses = input->result.losses;
    std::ranges::copy(target->written.losses, std::back_inserter(losses));
    return reportAndExport(*target, losses, parser, console,
                           input->opened ? exportSourceOf(*input->opened).store : Store());
}

} // namespace

Command convertCommand()
{
    const QList<QCommandLineOption> first{
        formatOption(), {{"l", "level"}, Tr::tr("Only this level, or this range."), "N|A-B"}};
    const QList<QCommandLineOption> last{
        {"save-mapping", Tr::tr("Writes the mapping that was used, guesses included."), "FILE"},
        {"readme", Tr::tr("Adds a read-me for players to a ZIP file.")},
        {"picture", Tr::tr("Adds a picture of the levels to a ZIP file.")},
        {"notes", Tr::tr("Adds notes, markers and recorded wins to a ZIP file.")},
        {"follow-links", Tr::tr("Adds files that are linked from outside the bank to a ZIP file.")},
        allowLossOption(),
        forceOption(),
        dryRunOption(),
        jsonOption()};
    return {.name = "convert",
            .usage = "IN OUT",
            .summary = Tr::tr("Writes levels in another place, format or game."),
            .fewestArguments = 2,
            .mostArguments = 2,
            .options = first + conversionOptionList() + last,
            .run = runConvert};
}

} // namespace tw
