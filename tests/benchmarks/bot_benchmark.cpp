// How fast the bots play, against the time that their runs would take a person.
#include "io/files/bankfiles.h"
#include "model/bot/bots.h"
#include "model/game/game.h"

#include <QCoreApplication>

#include <cstdio>

using namespace tw;

namespace {

Seconds timeOf(const Level &level, int threads)
{
    const auto start = std::chrono::steady_clock::now();
    std::ignore = runBots(level, {.skill = Skill::Novice, .threads = threads});
    return std::chrono::steady_clock::now() - start;
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const Result<Opened> opened = openBank(QCoreApplication::arguments().value(1));
    if (!opened) {
        std::fprintf(stderr, "%s\n", qPrintable(opened.error().text()));
        return 1;
    }
    for (const auto &[slot, ref] : opened->loaded.bank.levels) {
        const Level level = *ref.load();
        const BotReport report = *runBots(level, {.skill = Skill::Novice});
        // They take turns, and the best time counts: nothing makes a run quicker than it can be.
        Seconds one = untilAKey;
        Seconds two = untilAKey;
        for (int i = 0; i < 7; ++i) {
            one = std::min(one, timeOf(level, 1));
            two = std::min(two, timeOf(level, 2));
        }
        std::printf("100 novice runs, level %-3d %6.3f s   %6.0f x real time on one core   two "
                    "cores x %.2f\n",
                    numberOf(slot), one.count(), report.playedTime / one, one / two);
    }
    return 0;
}
