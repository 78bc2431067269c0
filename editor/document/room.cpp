#include "editor/document/room.h"

#include "io/formats/registry.h"
#include "model/game/game.h"

namespace tw {

const Game *soleGameOf(const Bank &bank)
{
    const Game *last = gameOf(bank);
    const auto isAlike = [last](const auto &entry) {
        return &entry.second.game() == last || areEditions(entry.second.game(), *last);
    };
    return std::ranges::all_of(bank.levels, isAlike) ? last : nullptr;
}

int mostSlotsFor(const Game *game)
{
    int most = 1;
    for (const Format *format : formatsFor(game)) {
        const FormatInfo &info = format->info();
        if (!info.isArchive && !info.isReadOnly
            && (!info.game || (game && areEditions(*info.game, *game))))
            most = std::max(most, info.capacity);
    }
    return most;
}

bool canBeSaved(const Bank &bank)
{
    // An archive takes only what its game's own folder takes.
    return std::ranges::any_of(formatsFor(gameOf(bank)), [&](const Format *format) {
        return !format->info().isArchive && format->accepts(bank);
    });
}

} // namespace tw
