#include "io/import/import.h"

#include "io/games/games.h"
#include "model/base/tr.h"
#include "model/game/game.h"

namespace tw {
namespace {

/// Whether a level from a map says nothing that `origin` does not say too.
bool canAdopt(const Level &level, const Origin &origin, const FormatInfo &source)
{
    const auto isThere = [&](const QString &note) { return origin.otherText.contains(note); };
    return !origin.hasUnreadText
           && (!level.origin
               || (gameFilesOf(*level.game).takesOtherText && !source.game
                   && std::ranges::all_of(level.origin->otherText, isThere)));
}

} // namespace

Result<Level> understoodLevel(const Opened &opened, Slot slot)
{
    const Bank &bank = opened.loaded.bank;
    Result<Level> level = bank.find(slot)->load();
    std::optional<Error> fault =
        level && level->origin ? level->origin->unreadableLine() : std::nullopt;
    if (!fault)
        return level;
    fault->file = joinPath(opened.location.folder,
                           opened.format->pathOf(bank, slot, fault->file, opened.location));
    if (!opened.format->info().isFolder() && bank.levels.size() > 1)
        fault->cause = Tr::tr("%1: %2").arg(slotName(slot), fault->cause);
    return *fault;
}

Level inPlaceOf(const LevelRef *present, Level incoming, const FormatInfo &source)
{
    // The level is ours now, whatever becomes of the files that it came from.
    for (const auto &file : incoming.attachments)
        std::ignore = file.second.keepInMemory();
    const bool wasConverted = source.game && source.game != incoming.game;
    // A level that comes back from another program is still the one that the slot's notes are
    // about.
    if (present && incoming.notes.isEmpty() && (wasConverted || !source.holdsAttachments))
        incoming.notes = present->notes();
    const Result<Level> former =
        present && (wasConverted || !source.holdsAttachments) ? present->load() : Error();
    if (!former)
        return incoming;
    incoming.attachments.insert(former->attachments.begin(), former->attachments.end());
    if (areEditions(*former->game, *incoming.game) && former->origin
        && canAdopt(incoming, *former->origin, source))
        incoming.origin =
            std::make_shared<const Origin>(Origin{.files = former->origin->files,
                                                  .otherText = former->origin->otherText,
                                                  .title = former->origin->title,
                                                  .own = former->origin->own});
    return incoming;
}

QStringList attachmentsReplaced(const LevelRef *present, const Level &incoming)
{
    QStringList names;
    if (const Result<Level> former = present ? present->load() : Error()) {
        for (const auto &file : former->attachments) {
            if (!incoming.attachments.contains(file.first))
                names.append(file.first);
        }
    }
    return names;
}

} // namespace tw
