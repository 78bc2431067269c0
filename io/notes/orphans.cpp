#include "io/notes/orphans.h"

#include "model/base/advice.h"
#include "model/base/tr.h"

namespace tw {

std::vector<OrphanedNotes> orphansOf(const Bank &bank)
{
    return bank.looseNotes ? bank.looseNotes->orphans : std::vector<OrphanedNotes>();
}

QString placeOf(const OrphanedNotes &orphan)
{
    return orphan.number > 1 ? orphan.file + u':' + QString::number(orphan.number) : orphan.file;
}

QString labelOf(const OrphanedNotes &orphan)
{
    return orphan.notes.name.isEmpty() ? placeOf(orphan)
                                       : Tr::tr("%1 (%2)").arg(placeOf(orphan), orphan.notes.name);
}

Problems orphanProblems(const Bank &bank)
{
    const std::vector<OrphanedNotes> orphans = orphansOf(bank);
    const std::map<LevelId, Slot> places = orphans.empty() ? Bank().slotsById() : bank.slotsById();
    static const auto all = sweepOf(BankEdit(
        [](Bank &edited) { forgetOrphans(edited, [](const OrphanedNotes &) { return true; }); }));
    Problems problems;
    for (const OrphanedNotes &orphan : orphans) {
        const bool hasWin = !orphan.notes.wins.empty();
        QStringList sentences{
            (hasWin ? Tr::tr("The notes and the recorded win of %1 are orphaned: their level is "
                             "gone, or has been moved and changed.")
                    : Tr::tr("The notes of %1 are orphaned: their level is gone, or has been moved "
                             "and changed."))
                .arg(labelOf(orphan))};
        if (orphan.lookalike && places.contains(*orphan.lookalike))
            sentences.append(
                Tr::tr("%1 looks like it.").arg(slotName(places.at(*orphan.lookalike))));
        sentences.append(advice(Tr::tr("To give them to a level, right-click its slot, and choose "
                                       "More > Adopt Orphaned Notes."),
                                Tr::tr("To give them to a level, use note --adopt.")));
        problems.push_back({.code = hasWin ? orphanedWinCode : orphanedNotesCode,
                            .severity = Severity::Warning,
                            .message = sentences.join(u' '),
                            .file = orphan.file,
                            .fix = Fix{Tr::tr("Forget them"), BankEdit([orphan](Bank &edited) {
                                           forgetOrphans(edited,
                                                         std::bind_front(std::equal_to(), orphan));
                                       }),
                                       Tr::tr("the notes of %1").arg(labelOf(orphan)), all}});
    }
    return problems;
}

Status adoptOrphan(Bank &bank, const OrphanedNotes &orphan, Slot slot)
{
    const LevelRef &level = *bank.find(slot);
    if (!level.notes().isEmpty())
        return Error{
            .cause = Tr::tr("%1 has notes of its own, which would be lost.").arg(slotName(slot))};
    bank.put(slot, level.withNotes(orphan.notes));
    forgetOrphans(bank, std::bind_front(std::equal_to(), orphan));
    return Done{};
}

void forgetOrphans(Bank &bank, const std::function<bool(const OrphanedNotes &)> &isMeant)
{
    LooseNotes rest = *bank.looseNotes;
    std::erase_if(rest.orphans, isMeant);
    bank.looseNotes = std::make_shared<const LooseNotes>(std::move(rest));
}

} // namespace tw
