#include "app/arguments.h"
#include "app/converting.h"
#include "io/files/bankfiles.h"
#include "model/base/limits.h"
#include "model/base/tr.h"
#include "model/games/catalogue.h"

#include <QRegularExpression>

namespace tw {
namespace {

Result<Point> parseCrop(const QString &text)
{
    static const QRegularExpression form(R"(\A\s*(-?[0-9]{1,4})\s*,\s*(-?[0-9]{1,4})\s*\z)");
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch())
        return Error{.cause = Tr::tr("A crop looks like 10,4, not \"%1\".").arg(text)};
    return Point{match.captured(1).toInt(), match.captured(2).toInt()};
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
    // A game may bring formats of its own, and where it is in play the name may mean one of those.
    const auto isBrought = [](const Result<const Format *> &format) {
        return format && std::ranges::count(allFormats(), *format) == 0;
    };
    Result<const Format *> format = formatFor(*named);
    if (const Game *own = ofMapping ? ofMapping : ofSource; own && !*named && !isBrought(format)) {
        if (const Result<const Format *> its = formatFor(own); !its || isBrought(its))
            format = its;
    }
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

Status readFit(const QCommandLineParser &parser, const Game &game, ConversionOptions &options)
{
    options.fits = parser.isSet("fit");
    if (options.fits && options.crop)
        return Error{.cause = Tr::tr("Give either --fit or --crop.")};
    if (!parser.isSet("size"))
        return Done{};
    if (!options.fits)
        return Error{.cause = Tr::tr("%1 goes with %2.").arg("--size", "--fit")};
    const Result<Size> size = parseSize(parser.value("size"), game);
    if (size)
        options.size = *size;
    return size.status();
}

Status readSampling(const QCommandLineParser &parser, ConversionOptions &options)
{
    options.hasDarkWalls = parser.isSet("dark-walls");
    options.snaps = parser.isSet("snap") || options.hasDarkWalls;
    if (parser.isSet("offset") && !parser.isSet("cell"))
        return Error{.cause = Tr::tr("%1 goes with %2.").arg("--offset", "--cell")};
    if (parser.isSet("offset")) {
        const Result<Point> offset = parseCell(parser.value("offset"), "--offset");
        if (!offset)
            return offset.error();
        options.offset = *offset;
    }
    if (parser.value("cell") == "auto") {
        options.cell.reset();
    } else if (parser.isSet("cell")) {
        const Result<qint64> cell =
            parseNumber(parser.value("cell"), "--cell", 1, limits::pixelsPerSide);
        if (!cell)
            return cell.error();
        options.cell = static_cast<int>(*cell);
    }
    return Done{};
}

} // namespace

QList<QCommandLineOption> conversionOptionList()
{
    return {gameOption(Tr::tr("Turns the levels into this game's.")),
            {"fit", Tr::tr("Scales each level to the game's size, keeping its shape.")},
            {"size", Tr::tr("The size to fit to, where the game has any."), "WxH"},
            {"crop", Tr::tr("The cell that becomes the top left one."), "X,Y"},
            {"cell", Tr::tr("Takes a cell of a picture every so many pixels."), "PIXELS|auto"},
            {"offset", Tr::tr("The pixel at the corner of any one cell."), "X,Y"},
            {"snap", Tr::tr("Turns each colour of a picture into the nearest tile.")},
            {"dark-walls", Tr::tr("The same, but dark colours become wall and light ones floor.")},
            {"guess", Tr::tr("Guesses what the layers, tiles and objects of a map stand for.")},
            {"layers", Tr::tr("Only these layers of a map count."), "NAME,..."},
            {"mapping", Tr::tr("A file that says what each tile becomes."), "FILE"}};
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
    const Game &sized = *game ? **game : ofSource ? *ofSource : catalogue().usualGame();
    const Status fit = readFit(parser, sized, options);
    const Status sampling = fit ? readSampling(parser, options) : fit;
    if (!sampling)
        return sampling.error();
    return options;
}

} // namespace tw
