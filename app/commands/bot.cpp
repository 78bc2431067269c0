#include "app/arguments.h"
#include "app/commands/commands.h"
#include "app/solving.h"
#include "editor/bench/botwords.h"
#include "editor/bench/dangermap.h"
#include "io/files/reportfile.h"
#include "io/import/import.h"
#include "model/base/tr.h"
#include "model/solve/solving.h"

#include <QJsonArray>

#include <ranges>

namespace tw {

namespace {

Result<BotOptions> botOptionsFrom(const QCommandLineParser &parser)
{
    const auto *skill = std::ranges::find(allSkills, parser.value("skill").toLower(),
                                          [](Skill each) { return QString(wordFor(each)); });
    if (skill == allSkills.end())
        return Error{.cause = Tr::tr("\"%1\" is not a skill. Choose novice, average or expert.")
                                  .arg(parser.value("skill"))};
    const Result<qint64> runs = parseNumber(parser.value("runs"), "--runs", 1, mostBotRuns);
    const Result<qint64> seed = parseNumber(parser.value("seed"), "--seed", 0, UINT32_MAX);
    if (!runs || !seed)
        return runs ? seed.error() : runs.error();
    return BotOptions{*skill, static_cast<int>(*runs), static_cast<Seed>(*seed)};
}

QJsonObject botRunJson(const Game &game, const BotRun &run)
{
    return {{"seed", static_cast<qint64>(run.seed)},
            {"moves", game.movesText(run.moves)},
            {"seconds", roundedForJson(run.time.count())}};
}

QJsonArray spotsJson(const std::vector<DeathSpot> &spots)
{
    QJsonArray json;
    for (const DeathSpot &spot : spots)
        json.append(QJsonObject{{"x", spot.at.x}, {"y", spot.at.y}, {"count", spot.count}});
    return json;
}

QJsonObject botReportJson(Slot slot, const Game &game, const BotReport &report)
{
    QJsonArray causes;
    for (const auto &[cause, count] : report.causes)
        causes.append(QJsonObject{{"cause", cause}, {"count", count}});
    QJsonObject json{{"slot", slotJson(slot)},
                     {"runs", report.runs},
                     {"wins", report.wins},
                     {"crashes", report.crashes},
                     {"givenUp", report.givenUp},
                     {"rate", roundedForJson(report.rate())},
                     {"interval", QJsonArray{roundedForJson(report.interval().low),
                                             roundedForJson(report.interval().high)}},
                     {"deaths", spotsJson(report.deaths)},
                     {"causes", causes}};
    if (!report.crashSpots.empty())
        json["crashSpots"] = spotsJson(report.crashSpots);
    if (report.fault)
        json["error"] =
            faultJson(*report.fault, game, report.runToFault.moves, report.runToFault.seed);
    if (report.best) {
        json["best"] = botRunJson(game, *report.best);
        json["seconds"] = roundedForJson(report.usualTime->count());
    }
    return json;
}

void printBotReport(const QString &heading, const BotReport &report, Console &console)
{
    constexpr std::size_t mostSpots = 3;
    console.print(heading + ": " + botSummary(report));
    for (const auto &[cause, count] : report.causes)
        console.print(QString("  %1  %2").arg(count, 5).arg(cause));
    for (const DeathSpot &spot : report.deaths | std::views::take(mostSpots))
        console.print("  " + spotText(spot));
    for (const DeathSpot &spot : report.crashSpots | std::views::take(mostSpots))
        console.print("  " + crashText(spot));
}

/// By slot. A level that cannot be played is named on standard error, and the rest go on.
Result<std::map<Slot, BotReport>> runOnEach(const Opened &opened, const std::vector<Slot> &chosen,
                                            const BotOptions &options, bool prints,
                                            Console &console)
{
    std::map<Slot, BotReport> reports;
    for (const Slot slot : chosen) {
        const Result<Level> level = understoodLevel(opened, slot);
        const Result<BotReport> report = level ? runBots(*level, options) : level.error();
        if (!report && chosen.size() == 1)
            return report.error().orIn(opened.location.path());
        if (!report) {
            console.note(
                Tr::tr("%1 was left out: %2").arg(opened.headingOf(slot), report.error().text()));
            continue;
        }
        if (report->fault)
            console.note(opened.headingOf(slot) + ": "
                         + withMovesTo(*report->fault, *level->game, report->runToFault.moves,
                                       report->runToFault.seed)
                               .text());
        if (prints)
            printBotReport(opened.headingOf(slot, nameOf(*level)), *report, console);
        reports.emplace(slot, *report);
    }
    if (reports.empty())
        return Error{.file = opened.location.path(),
                     .cause = Tr::tr("None of its levels can be played.")};
    return reports;
}

Status checkMapOption(const Opened &opened, const std::vector<Slot> &chosen,
                      const QCommandLineParser &parser)
{
    if (!parser.isSet("map"))
        return Done{};
    if (chosen.size() > 1)
        return Error{.cause = Tr::tr("--map draws one level. Say which with --level.")};
    if (const Status apart = requireNoLevelFile(parser.value("map"), opened); !apart)
        return apart;
    return requireFree(parser.value("map"), parser);
}

ExitCode runBot(const QCommandLineParser &parser, Console &console)
{
    const Result<BotOptions> options = botOptionsFrom(parser);
    if (!options)
        return console.fail(options.error());
    const Result<Opened> opened = openWhole(parser.positionalArguments().first());
    const Result<std::vector<Slot>> chosen = playedSlots(opened, parser);
    if (!chosen)
        return console.fail(chosen.error());
    if (const Status free = checkMapOption(*opened, *chosen, parser); !free)
        return console.fail(free.error());
    const Result<std::map<Slot, BotReport>> reports =
        runOnEach(*opened, *chosen, *options, !parser.isSet("json"), console);
    if (!reports)
        return console.fail(reports.error());

    const Bank &bank = opened->loaded.bank;
    if (parser.isSet("map")) {
        const auto &[slot, report] = *reports->begin();
        if (const Status written =
                writeNewFile(parser.value("map"),
                             dangerMapPng({*bank.find(slot)->load(), Look()}, report), parser);
            !written)
            return console.fail(written.error());
    }
    const std::set<Slot> spikes = spikesAmong(*reports);
    QJsonArray levels;
    for (const auto &[slot, report] : *reports) {
        QJsonObject json = botReportJson(slot, bank.find(slot)->game(), report);
        if (spikes.contains(slot))
            json["spike"] = true;
        levels.append(json);
        if (spikes.contains(slot) && !parser.isSet("json"))
            console.print(Tr::tr("%1 is a spike: markedly harder than the levels around it.")
                              .arg(opened->headingOf(slot)));
    }
    if (parser.isSet("json"))
        console.print(QJsonObject{{"skill", wordFor(options->skill)},
                                  {"seed", static_cast<qint64>(options->seed)},
                                  {"levels", levels}});
    const auto hasFault = [](const auto &entry) { return entry.second.fault.has_value(); };
    return std::ranges::any_of(*reports, hasFault) ? ExitCode::Failed : ExitCode::Done;
}

} // namespace

Command botCommand()
{
    return {.name = "bot",
            .usage = "PATH",
            .summary =
                Tr::tr("Has bots play each level, and says how often they win and where they die."),
            .options = {levelOption(),
                        {"runs", Tr::tr("How many times each level is played."), "N",
                         QString::number(BotOptions().runs)},
                        {"skill", Tr::tr("novice, average or expert."), "SKILL",
                         wordFor(BotOptions().skill)},
                        {"seed", Tr::tr("The same seed gives the same report."), "S", "0"},
                        {"map", Tr::tr("Draws the level with the places of death."), "OUT.png"},
                        forceOption(),
                        jsonOption()},
            .run = runBot};
}

} // namespace tw
