// The general solver on a collection of levels: how many it solves in time, and how fast it is.
//   rules_benchmark BANK [SECONDS]

#include "io/files/bankfiles.h"
#include "io/lua/sandbox.h"
#include "model/game/game.h"
#include "tests/benchmarks/timing.h"

#include <cstdio>

namespace {

double emptyCallsPerSecond()
{
    constexpr double calls = 2e7;
    lua_State *state = luaL_newstate();
    const double time = tw::milliseconds([state] {
        static_cast<void>(luaL_dostring(state, "local function f() end for i = 1, 2e7 do f() end"));
    });
    lua_close(state);
    return calls / time * 1000;
}

} // namespace

int main(int argc, char **argv)
{
    using namespace tw;
    const Result<Opened> opened = argc > 1 ? openBank(argv[1]) : Error{.cause = "Name a bank."};
    if (!opened)
        qFatal("%s", qPrintable(opened.error().text()));
    const Seconds limit{argc > 2 ? QByteArray(argv[2]).toDouble() : 10};
    int quickly = 0;
    int solved = 0;
    double total = 0;
    Solution all;
    for (const auto &[slot, stored] : opened->loaded.bank.levels) {
        const Level level = *stored.load();
        Solution solution;
        const double time = milliseconds([&] {
            solution = level.game->solve(level, {.timeLimit = limit, .takesAnyWin = true});
        });
        const bool isSolved = solution.verdict == Verdict::Solved;
        solved += isSolved ? 1 : 0;
        quickly += isSolved && time <= 500 ? 1 : 0;
        total += time;
        all.states += solution.states;
        all.peakBytes = std::max(all.peakBytes, solution.peakBytes);
        if (!isSolved || time > 500)
            std::printf("  level %d: %s, %.1f s\n", numberOf(slot), wordFor(solution.verdict),
                        time / 1000);
    }
    const double pace = static_cast<double>(all.states) / total * 1000;
    const double calls = emptyCallsPerSecond();
    std::printf(
        "%d levels: %d solved within 0.5 s, %d within %g s; %.1f s in all, at most %.0f MB\n"
        "%.0f states a second; a bare Lua loop makes %.0f calls a second, %.0f for each state\n",
        opened->loaded.bank.count(), quickly, solved, limit.count(), total / 1000,
        static_cast<double>(all.peakBytes) / limits::megabyte, pace, calls, calls / pace);
}
