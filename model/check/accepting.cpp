#include "model/check/accepting.h"

namespace tw {

namespace {

const Acceptance *acceptanceIn(const Bank &bank, const Problem &problem)
{
    if (problem.slot) {
        const LevelRef *level = bank.find(*problem.slot);
        return level ? level->notes().acceptanceOf(problem) : nullptr;
    }
    for (const auto &entry : bank.levels) {
        if (const Acceptance *found = entry.second.notes().acceptanceOf(problem))
            return found;
    }
    return nullptr;
}

} // namespace

void markAccepted(const Bank &bank, Problems &problems)
{
    for (Problem &problem : problems) {
        if (const Acceptance *found = acceptanceIn(bank, problem))
            problem.acceptedBecause = found->reason;
    }
}

std::optional<Slot> slotAccepting(const Bank &bank, const Problem &problem)
{
    if (problem.severity != Severity::Warning || bank.levels.empty())
        return {};
    const Slot slot = problem.slot ? *problem.slot : bank.filledSlots().front();
    return bank.find(slot) ? std::optional(slot) : std::nullopt;
}

} // namespace tw
