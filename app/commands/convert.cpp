#include "app/commands/convert.h"

#include "app/arguments.h"
#include "app/commands/check.h"
#include "editor/art/pictures.h"
#include "io/disk/disksource.h"
#include "io/text/textfile.h"
#include "model/convert/conversion.h"
#include "model/limits.h"
#include "model/tr.h"

#include <QJsonArray>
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
            picked.put(picked.firstEmptySlot(), level);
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
Result<const Game *> wantedGame(const QCommandLineParser &parser, const Game *ofMapping)
{
    const Result<const Format *> format =
        chooseFormat({}, parser.positionalArguments()[1], parser.value("to"));
    if (!format && parser.isSet("to"))
        return format.error();
    const Game *wanted = format ? (*format)->info().game : nullptr;
    if (parser.isSet("game")) {
        const Result<const Game *> game = parseGame(parser.value("game"));
        if (!game)
            return game;
        if (wanted && wanted != *game) {
            return Error{.cause = Tr::tr("%1 cannot hold %2 levels. End the name in .dlv.")
                                      .arg((*format)->info().name, (*game)->name())};
        }
        wanted = *game;
    }
    if (wanted && ofMapping && wanted != ofMapping) {
        return Error{.file = parser.value("mapping"),
                     .cause = Tr::tr("The mapping leads to %1, not to %2.")
                                  .arg(ofMapping->name(), wanted->name())};
    }
    return wanted ? wanted : ofMapping;
}

Result<ConversionOptions> conversionOptions(const QCommandLineParser &parser)
{
    ConversionOptions options;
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
    const Result<const Game *> game = wantedGame(parser, options.mapping.to);
    if (!game)
        return game.error();
    options.mapping.to = *game;
    return options;
}

Error unusedMapping(const Mapping &mapping)
{
    return {.cause = Tr::tr("The mapping is for \"%1\", and there is nothing of that kind to "
                            "convert.")
                         .arg(mapping.from)};
}

Result<BankConversion> convertSource(const Source &source, const Game &openedAs,
                                     ConversionOptions options)
{
    Mapping &mapping = options.mapping;
    if (!mapping.from.isEmpty() && mapping.from != source.id)
        return unusedMapping(mapping);
    mapping.to = mapping.to ? mapping.to : &openedAs;
    // Unless another game or a mapping is asked for, it holds just what the source shows.
    options.completes = mapping.to != &openedAs || !mapping.from.isEmpty();
    return bankOf(convert(source, options));
}

Result<BankConversion> convertPicture(const Bank &bank, const ConversionOptions &options)
{
    const LevelRef *only = bank.levels.size() == 1 ? &bank.levels.begin()->second : nullptr;
    if (!only || only->game().grid().coding != CellCoding::Pixel)
        return Error{.cause = Tr::tr("Colours are snapped in one picture at a time.")};
    if (!only->get())
        return only->get().error();
    Source source = sourceOfPicture(only->get()->grid());
    source.level = *only->get();
    return convertSource(source, only->game(), options);
}

Result<BankConversion> convertLevels(const Bank &bank, const ConversionOptions &options)
{
    const Mapping &mapping = options.mapping;
    QStringList converted;
    for (const auto &entry : bank.levels) {
        if (mapping.to && &entry.second.game() != mapping.to)
            converted.append(entry.second.game().id());
    }
    if (!mapping.from.isEmpty() && !converted.contains(mapping.from))
        return unusedMapping(mapping);
    if (options.crop && converted.isEmpty())
        return Error{.cause = Tr::tr("A crop is for turning levels into another game's.")};
    return mapping.to ? convert(bank, options) : BankConversion{bank};
}

Result<BankConversion> convertLoaded(const Loaded &loaded, const ConversionOptions &options,
                                     const QCommandLineParser &parser)
{
    const Result<Bank> bank =
        parser.isSet("level") ? pickLevels(loaded.bank, parser.value("level")) : loaded.bank;
    if (!bank)
        return bank.error();
    if (loaded.foreign)
        return convertSource(*loaded.foreign, bank->levels.begin()->second.game(), options);
    const bool isPicture = parser.isSet("snap") || options.mapping.from == Source::pictureId;
    Result<BankConversion> result =
        isPicture ? convertPicture(*bank, options) : convertLevels(*bank, options);
    if (result)
        result->losses.insert(result->losses.begin(), loaded.losses.begin(), loaded.losses.end());
    return result;
}

QJsonObject lossJson(const Loss &loss)
{
    constexpr std::array kinds{"dropped", "changed", "added"};
    QJsonObject json{{"kind", kinds[static_cast<std::size_t>(loss.kind)]},
                     {"what", loss.what},
                     {"count", qint64{loss.count}}};
    if (loss.slot)
        json["level"] = slotJson(*loss.slot);
    QJsonArray places;
    for (const Point place : loss.places)
        places.append(QJsonObject{{"x", place.x}, {"y", place.y}});
    if (!places.isEmpty())
        json["places"] = places;
    return json;
}

void printLosses(const Losses &losses, bool isWritten, const QCommandLineParser &parser,
                 Console &console)
{
    if (parser.isSet("json")) {
        QJsonArray list;
        for (const Loss &loss : losses)
            list.append(lossJson(loss));
        console.print(QJsonObject{{"written", isWritten}, {"losses", list}});
    } else {
        for (const Loss &loss : losses)
            console.print(lossText(loss));
    }
    if (!isWritten)
        console.note(Tr::tr("Nothing was written. Add --allow-loss to accept these losses."));
}

/// Where a file says something unusable, what stands in for it is what gets written.
void noteStandIns(const Bank &bank, Console &console)
{
    for (const auto &[slot, level] : bank.levels) {
        if (!level.isDecoded() || !level.get() || !level.get()->origin)
            continue;
        for (const Problem &problem : level.get()->origin->problems) {
            if (problem.severity == Severity::Error && problem.code != "game-misreads")
                console.note(slotName(slot) + ": " + problemLine(problem));
        }
    }
}

ExitCode runConvert(const QCommandLineParser &parser, Console &console)
{
    const QStringList paths = parser.positionalArguments();
    const Result<ConversionOptions> options = conversionOptions(parser);
    if (!options)
        return console.fail(options.error());
    const Result<Opened> opened = openWhole(paths[0]);
    if (!opened)
        return console.fail(opened.error());
    Result<BankConversion> result = convertLoaded(opened->loaded, *options, parser);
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

    noteStandIns(opened->loaded.bank, console);
    Losses &losses = result->losses;
    losses.insert(losses.end(), target->written.losses.begin(), target->written.losses.end());
    const bool isAllowed = !losesAnything(losses) || parser.isSet("allow-loss");
    if (isAllowed) {
        if (const Status written = commitExport(*target, parser); !written)
            return console.fail(written.error());
    }
    printLosses(losses, isAllowed, parser, console);
    return isAllowed ? ExitCode::Done : ExitCode::No;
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
                        {"allow-loss", Tr::tr("Writes even if something is lost.")},
                        forceOption(),
                        jsonOption()},
            .run = runConvert};
}

} // namespace tw
