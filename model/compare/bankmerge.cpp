#include "model/compare/bankmerge.h"

#include "model/compare/leveldiff.h"
#include "model/compare/levelmatching.h"
#include "model/compare/order.h"

#include <set>

namespace tw {

namespace {

using LevelMatches = std::map<Slot, LevelMatch>;

/// One level of the result.
struct Member
{
    LevelRef level;
    SlotHistory history;
    Conflicts conflicts;
};

/// A level that one side has added, under the base's level that it comes after there.
using NewLevels = std::multimap<std::optional<Slot>, Slot>;

NewLevels newLevelsIn(const Bank &side, const LevelMatches &matches)
{
    std::map<Slot, Slot> inBase;
    for (const auto &[slot, match] : matches)
        inBase[match.slot] = slot;
    NewLevels added;
    std::optional<Slot> last;
    for (const auto &entry : side.levels) {
        if (inBase.contains(entry.first))
            last = inBase.at(entry.first);
        else
            added.emplace(last, entry.first);
    }
    return added;
}

class BankMerger
{
public:
    BankMerger(const Three<Bank> &banks, const Storage &storage)
        : m_base(banks.base), m_ours(banks.ours), m_theirs(banks.theirs), m_storage(storage)
    {}

    Result<BankMerge> run(int capacity)
    {
        const Result<LevelMatches> inOurs = matchLevels(m_base, m_ours, m_storage);
        if (!inOurs)
            return inOurs.error();
        const Result<LevelMatches> inTheirs = matchLevels(m_base, m_theirs, m_storage);
        if (!inTheirs)
            return inTheirs.error();
        for (const auto &entry : m_base.levels) {
            const std::optional<LevelMatch> ours = valueIn(*inOurs, entry.first);
            const std::optional<LevelMatch> theirs = valueIn(*inTheirs, entry.first);
            if (ours && theirs)
                addShared(entry.first, *ours, *theirs);
            else if (ours || theirs)
                addLeftOver(entry.first, ours, theirs);
        }
        addNew(newLevelsIn(m_ours, *inOurs), newLevelsIn(m_theirs, *inTheirs));
        separateFiles();
        return assemble(capacity);
    }

private:
    bool isSameWork(const LevelRef &a, const LevelRef &b) const
    {
        return LevelDiff(*a.load(), *b.load(), m_storage).isEmpty()
               && (!m_storage.hasFileForEach() || a.sourceName() == b.sourceName());
    }

    LevelMerge merged(const Three<Level> &levels, LevelMatch ours, LevelMatch theirs) const
    {
        const auto isEdited = [&](const Level &side) {
            return !LevelDiff(levels.base, side, m_storage).isEmpty();
        };
        if (((!theirs.isSure && isEdited(levels.ours)) || (!ours.isSure && isEdited(levels.theirs)))
            && !LevelDiff(levels.ours, levels.theirs, m_storage).isEmpty())
            return {levels.ours,
                    {{Tr::tr("Several levels are so alike that it is not certain which of them "
                             "this one has become.")}},
                    true};
        return mergeLevels(levels.base, levels.ours, levels.theirs, m_storage);
    }

    void addShared(Slot slot, LevelMatch ours, LevelMatch theirs)
    {
        const Three<LevelRef> refs{*m_base.find(slot), *m_ours.find(ours.slot),
                                   *m_theirs.find(theirs.slot)};
        const Three<Level> levels = refs.map([](const LevelRef &ref) { return *ref.load(); });
        LevelMerge result = merged(levels, ours, theirs);
        LevelRef level = LevelDiff(levels.ours, result.level, m_storage).isSameInFiles()
                             ? refs.ours.withNotes(result.level.notes)
                             : refs.ours.edited(result.level);
        if (m_storage.hasNamedFiles())
            level = level.renamed(pick(refs.map(&LevelRef::sourceName), Tr::tr("The file"),
                                       inQuotes, result.conflicts));
        m_members.push_back({level, {slot, ours.slot, theirs.slot}, result.conflicts});
        if (result.isAllOurs)
            m_unmerged.emplace_back(
                m_members.size() - 1,
                LevelDiff(levels.base, levels.theirs, m_storage).lines(levels.base, levels.theirs));
    }

    void addLeftOver(Slot slot, std::optional<LevelMatch> ours, std::optional<LevelMatch> theirs)
    {
        const LevelRef &left = ours ? *m_ours.find(ours->slot) : *m_theirs.find(theirs->slot);
        if (isSameWork(*m_base.find(slot), left))
            return;
        if (ours)
            m_members.push_back(
                {left,
                 {slot, ours->slot, {}},
                 {{Tr::tr("They removed this level, and we edited it. It stays.")}}});
        else
            m_members.push_back(
                {left,
                 {slot, {}, theirs->slot},
                 {{Tr::tr("We removed this level, and they edited it. It stays.")}}});
    }

    void addNew(const NewLevels &ours, NewLevels theirs)
    {
        std::set<std::optional<Slot>> taken;
        for (const auto &[place, slot] : ours) {
            const LevelRef &level = *m_ours.find(slot);
            const auto [first, last] = theirs.equal_range(place);
            const auto twin = std::find_if(first, last, [&](const NewLevels::value_type &entry) {
                return isSameWork(level, *m_theirs.find(entry.second));
            });
            m_members.push_back({level, {{}, slot, {}}});
            if (twin != last)
                m_members.back().history.theirs = theirs.extract(twin).mapped();
            else if (!m_storage.hasFileForEach())
                taken.insert(m_ours.hasGap() || m_theirs.hasGap() ? slot : place);
        }
        for (const auto &[place, slot] : theirs) {
            m_members.push_back({*m_theirs.find(slot), {{}, {}, slot}});
            if (taken.contains(m_ours.hasGap() || m_theirs.hasGap() ? slot : place))
                m_members.back().conflicts.push_back(
                    {Tr::tr("Both sides added a level in slot %1. This is theirs.")
                         .arg(slotText(slot))});
        }
    }

