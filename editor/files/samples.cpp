#include "editor/files/samples.h"

#include "io/disk/disksource.h"
#include "io/formats/registry.h"
#include "io/games/shipped.h"
#include "model/base/tr.h"
#include "model/games/catalogue.h"

#include <QDir>

namespace tw {

std::vector<Sample> samples()
{
    std::vector<const Game *> games = allGames();
    std::ranges::copy(shippedGames(), std::back_inserter(games));
    const QDir folder(":/samples");
    std::vector<Sample> found;
    Sample mixed{"mixed", Tr::tr("A Bank of All Five Games"), {}, Tr::tr("Mixed sample")};
    for (const Game *game : games) {
        const QString &name = game->info().sampleName;
        for (const QString &file : folder.entryList({game->id(), game->id() + ".*"})) {
            found.push_back({game->id(),
                             name.isEmpty() ? Tr::tr("%1 Levels").arg(game->name()) : name,
                             {folder.filePath(file)},
                             Tr::tr("%1 sample").arg(game->name())});
            mixed.paths.append(folder.filePath(file));
        }
    }
    found.push_back(mixed);
    return found;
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
