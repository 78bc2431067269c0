#pragma once

#include "model/level/level.h"
#include "model/play/skill.h"

#include <atomic>
#include <map>
#include <set>
#include <stop_token>

/// Bots play a level many times, to tell how hard it is.
namespace tw {

QString skillName(Skill skill);

constexpr int mostBotRuns = 100'000;

struct BotOptions
{
    Skill skill = Skill::Average;
    int runs = 100;
    Seed seed{};
    int threads = 0; ///< Zero for one on each core. The report is the same with any number.
    std::stop_token stop;
    std::atomic<int> *runsDone = nullptr; ///< Counted up as they end, for a progress bar.
};

/// Enough to play a bot's run again.
struct BotRun
{
    Seed seed{};
    Moves moves;
    Seconds time{0};
};

/// A cell at which runs were lost, or crashed.
struct DeathSpot
{
    Point at;
    int count = 0;
    BotRun example;
};

/// From 0 to 1.
struct RateInterval
{
    double low = 0;
    double high = 1;
};

struct BotReport
{
    int runs = 0;
    int wins = 0;
    /// Runs in which the real game, or a script, would have stopped with an error. No deaths.
    int crashes = 0;
    int givenUp = 0;                             ///< Runs that got nowhere. No deaths either.
    std::optional<BotRun> best;                  ///< The quickest win.
    std::optional<Seconds> usualTime;            ///< The median of the wins.
    Seconds playedTime{0};                       ///< Of all runs together.
    std::vector<std::pair<QString, int>> causes; ///< Of not winning, the commonest first.
    std::vector<DeathSpot> deaths;               ///< The worst first.
    std::vector<DeathSpot> crashSpots;           ///< The worst first.
    std::optional<Error> fault;                  ///< An error in the game's script.
    BotRun runToFault;

    double rate() const { return runs == 0 ? 0 : static_cast<double>(wins) / runs; }
    /// Wilson's 95 % interval.
    RateInterval interval() const;
};

/// Fails if the level cannot be played. Once `stop` is requested, the report is worthless.
Result<BotReport> runBots(const Level &level, const BotOptions &options);

/// The levels that are markedly harder than those before and after them.
std::set<Slot> spikesAmong(const std::map<Slot, BotReport> &reports);

} // namespace tw