    /// Of two levels that want one file, ours keeps it.
    void separateFiles()
    {
        std::set<QString> taken;
        for (const bool isOurTurn : {true, false}) {
            for (Member &member : m_members) {
                const QString name = member.level.sourceName();
                const bool hasOurName =
                    member.history.ours && m_ours.find(*member.history.ours)->sourceName() == name;
                if (!m_storage.hasFileForEach() || hasOurName != isOurTurn
                    || taken.insert(name.toLower()).second)
                    continue;
                member.level = member.level.renamed({});
                member.conflicts.push_back(
                    {Tr::tr("Both sides gave a level the file %1. This is theirs, in another file.")
                         .arg(name)});
            }
        }
    }

    /// Empty unless the names of the files are what orders the levels, on both sides.
    std::vector<QString> fileKeys() const
    {
        const auto keyOf = [this](const auto &entry) {
            return m_storage.fileOrder(entry.second.sourceName());
        };
        std::vector<QString> keys;
        if (m_storage.hasNamedFiles() && std::ranges::is_sorted(m_ours.levels, {}, keyOf)
            && std::ranges::is_sorted(m_theirs.levels, {}, keyOf)
            && std::ranges::is_sorted(m_base.levels, {}, keyOf)) {
            for (const Member &member : m_members)
                keys.push_back(m_storage.fileOrder(member.level.sourceName()));
        }
        return keys;
    }

    BankMerge assemble(int capacity)
    {
        BankMerge result{m_ours};
        result.bank.levels.clear();
        std::vector<SlotHistory> histories;
        std::ranges::transform(m_members, std::back_inserter(histories), &Member::history);
        std::vector<Slot> places = mergedSlots(
            histories, fileKeys(), m_ours.hasGap() || m_theirs.hasGap(), result.conflicts);
        const auto room = static_cast<std::size_t>(capacity)
                          + (capacity > 1 && std::ranges::count(places, Slot::Menu) > 0 ? 1 : 0);
        std::size_t excess = m_members.size() - std::min(room, m_members.size());
        std::map<Slot, std::size_t> order;
        for (std::size_t i = 0; i < places.size(); ++i)
            order[places[i]] = i;
        for (int leftOut = 0; const auto &[wanted, i] : order) {
            if (!m_members[i].history.ours && excess > 0) {
                --excess;
                ++leftOut;
                result.conflicts.push_back(noRoomFor(*m_members[i].history.theirs));
                continue;
            }
            const Slot slot = wanted == Slot::Menu ? wanted : Slot{numberOf(wanted) - leftOut};
            result.bank.put(slot, m_members[i].level);
            for (Conflict conflict : m_members[i].conflicts) {
                conflict.slot = slot;
                result.conflicts.push_back(conflict);
            }
            places[i] = slot;
        }
        mergePlayCount(result);
        addUnmerged(result, places, capacity);
        return result;
    }

    static Conflict noRoomFor(Slot theirs)
    {
        return {Tr::tr("There is no room for their level %1, which is only in their file.")
                    .arg(slotText(theirs))};
    }

    /// They come last, so that no other level changes its slot for them.
    void addUnmerged(BankMerge &result, const std::vector<Slot> &places, int capacity) const
    {
        for (const auto &[member, changes] : m_unmerged) {
            const Slot slot{result.bank.highestNumber() + 1};
            const LevelRef &theirs = *m_theirs.find(*m_members[member].history.theirs);
            const bool hasRoom = capacity > 1 && numberOf(slot) <= capacity;
            if (hasRoom)
                result.bank.put(slot, theirs.duplicate());
            result.conflicts.push_back(
                {hasRoom
                     ? Tr::tr("This is ours, and theirs has been added as level %1.")
                           .arg(slotText(slot))
                     : Tr::tr("This is ours, without their changes: %1.").arg(changes.join("; ")),
                 {},
                 places[member]});
        }
    }

    /// A count that matched the number of levels on both sides goes on matching.
    void mergePlayCount(BankMerge &merged) const
    {
        if (m_ours.levels.size() > 1 && m_ours.playCount == m_ours.count()
            && m_theirs.playCount == m_theirs.count())
            merged.bank.playCount = merged.bank.count();
        else
            merged.bank.playCount = pick(
                Three<std::optional<int>>{m_base.playCount, m_ours.playCount, m_theirs.playCount},
                Tr::tr("The number of levels played"),
                [](std::optional<int> count) { return QString::number(count.value_or(0)); },
                merged.conflicts);
    }

    const Bank &m_base;
    const Bank &m_ours;
    const Bank &m_theirs;
    const Storage &m_storage;
    std::vector<Member> m_members;
    /// The members that have none of their changes, with those changes in words.
    std::vector<std::pair<std::size_t, QStringList>> m_unmerged;
};

} // namespace

Result<BankMerge> mergeBanks(const Three<Bank> &banks, int capacity, const Storage &storage)
{
    return BankMerger(banks, storage).run(capacity);
}

} // namespace tw
