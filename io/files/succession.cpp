#include "io/files/succession.h"

#include "io/disk/disksource.h"
#include "io/files/forplayers.h"
#include "io/formats/registry.h"
#include "io/import/import.h"
#include "io/notes/fingerprint.h"
#include "model/compare/alignment.h"
#include "model/compare/groundmerge.h"
#include "model/compare/levelmatching.h"
#include "model/game/editions.h"

namespace tw {
namespace {

/// Empty if the level cannot be read.
QString hashOfCells(const LevelRef &ref)
{
    const Result<Level> level = ref.load();
    return level ? CellHashes::of(*level).whole : QString();
}

void inheritNotes(Bank &bank, const Bank &present)
{
    const auto hasNotes = [](const auto &entry) { return !entry.second.notes().isEmpty(); };
    if (hasPrivateNotes(bank) || std::ranges::none_of(present.levels, hasNotes))
        return;
    std::map<QString, std::set<Slot>> slotsByCells;
    for (const auto &[slot, level] : present.levels)
        slotsByCells[hashOfCells(level)].insert(slot);
    slotsByCells.erase(QString());
    for (auto &[slot, level] : bank.levels) {
        const std::set<Slot> &alike = slotsByCells[hashOfCells(level)];
        // Of several levels with these cells, only the one in the same slot is surely this one.
        const auto same = alike.size() == 1 ? alike.begin() : alike.find(slot);
        if (same == alike.end())
            continue;
        Notes notes = present.find(*same)->notes();
        if (!level.notes().name.isEmpty())
            notes.name = level.notes().name;
        level = level.withNotes(notes);
    }
}

bool hasNoFile(const LevelRef &ref)
{
    if (ref.untouchedFiles())
        return false;
    const Result<Level> level = ref.load();
    return level && !level->origin;
}

void inheritFiles(Bank &bank, const Bank &present, const FormatInfo &place)
{
    Bank homeless = bank;
    std::erase_if(homeless.levels, [](const auto &entry) { return !hasNoFile(entry.second); });
    if (homeless.levels.empty())
        return;
    const Result<std::map<Slot, LevelMatch>> matches = matchLevels(present, homeless, {});
    for (const auto &[slot, match] : matches ? *matches : std::map<Slot, LevelMatch>()) {
        const LevelRef &former = *present.find(slot);
        const LevelRef &ref = *bank.find(match.slot);
        const Level level = *ref.load();
        // A number is written over in any case, but a name is only for the level that has it.
        if (place.hasNamedFiles
            && align(Sheet(groundOf(*former.load())), Sheet(groundOf(level))).kinship
                   != Kinship::Same)
            continue;
        Level heir = inPlaceOf(&former, level, {});
        heir.attachments = level.attachments;
        heir.notes = level.notes;
        bank.put(match.slot, ref.edited(heir).renamed(former.sourceName()));
    }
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
    if (!present->descriptionPath.isEmpty() && !place.packsLevels && format.info().game
        && areEditions(*format.info().game, *place.game))
        inheritFiles(bank, present->loaded.bank, place);
    inheritNotes(bank, present->loaded.bank);
    return bank;
}

} // namespace tw
