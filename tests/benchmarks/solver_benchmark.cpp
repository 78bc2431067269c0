// Prints what the solver takes for each level of the banks given as arguments.

#include "io/files/bankfiles.h"
#include "model/game/game.h"

#include <QCoreApplication>

#include <cstdio>
#include <ctime>

namespace {

using namespace tw;

/// Processor time, which other programs disturb less than the clock: the best of a few runs.
void measure(const QString &name, const Level &level)
{
    constexpr int mostRuns = 5;
    constexpr double enoughMilliseconds = 1000;
    Solution solution;
    double best = std::numeric_limits<double>::max();
    double total = 0;
    for (int run = 0; run < mostRuns && total < enoughMilliseconds; ++run) {
        const std::clock_t start = std::clock();
        solution = level.game->solve(level, {});
        const double taken = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
        best = std::min(best, taken);
        total += taken;
    }
    std::printf("%-10s %7zu %9.1f %9lld %7.1f  %s\n", wordFor(solution.verdict),
                solution.moves.size(), best, static_cast<long long>(solution.states),
                static_cast<double>(solution.peakBytes) / limits::megabyte, qUtf8Printable(name));
}

int fail(const Error &error)
{
    std::fprintf(stderr, "%s\n", qUtf8Printable(error.text()));
    return 2;
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList paths = QCoreApplication::arguments().mid(1);
    if (paths.isEmpty())
        return fail({.cause = "Usage: solver_benchmark PATH..."});
    std::printf("%-10s %7s %9s %9s %7s  %s\n", "result", "moves", "CPU ms", "states", "MB",
                "level");
    for (const QString &path : paths) {
        const Result<Opened> opened = openBank(path);
        if (!opened)
            return fail(opened.error());
        for (const auto &[slot, reference] : opened->loaded.bank.levels) {
            if (!reference.get())
                return fail(reference.get().error());
            if (purposeOf(slot) == Purpose::Played)
                measure(path + u' ' + slotText(slot), *reference.get());
        }
    }
    return 0;
}
