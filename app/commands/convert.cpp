#include "app/commands/convert.h"

#include "app/arguments.h"
#include "app/commands/check.h"
#include "editor/art/pictures.h"
#include "editor/document/bankcheck.h"
#include "io/disk/disksource.h"
#include "io/import.h"
#include "io/install/install.h"
#include "io/text/textfile.h"
#include "model/base/limits.h"
#include "model/base/tr.h"
#include "model/convert/conversion.h"

#include <QRegularExpression>

namespace tw {
namespace {

/// The levels that `--level` picks, renumbered from slot 1.
Result<Bank> pickLevels(const Bank &bank, const QString &range)
{
    const Result<Slot> first = parseSlot(range.section(u'-', 0, 0));
    const Result<Slot> last = range.contains(u'-') ? parseSlot(range.section(u'-', 1)) : first;
    if (!first || !last)
        return first ? last.error() : first.error();
    if (*last < *first || (*first == Slot::Menu && *last != Slot::Menu))
        return Error{.cause = Tr::tr("A range looks like 2-5, not \"%1\".").arg(range)};
    Bank picked;
    for (const auto &[slot, level] : bank.levels) {
        if (slot >= *first && slot <= *last)
            picked.put(Slot{picked.count() + 1}, level);
    }
    if (picked.levels.empty())
        return Error{.cause = Tr::tr("There is no level %1.").arg(range)};
    if (bank.playCount)
        picked.playCount = picked.count();
    return picked;
}

Result<Point> parseCrop(const QString &text)
{
    static const QRegularExpression form(R"(\A\s*(-?[0-9]{1,4})\s*,\s*(-?[0-9]{1,4})\s*\z)");
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch())
        return Error{.cause = Tr::tr("A crop looks like 10,4, not \"%1\".").arg(text)};
    return Point{match.captured(1).toInt(), match.captured(2).toInt()};
}

Result<Mapping> readMapping(const QString &path)
{
    const Result<QByteArray> bytes = readFile(path, limits::textBytes);
    if (!bytes)
        return bytes.error();
    const Result<Mapping> mapping = Mapping::fromJson(TextFile::decode(*bytes).text().toUtf8());
    return mapping ? mapping : mapping.error().in(path);
}

/// The game that `--game`, the format and the mapping agree on; null if none names one.
Result<const Game *> wantedGame(const QCommandLineParser &parser, const Game *ofMapping,
                                const Game *ofSource)
{
    const Result<const Game *> named =
        parser.isSet("game") ? parseGame(parser.value("game")) : nullptr;
    if (!named)
        return named;
    const auto formatFor = [&](const Game *game) {
        return chooseFormatFor(game, false, parser.positionalArguments()[1], parser.value("to"));
    };
    // A described game has formats of its own, so where one is in play the name may mean one of
    // those.
    Result<const Format *> format = formatFor(*named);
    const bool isCovered =
        format && (*format)->info().game && (*format)->info().game->grid().legend;
    if (const Game *own = ofMapping ? ofMapping : ofSource;
        !*named && !isCovered && own && own->grid().legend)
        format = formatFor(own);
    if (!format && parser.isSet("to"))
        return format.error();
    const Game *wanted = format ? (*format)->info().game : nullptr;
    if (wanted && *named && wanted->id() != (*named)->id()) {
        return Error{.cause = Tr::tr("%1 cannot hold %2 levels. End the name in .dlv.")
                                  .arg((*format)->info().name, (*named)->name())};
    }
    wanted = wanted ? wanted : *named;
    if (wanted && ofMapping && wanted->id() != ofMapping->id()) {
        return Error{.file = parser.value("mapping"),
                     .cause = Tr::tr("The mapping leads to %1, not to %2.")
                                  .arg(ofMapping->name(), wanted->name())};
    }
    return wanted ? wanted : ofMapping;
}

Result<ConversionOptions> conversionOptions(const QCommandLineParser &parser, const Game *ofSource)
{
    ConversionOptions options;
    // The mapping may name a described game, which must be known by then.
    if (const Result<const Game *> named =
            parser.isSet("game") ? parseGame(parser.value("game")) : nullptr;
        !named)
        return named.error();
    if (parser.isSet("mapping")) {
        const Result<Mapping> mapping = readMapping(parser.value("mapping"));
        if (!mapping)
            return mapping.error();
        options.mapping = *mapping;
    }
    if (parser.isSet("crop")) {
        const Result<Point> crop = parseCrop(parser.value("crop"));
        if (!crop)
            return crop.error();
        options.crop = *crop;
    }
    const Result<const Game *> game = wantedGame(parser, options.mapping.to, ofSource);
    if (!game)
        return game.error();
    options.mapping.to = *game;
    return options;
}

/// Refuses what cannot be understood, and passes on what the game would stumble over in the files.
Result<QStringList> inspectLevels(const Opened &opened, const Bank &picked)
{
    QStringList notes;
    const std::map<LevelId, Slot> wanted = picked.slotsById();
    for (const auto &[slot, ref] : opened.loaded.bank.levels) {
        if (!wanted.contains(ref.id()))
            continue;
        const Result<Level> level = understoodLevel(opened, slot);
        if (!level)
            return level.error();
        for (const Problem &problem : level->origin ? level->origin->problems : Problems()) {
            if (problem.severity == Severity::Error && problem.code != "game-misreads")
                notes.append(slotName(slot) + ": " + problemLine(problem));
        }
    }
    return notes;
}

/// An archive goes to players, so it gets the warnings of an install.
void noteErrorsForPlayers(const Bank &bank, const QString &path, Console &console)
{
    for (Problem problem : installBlockers(BankCheck{.bank = bank}().problems)) {
        problem.file = path;
        if (!problem.outlivesSave && problem.code != "game-misreads") // those are noted, or cured
            console.note(problemLine(problem));
    }
}

ExitCode runConvert(const QCommandLineParser &parser, Console &console)
{
    const QStringList paths = parser.positionalArguments();
    const Result<Opened> opened = openWhole(paths[0]);
    const Result<ConversionOptions> options =
        conversionOptions(parser, opened ? gameOf(opened->loaded.bank) : nullptr);
    if (!options || !opened)
        return console.fail(options ? opened.error() : options.error());
    const Loaded &loaded = opened->loaded;
    const Result<Bank> picked =
        parser.isSet("level") ? pickLevels(loaded.bank, parser.value("level")) : loaded.bank;
    const Result<QStringList> notes = picked ? inspectLevels(*opened, *picked) : picked.error();
    Result<BankConversion> result =
        notes ? importLevels(loaded, *picked, *options,
                             parser.isSet("snap") ? Snapping::On : Snapping::Off)
              : notes.error();
    if (!result) {
        const Error &error = result.error();
        return console.fail(error.file.isEmpty() ? error.in(paths[0]) : error);
    }
    const Result<const Format *> format = chooseFormat(result->bank, paths[1], parser.value("to"));
    if (!format)
        return console.fail(format.error());
    const Result<Export> target = prepareExport(result->bank, **format, paths[1], tilesetPainter());
    if (!target)
        return console.fail(target.error());

    for (const QString &note : *notes)
        console.note(note);
    if ((*format)->info().isArchive)
        noteErrorsForPlayers(result->bank, paths[1], console);
    Losses &losses = result->losses;
    losses.insert(losses.end(), target->written.losses.begin(), target->written.losses.end());
    if (areLossesAccepted(losses, parser)) {
        if (const Status written = commitExport(*target, parser, &*opened); !written)
            return console.fail(written.error());
    }
    return reportLosses(losses, parser, console);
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
                        gameOption(Tr::tr("Turns the levels into this game's.")),
                        {{"l", "level"}, Tr::tr("Only this level, or this range."), "N|A-B"},
                        {"mapping", Tr::tr("A file that says what each tile becomes."), "FILE"},
                        {"crop", Tr::tr("The cell that becomes the top left one."), "X,Y"},
                        {"snap", Tr::tr("Turns each colour of a picture into the nearest tile.")},
                        allowLossOption(),
                        forceOption(),
                        jsonOption()},
            .run = runConvert};
}

} // namespace tw
