// How a bank is checked, and its quick fixes: one at a time, or all in one step.
#include "editor/document/bankcheck.h"
#include "editor/document/bankdocument.h"
#include "model/base/assume.h"
#include "model/base/tr.h"
#include "model/check/accepting.h"

namespace tw {
namespace {

void repairLevel(BankCheck &check, Slot slot, FixChooser &chooser, const std::stop_token &stop)
{
    while (!stop.stop_requested()) {
        const LevelRef present = *check.bank.find(slot);
        const Result<LevelFindings> found = check.levelFindings(slot);
        const std::vector<Fix::Edit> edits = chooser.next(found ? found->problems : Problems());
        if (edits.empty())
            return;
        const Level before = *present.load();
        Level level = before;
        for (const Fix::Edit &edit : edits)
            applyLevelFix(std::get<LevelEdit>(edit), level);
        if (level == before && level.origin == before.origin)
            chooser.giveUp();
        else
            check.bank.put(slot, present.edited(withFreshOrigin(std::move(level))));
    }
}

void repairBank(BankCheck &check, FixChooser &chooser, const std::stop_token &stop)
{
    for (const Slot slot : check.bank.filledSlots())
        repairLevel(check, slot, chooser, stop);
    while (!stop.stop_requested()) {
        Problems problems = check.readProblems;
        std::ranges::move(check.bankProblems(), std::back_inserter(problems));
        markAccepted(check.bank, problems);
        const std::vector<Fix::Edit> edits = chooser.next(problems);
        if (edits.empty())
            return;
        for (const Fix::Edit &edit : edits)
            std::get<BankEdit>(edit)(check.bank);
    }
}

} // namespace

Document::Check BankDocument::checker() const
{
    return snapshotForCheck();
}

BankCheck BankDocument::snapshotForCheck() const
{
    BankCheck check{m_bank, m_format,       m_location,  store().files(),
                    {},     m_readProblems, m_checkCache};
    check.surroundings = m_surroundings;
    check.scriptFolder = scriptFolder();
    if (m_descriptionFault)
        check.readProblems.push_back(*m_descriptionFault);
    for (const auto &[slot, level] : m_savedBank.levels)
        check.storedSlots[level.id()] = slot;
    return check;
}

void BankDocument::editBankAround(const QString &name, Bank next)
{
    if (!mayBecome(next))
        return;
    const LevelRef *focused = m_bank.find(m_focus.slot);
    const Slot slot = (focused ? next.slotOf(focused->id()) : std::nullopt).value_or(m_focus.slot);
    editBank(name, std::move(next), slot);
}

void BankDocument::applyFix(const Problem &problem)
{
    if (!assume(problem.fix))
        return;
    if (const auto *edit = std::get_if<BankEdit>(&problem.fix->edit)) {
        Bank next = m_bank;
        (*edit)(next);
        editBankAround(problem.fix->label, std::move(next));
        return;
    }
    setSlot(problem.slot.value_or(m_focus.slot));
    if (const auto *edit = std::get_if<LevelEdit>(&problem.fix->edit); edit && level()) {
        Level next = *level();
        applyLevelFix(*edit, next);
        editLevel(problem.fix->label, next);
    }
}

Document::Repairer BankDocument::repairer(Discarding discarding)
{
    return [this, discarding, snapshot = snapshotForCheck()](const std::stop_token &stop) {
        BankCheck check = snapshot;

        FixChooser chooser(discarding);
        repairBank(check, chooser, stop);
        Problems fixed = chooser.fixed();
        for (Problem &problem : fixed)
            problem.file = joinPath(check.location.folder, problem.file);
        return Repair{
            fixed, [this, bank = check.bank] { editBankAround(Tr::tr("Fix All Problems"), bank); }};
    };
}

} // namespace tw
