#include "model/bot/bots.h"

#include "model/base/crew.h"
#include "model/base/tr.h"
#include "model/bot/generalcoach.h"
#include "model/bot/hands.h"
#include "model/bot/pilot.h"

#include <mutex>

namespace tw {

namespace {

struct EndedRun
{
    BotRun run;
    Outcome outcome = Outcome::Playing; ///< Still, if the bot gave up.
    Point place;
    QString cause;
    std::optional<Error> fault;
};

/// What the runs on one level share.
class Bench
{
public:
    Bench(const Level &level, const BotOptions &options)
        : m_level(level), m_options(options), m_temperament(temperamentOf(options.skill)),
          m_coach(level.game->coach(level))
    {
        if (m_coach)
            return;
        // Memory is what bounds the search, since a limit of time would make the report depend on
        // the machine.
        m_solution = level.game->solve(level, {.timeLimit = Seconds{120},
                                               .memoryLimit = 48 * limits::megabyte,
                                               .stop = options.stop,
                                               .takesAnyWin = true});
        if (const std::optional<Route> route = routeOf(level, m_solution))
            m_route = {m_solution.moves, route->points};
        else
            m_coach = makeGeneralCoach(level);
    }

    Result<EndedRun> play(int index) const
    {
        Dice dice(m_options.seed);
        dice.skip(std::uint64_t{static_cast<std::uint32_t>(index)} << 32U);
        EndedRun ended{{.seed = dice.seed()}};
        const Result<std::unique_ptr<Play>> started =
            m_level.game->startPlay(m_level, {.seed = ended.run.seed});
        if (!started)
            return started.error();
        Play &play = **started;
        const std::unique_ptr<Pilot> pilot =
            m_coach ? makePlanningPilot(*m_level.game, *m_coach, m_temperament, dice.seed())
                    : makeRoutePilot(*m_level.game, m_route, m_temperament);
        Hands hands(*m_level.game, m_temperament, m_coach && m_coach->manner().holdsKeys,
                    dice.seed());
        const Glance glance = [&] { return play.imagined(dice.seed()); };
        const std::size_t mostMoves = 200'000 + 4 * m_route.moves.size();
        while (play.outcome() == Outcome::Playing && ended.run.moves.size() < mostMoves
               && !m_options.stop.stop_requested()) {
            const std::optional<Input> meant = pilot->intend(glance);
            if (!meant)
                break;
            ended.run.moves.push_back(hands.press(*meant, play));
            play.step(ended.run.moves.back());
            if (ended.run.moves.back() != meant)
                pilot->noticeSlip();
        }
        ended.run.time = hands.clock();
        ended.outcome = play.outcome();
        ended.place = play.endPlace();
        ended.fault = play.fault();
        if (ended.outcome == Outcome::Playing)
            ended.cause = m_coach ? Tr::tr("The bot got nowhere and gave up.")
                                  : Tr::tr("The bot found no way on after a slip.");
        else if (ended.outcome != Outcome::Won)
            ended.cause = play.causeOfLoss();
        return ended;
    }

    /// The solver's way to an error in the script is shorter than a bot's, so it comes first.
    void addSolversFault(BotReport &report) const
    {
        if (m_solution.fault)
            std::tie(report.fault, report.runToFault) =
                std::pair(m_solution.fault, BotRun{.moves = m_solution.movesToFault});
    }

private:
    const Level &m_level;
    const BotOptions &m_options;
    const Temperament m_temperament;
    std::unique_ptr<Coach> m_coach; ///< Null if the bots follow the route.
    LearntRoute m_route;
    Solution m_solution;
};

/// Counts runs by the cell at which they ended, and keeps the first of each as an example.
class Spots
{
public:
    void add(int index, EndedRun ended)
    {
        auto &[first, spot] = m_spots[ended.place];
        if (spot.count++ == 0 || index < first)
            std::tie(first, spot.at, spot.example) =
                std::tuple(index, ended.place, std::move(ended.run));
    }

