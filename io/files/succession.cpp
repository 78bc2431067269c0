// The part of an export that levels take over from those that were at its place.

#include "io/disk/disksource.h"
#include "io/files/export.h"
#include "io/files/forplayers.h"
#include "io/formats/registry.h"
#include "io/import/import.h"
#include "model/compare/alignment.h"
#include "model/compare/groundmerge.h"
#include "model/compare/levelmatching.h"
#include "model/game/game.h"

namespace tw {
namespace {

bool hasNoFile(const LevelRef &ref)
{
    if (ref.untouchedFiles())
        return false;
    const Result<Level> level = ref.load();
    return level && !level->origin;
}

Bank readableOf(Bank bank)
{
    std::erase_if(bank.levels, [](const auto &entry) { return !entry.second.load(); });
    return bank;
}

LevelRef withFileOf(const LevelRef &former, const LevelRef &ref, const FormatInfo &place)
{
    const Level level = *ref.load();
    // A number is written over in any case, but a name is only for the level that has it.
    if (place.hasNamedFiles
        && align(Sheet(groundOf(*former.load())), Sheet(groundOf(level))).kinship != Kinship::Same)
        return ref;
    Level heir = inPlaceOf(&former, level, {});
    heir.attachments = level.attachments;
    heir.notes = level.notes;
    return ref.edited(heir).renamed(former.sourceName());
}

/// Markers and wins are only right for the very same cells.
LevelRef withNotesOf(const LevelRef &former, const LevelRef &ref)
{
    Notes notes = former.notes();
    if (notes.isEmpty() || former.load()->grids != ref.load()->grids)
        return ref;
    if (!ref.notes().name.isEmpty())
        notes.name = ref.notes().name;
    return ref.withNotes(notes);
}

} // namespace

Bank asSuccessorsAt(Bank bank, const Format &format, const QString &path)
{
    if (!sys::exists(path))
        return bank;
    const Result<Opened> present = readBank(DiskSource(), locationFor(format, path).path());
    if (!present)
        return bank;
    const FormatInfo &place = present->format->info();
    const Bank &former = present->loaded.bank;
    const auto levelOf = [](const auto &entry) -> const LevelRef & { return entry.second; };
    const bool takesFiles = !present->descriptionPath.isEmpty() && !place.packsLevels
                            && format.info().game && areEditions(*format.info().game, *place.game)
                            && std::ranges::any_of(bank.levels, hasNoFile, levelOf);
    const bool takesNotes =
        !hasPrivateNotes(bank) && std::ranges::any_of(former.levels, [](const auto &entry) {
            return !entry.second.notes().isEmpty();
        });
    if (!takesFiles && !takesNotes)
        return bank;
    auto matches = matchLevels(former, bank, {});
    if (!matches)
        matches = matchLevels(readableOf(former), readableOf(bank), {});
    for (const auto &[slot, match] : matches ? *matches : std::map<Slot, LevelMatch>()) {
        LevelRef level = *bank.find(match.slot);
        if (takesFiles && hasNoFile(level))
            level = withFileOf(*former.find(slot), level, place);
        bank.put(match.slot, takesNotes ? withNotesOf(*former.find(slot), level) : level);
    }
    return bank;
}

} // namespace tw
