#include "app/arguments.h"
#include "app/commands/commands.h"
#include "app/solving.h"
#include "editor/art/pictures.h"
#include "editor/art/schemelook.h"
#include "editor/bank/sheet.h"
#include "editor/bank/thumbnails.h"
#include "editor/document/schemedocument.h"
#include "editor/scheme/schemepreview.h"
#include "io/files/reportfile.h"
#include "model/base/tr.h"

namespace tw {
namespace {

constexpr int usualScale = 16;
constexpr int largestScale = 512;
constexpr std::int64_t mostPixels = std::int64_t{8192} * 8192;

Result<scheme::Chapter> chosenChapter(const QCommandLineParser &parser)
{
    if (const std::optional<scheme::Chapter> chapter = scheme::findChapter(parser.value("chapter")))
        return *chapter;
    return Error{.cause = Tr::tr("\"%1\" is not a chapter.").arg(parser.value("chapter"))};
}

QSizeF shapeOf(const Level &level)
{
    return {static_cast<double>(level.size().width),
            level.size().height * cellAspectOf(*level.schema)};
}

/// `size` is in units of a cell's width.
Result<int> chosenScale(const QCommandLineParser &parser, QSizeF size, int usual = usualScale)
{
    const int fitting = std::clamp(
        static_cast<int>(std::sqrt(mostPixels / (size.width() * size.height()))), 1, largestScale);
    if (!parser.isSet("scale"))
        return std::min(usual, fitting);
    const Result<qint64> scale = parseNumber(parser.value("scale"), "--scale", 1, fitting);
    if (!scale)
        return scale.error();
    return static_cast<int>(*scale);
}

/// A card for each level, without its picture.
std::vector<LevelCard> cardsFor(const Opened &opened, const std::vector<Slot> &chosen)
{
    // The whole bank gets about half a minute, and no level more than the window gives it.
    const Seconds limit{std::clamp(30.0 / static_cast<double>(chosen.size()), 0.05, 4.0)};
    const Bank &bank = opened.loaded.bank;
    Report report = BankDocument(opened).check();
    std::map<Slot, Solved> solved;
    std::vector<Slot> played = chosen;
    std::erase(played, Slot::Menu);
    solveEach(bank, played, {.timeLimit = limit},
              [&](Slot slot, const Level &level, const Solution &solution) {
                  solved[slot] = {solution, routeOf(level, solution)};
              });
    std::map<Slot, ProblemCount> problems = countProblems(report.problems);
    std::vector<LevelCard> cards;
    for (const Slot slot : chosen) {
        const LevelRef &level = *bank.find(slot);
        cards.push_back({.slot = slot,
                         .name = report.nameOf(level),
                         .readiness = level.notes().readiness,
                         .note = level.notes().text,
                         .problems = problems[slot]});
        cards.back().setVerdict(solved[slot]);
    }
    return cards;
}

Result<QByteArray> sheetOf(const QString &path, const Look &look, const QCommandLineParser &parser)
{
    const Result<Opened> opened = openWhole(path);
    const Result<std::vector<Slot>> chosen = chosenSlots(opened, parser);
    if (!chosen)
        return chosen.error();
    if (chosen->empty())
        return Error{.file = path, .cause = Tr::tr("The bank holds no levels.")};
    QSizeF largest(0, 0);
    for (const Slot slot : parser.isSet("scale") ? *chosen : std::vector<Slot>()) {
        const Result<Level> level = opened->loaded.bank.find(slot)->load();
        largest = level ? largest.expandedTo(shapeOf(*level)) : largest;
    }
    const Result<int> scale =
        largest.isEmpty()
            ? 0
            : chosenScale(parser, {largest.width(),
                                   largest.height() * static_cast<double>(chosen->size())});
    if (!scale)
        return scale.error();
    const QSize room = (largest * *scale).toSize().expandedTo(usualCardPicture);
    const std::vector<LevelCard> cards = cardsFor(*opened, *chosen);
    return sheetPng(static_cast<int>(cards.size()), room, [&](int index) {
        LevelCard card = cards[index];
        if (const Result<Level> level = opened->loaded.bank.find(card.slot)->load()) {
            card.picture = levelPicture({*level, look}, room);
            card.wins = winMarkOf(replayWins(*level));
        } else {
            ++card.problems.errors;
        }
        return card;
    });
}

Result<QByteArray> levelPng(const QString &path, scheme::Chapter chapter,
                            const QCommandLineParser &parser)
{
    const Result<Look> look =
        parser.isSet("scheme") ? readLook(parser.value("scheme"), chapter) : Look();
    if (!look)
        return look.error();
    if (parser.isSet("sheet"))
        return sheetOf(path, *look, parser);
    const Result<Level> level = chosenLevel(openWhole(path), parser);
    if (!level)
        return level.error();
    const Scenery *scenery = level->schema->scenery.get();
    const Result<int> scale =
        chosenScale(parser, shapeOf(*level),
                    scenery && scenery->cellSize ? scenery->cellSize->width : usualScale);
    if (!scale)
        return scale.error();
    return renderLevelPng({*level, *look}, *scale);
}

Result<QByteArray> pictureOf(const QString &path, const QCommandLineParser &parser)
{
    const Result<scheme::Chapter> chapter = chosenChapter(parser);
    if (!chapter)
        return chapter.error();
    if (const Result<QStringList> schemes = findSchemesOnDisk(path);
        schemes && !schemes->isEmpty()) {
        const Result<std::unique_ptr<SchemeDocument>> opened =
            SchemeDocument::open(schemes->first());
        if (!opened)
            return opened.error();
        return previewPng((*opened)->scheme(), {*chapter});
    }
    if (parser.isSet("chapter") && !parser.isSet("scheme"))
        return Error{.cause = Tr::tr("--chapter needs --scheme.")};
    return levelPng(path, *chapter, parser);
}

/// With `--force`, a slip could otherwise draw over what is being drawn.
Status requireNoInput(const QString &out, const QString &path, const QCommandLineParser &parser)
{
    if (!sys::exists(out))
        return requireNoLevelFile(out, {});
    QStringList schemes{path};
    if (parser.isSet("scheme"))
        schemes.append(parser.value("scheme"));
    for (const QString &place : std::as_const(schemes)) {
        const Result<QStringList> found = findSchemesOnDisk(place);
        if (!found || found->isEmpty())
            continue;
        const auto scheme = SchemeDocument::open(found->first());
        if (const Status free = scheme ? requireNoFileOf(out, (*scheme)->store()) : Done{}; !free)
            return free;
    }
    const Result<Opened> opened = openBank(path);
    return opened ? requireNoLevelFile(out, *opened) : Done{};
}

ExitCode runRender(const QCommandLineParser &parser, Console &console)
{
    const QStringList paths = parser.positionalArguments();
    if (const Status apart = requireNoInput(paths[1], paths[0], parser); !apart)
        return console.fail(apart.error());
    if (const Status free = requireFree(paths[1], parser); !free)
        return console.fail(free.error());
    const Status written = writeNewFile(paths[1], pictureOf(paths[0], parser), parser);
    return written ? ExitCode::Done : console.fail(written.error());
}

} // namespace

Command renderCommand()
{
    return {
        .name = "render",
        .usage = "PATH OUT.png",
        .summary = Tr::tr("Draws a level as the editor shows it, or a colour scheme's preview."),
        .fewestArguments = 2,
        .mostArguments = 2,
        .options = {levelOption(),
                    {"scale", Tr::tr("The width of a cell in pixels."), "PIXELS"},
                    {"sheet",
                     Tr::tr("Draws all levels, with their names, statuses, problems and times.")},
                    {"scheme", Tr::tr("A colour scheme to draw it in."), "FOLDER"},
                    {"chapter", Tr::tr("The scheme's chapter."), "NAME", "Normal"},
                    forceOption()},
        .run = runRender,
        .optionNeedingFonts = "sheet"};
}

} // namespace tw