    std::vector<DeathSpot> takeWorstFirst()
    {
        std::vector<DeathSpot> all;
        all.reserve(m_spots.size());
        for (auto &entry : m_spots)
            all.push_back(std::move(entry.second.second));
        std::ranges::stable_sort(all, std::greater(), &DeathSpot::count);
        return all;
    }

private:
    std::map<Point, std::pair<int, DeathSpot>> m_spots; ///< With the index of the example.
};

/// Adds up runs that end in any order, to the same report. It keeps the moves of few of them.
class Tabulation
{
public:
    void add(int index, EndedRun ended)
    {
        ++m_report.runs;
        m_report.playedTime += std::chrono::round<std::chrono::milliseconds>(ended.run.time);
        if (ended.outcome == Outcome::Won) {
            const std::pair rank(ended.run.time, index);
            m_times.push_back(ended.run.time);
            if (!m_report.best || rank < m_bestRank)
                std::tie(m_report.best, m_bestRank) = std::pair(std::move(ended.run), rank);
            return;
        }
        ++m_causes[ended.cause];
        if (ended.fault && index < m_faultIndex)
            std::tie(m_report.fault, m_report.runToFault, m_faultIndex) =
                std::tuple(ended.fault, ended.run, index);
        if (ended.outcome == Outcome::Playing) {
            ++m_report.givenUp;
        } else if (ended.outcome == Outcome::Crashed) {
            ++m_report.crashes;
            m_crashes.add(index, std::move(ended));
        } else {
            m_deaths.add(index, std::move(ended));
        }
    }

    BotReport report()
    {
        m_report.wins = static_cast<int>(m_times.size());
        std::ranges::sort(m_times);
        if (!m_times.empty())
            m_report.usualTime = m_times[m_times.size() / 2];
        m_report.causes.assign(m_causes.begin(), m_causes.end());
        std::ranges::stable_sort(m_report.causes, std::greater(), &std::pair<QString, int>::second);
        m_report.deaths = m_deaths.takeWorstFirst();
        m_report.crashSpots = m_crashes.takeWorstFirst();
        return std::move(m_report);
    }

private:
    BotReport m_report;
    std::vector<Seconds> m_times;
    std::map<QString, int> m_causes;
    Spots m_deaths;
    Spots m_crashes;
    std::pair<Seconds, int> m_bestRank;
    int m_faultIndex = std::numeric_limits<int>::max();
};

} // namespace

QString skillName(Skill skill)
{
    const std::array names{Tr::tr("Novice"), Tr::tr("Average player"), Tr::tr("Expert")};
    return names[static_cast<std::size_t>(skill)];
}

RateInterval BotReport::interval() const
{
    if (runs == 0)
        return {};
    constexpr double z = 1.96;
    const double n = runs;
    const double middle = (rate() + z * z / (2 * n)) / (1 + z * z / n);
    const double half =
        z * std::sqrt(rate() * (1 - rate()) / n + z * z / (4 * n * n)) / (1 + z * z / n);
    return {wins == 0 ? 0 : middle - half, wins == runs ? 1 : middle + half};
}

Result<BotReport> runBots(const Level &level, const BotOptions &options)
{
    if (const auto started = level.game->startPlay(level, {}); !started)
        return started.error();
    const Bench bench(level, options);
    Tabulation table;
    std::optional<Error> failure;
    std::mutex mutex;
    forEachInParallel(options.runs, options.threads, [&](int index) {
        if (options.stop.stop_requested())
            return;
        Result<EndedRun> ended = bench.play(index);
        const std::scoped_lock lock(mutex);
        if (ended)
            table.add(index, std::move(*ended));
        else
            failure = ended.error();
        if (options.runsDone)
            ++*options.runsDone;
    });
    if (failure)
        return *failure;
    BotReport report = table.report();
    bench.addSolversFault(report);
    return report;
}

std::set<Slot> spikesAmong(const std::map<Slot, BotReport> &reports)
{
    // More than chance would give, and enough for a player to feel.
    constexpr double leastDrop = 0.2;
    const auto isMarkedlyEasier = [](const BotReport &other, const BotReport &own) {
        return other.rate() - own.rate() >= leastDrop && other.interval().low > own.interval().high;
    };
    std::set<Slot> spikes;
    const BotReport *before = nullptr;
    for (auto own = reports.begin(); own != reports.end() && std::next(own) != reports.end();
         before = &own++->second) {
        // A campaign is meant to get harder, so it takes an easier level after it to make a spike.
        if (isMarkedlyEasier(std::next(own)->second, own->second)
            && (!before || isMarkedlyEasier(*before, own->second)))
            spikes.insert(own->first);
    }
    return spikes;
}

} // namespace tw
