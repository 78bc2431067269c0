// Times the learning of terrain brushes. Its levels go in the folder named by its argument.

#include "editor/document/bankterrains.h"
#include "io/disk/writer.h"
#include "io/files/bankfiles.h"
#include "tests/benchmarks/timing.h"
#include "tests/support/lakes.h"

#include <QCoreApplication>

#include <cstdio>

int main(int argc, char **argv)
{
    using namespace tw;
    const QCoreApplication application(argc, argv);
    const auto timeLearning = [](int levels, const QByteArray &terrains, Proposing proposing) {
        const QString folder =
            QString("%1/lakes%2").arg(QCoreApplication::arguments().value(1, ".")).arg(levels);
        for (const auto &[name, bytes] : test::lakes::files(terrains, levels, {100, 50}, 5))
            std::ignore = writeFile(folder + u'/' + name, bytes);
        const auto open = [&] { return openBank(folder)->loaded.bank; };
        const auto [reading, learning] = medians(
            [&] {
                for (const Bank bank = open(); const auto &entry : bank.levels)
                    std::ignore = entry.second.load();
            },
            [&] {
                const Bank bank = open();
                learnTerrains(bank, bank.levels.begin()->second.game(), GridIndex::Main, proposing);
            });
        std::printf("%-8s a terrain from %4d levels %7.0f ms, reading them alone %.0f ms\n",
                    proposing == Proposing::Yes ? "propose" : "learn", levels, learning, reading);
    };
    for (const int levels : {100, 1000}) {
        timeLearning(levels, {}, Proposing::Yes);
        timeLearning(levels, test::lakes::water, Proposing::No);
    }
}
