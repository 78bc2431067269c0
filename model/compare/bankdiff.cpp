#include "model/compare/bankdiff.h"

#include "model/base/tr.h"
#include "model/compare/levelmatching.h"

#include <set>

namespace tw {

QString LevelChange::heading() const
{
    const QString name = slotName(slot());
    if (!before || !after)
        return (before ? Tr::tr("%1: removed") : Tr::tr("%1: added")).arg(name);
    if (before == after)
        return (diff ? Tr::tr("%1: edited") : Tr::tr("%1: renamed")).arg(name);
    return (diff ? Tr::tr("%1: edited, and moved from slot %2") : Tr::tr("%1: moved from slot %2"))
        .arg(name, slotText(*before));
}

Result<std::vector<LevelChange>> changesBetween(const Bank &before, const Bank &after,
                                                const Storage &storage)
{
    const Result<std::map<Slot, LevelMatch>> pairs = matchLevels(before, after, storage);
    if (!pairs)
        return pairs.error();
    const bool areLone = before.levels.size() == 1 && after.levels.size() == 1;
    std::vector<LevelChange> changes;
    std::set<Slot> kept;
    for (const auto &[from, ref] : before.levels) {
        if (!pairs->contains(from)) {
            changes.push_back({from});
            continue;
        }
        const Slot to = pairs->at(from).slot;
        kept.insert(to);
        const Result<Level> was = ref.load();
        const Result<Level> is = after.find(to)->load();
        if (!was)
            return was.error();
        if (!is)
            return is.error();
        const Slot formerly = areLone && (from == Slot::Menu || to == Slot::Menu) ? to : from;
        LevelChange change{from, to, LevelDiff(*was, *is, storage)};
        if (change.diff->isEmpty())
            change.diff.reset();
        if (storage.hasNamedFiles() && ref.sourceName() != after.find(to)->sourceName())
            change.files = {ref.sourceName(), after.find(to)->sourceName()};
        if (change.diff || change.files || formerly != to)
            changes.push_back(std::move(change));
    }
    for (const auto &entry : after.levels) {
        if (!kept.contains(entry.first))
            changes.push_back({std::nullopt, entry.first});
    }
    std::ranges::stable_sort(changes, {}, [](const LevelChange &change) {
        return std::pair(change.slot() == Slot::Menu, change.slot());
    });
    return changes;
}

} // namespace tw
