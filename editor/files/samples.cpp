#include "editor/files/samples.h"

#include "io/disk/disksource.h"
#include "io/formats/registry.h"
#include "model/base/tr.h"

namespace tw {

std::vector<Sample> samples()
{
    const QStringList sets{":/samples/snakepp", ":/samples/jcrawl", ":/samples/defektris.dlv",
                           ":/samples/adders.dlv", ":/samples/sokoban.xsb"};
    return {
        {"snakepp", Tr::tr("Snake++ Campaign"), {sets[0]}},
        {"jcrawl", Tr::tr("JCrawl Rooms"), {sets[1]}},
        {"defektris", Tr::tr("Defektris Levels"), {sets[2]}},
        {"adders", Tr::tr("Snakes & Adders Levels"), {sets[3]}},
        {"sokoban", Tr::tr("Sokoban Levels"), {sets[4]}},
        {"mixed", Tr::tr("A Bank of All Five Games"), sets},
    };
}

Result<Bank> readSample(const Sample &sample)
{
    const auto share = static_cast<std::size_t>(slotsPerPage / sample.paths.size());
    Bank mixed;
    for (const QString &path : sample.paths) {
        const Result<Opened> opened = readBank(DiskSource(), path);
        if (!opened)
            return opened.error();
        const Bank &bank = opened->loaded.bank;
        if (sample.paths.size() == 1)
            return bank;
        const std::vector<Slot> filled = bank.filledSlots();
        for (const Slot slot : std::span(filled).first(std::min(share, filled.size())))
            mixed.put(mixed.firstEmptySlot(), *bank.find(slot));
    }
    return mixed;
}

} // namespace tw
