#include "io/disk/placenotes.h"

#include "io/disk/disksource.h"
#include "io/formats.h"
#include "io/notes/fingerprint.h"
#include "io/zip/forplayers.h"

namespace tw {
namespace {

/// Empty if the level cannot be read.
QString hashOfCells(const LevelRef &ref)
{
    const Result<Level> level = ref.load();
    return level ? CellHashes::of(*level).whole : QString();
}

} // namespace

Bank withNotesOfPlace(Bank bank, const Format &format, const QString &path)
{
    if (hasPrivateNotes(bank) || !sys::exists(path))
        return bank;
    const Result<Opened> present = readBank(DiskSource(), locationFor(format, path).path());
    const auto hasNotes = [](const auto &entry) { return !entry.second.notes().isEmpty(); };
    if (!present || std::ranges::none_of(present->loaded.bank.levels, hasNotes))
        return bank;
    std::map<QString, std::set<Slot>> slotsByCells;
    for (const auto &[slot, level] : present->loaded.bank.levels)
        slotsByCells[hashOfCells(level)].insert(slot);
    slotsByCells.erase(QString());
    for (auto &[slot, level] : bank.levels) {
        const std::set<Slot> &alike = slotsByCells[hashOfCells(level)];
        // Of several levels with these cells, only the one in the same slot is surely this one.
        const auto same = alike.size() == 1 ? alike.begin() : alike.find(slot);
        if (same == alike.end())
            continue;
        Notes notes = present->loaded.bank.find(*same)->notes();
        if (!level.notes().name.isEmpty())
            notes.name = level.notes().name;
        level = level.withNotes(notes);
    }
    return bank;
}

} // namespace tw
