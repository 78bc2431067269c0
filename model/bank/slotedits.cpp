#include "model/bank/slotedits.h"

#include "model/base/tr.h"
#include "model/game/game.h"

#include <deque>

namespace tw {
namespace {

Status requireSlot(Slot slot, int capacity)
{
    if (numberOf(slot) < 0 || numberOf(slot) > capacity) {
        return Error{.cause =
                         Tr::tr("There is no slot %1: this bank has %n slot(s).", nullptr, capacity)
                             .arg(numberOf(slot))};
    }
    return Done{};
}

Error emptySlot(Slot slot)
{
    return {.cause = Tr::tr("Slot %1 is empty.").arg(slotText(slot))};
}

void exchangeSlots(Bank &bank, Slot first, Slot second)
{
    auto a = bank.levels.extract(first);
    auto b = bank.levels.extract(second);
    if (a)
        bank.put(second, std::move(a.mapped()));
    if (b)
        bank.put(first, std::move(b.mapped()));
}

/// Carries the content of `from` to `to`, and everything between one step the other way.
void rotateSlots(Bank &bank, Slot from, Slot to)
{
    const int step = from < to ? 1 : -1;
    for (int number = numberOf(from); number != numberOf(to); number += step)
        exchangeSlots(bank, Slot{number}, Slot{number + step});
}

bool sharesItsFile(const Bank &bank, const LevelRef &level)
{
    return !level.sourceName().isEmpty()
           && std::ranges::any_of(bank.levels, [&](const auto &other) {
                  return other.second.id() != level.id()
                         && other.second.sourceName() == level.sourceName();
              });
}

/// The levels of one file lie together. So those that have been moved to the slots from `first` to
/// `last` join a neighbour's file, if they have landed inside it or away from the rest of their
/// own.
void settleInFiles(Bank &bank, Slot first, Slot last)
{
    const auto begin = bank.levels.lower_bound(first);
    const auto end = bank.levels.upper_bound(last);
    const QString before =
        begin == bank.levels.begin() ? QString() : std::prev(begin)->second.sourceName();
    const QString after = end == bank.levels.end() ? QString() : end->second.sourceName();
    std::set<QString> staying;
    for (const auto &[slot, level] : bank.levels) {
        if ((slot < first || slot > last) && !level.sourceName().isEmpty())
            staying.insert(level.sourceName());
    }
    QString previous = before;
    for (auto entry = begin; entry != end; ++entry) {
        const QString &own = entry->second.sourceName();
        const bool isCutOff = staying.contains(own) && own != previous && own != after;
        if (isCutOff || (!after.isEmpty() && previous == after))
            entry->second = entry->second.renamed(previous.isEmpty() ? after : previous);
        previous = entry->second.sourceName();
    }
}

/// Unless the game declares its attachments, what lies in a level's folder is unknown to us. So a
/// level that brings no such files leaves it there.
LevelRef keepingFolderOf(const LevelRef &present, const LevelRef &level)
{
    if (!present.game().schema().attachments.empty())
        return level;
    const Result<FileSet> kept = present.attachments();
    if (!kept || kept->empty())
        return level;
    const Result<FileSet> own = level.attachments();
    return own && own->empty() ? level.withAttachments(*kept) : level;
}

void followCount(Bank &bank, int countBefore)
{
    if (bank.playCount == countBefore)
        bank.playCount = bank.count();
}

/// The level that a new one in `slot` is made like; null unless the game needs one.
DecodedLevel modelFor(const Game &game, const Bank &bank, Slot slot)
{
    if (!game.info().liesInOtherText || bank.levels.empty())
        return nullptr;
    const auto after = bank.levels.upper_bound(slot);
    const LevelRef &near = (after == bank.levels.begin() ? after : std::prev(after))->second;
    const DecodedLevel level = &near.game() == &game ? near.hold() : nullptr;
    return level && *level ? level : nullptr;
}

/// It gets its text at once, since that would otherwise change with its neighbours at each save.
LevelRef withOwnText(const LevelRef &level, const Bank &bank, Slot slot)
{
    const DecodedLevel model =
        level.untouchedFiles() ? nullptr : modelFor(level.game(), bank, slot);
    Result<Level> own = model ? level.load() : Error();
    if (!own || (own->origin && !own->origin->files.empty()))
        return level;
    const auto origin = level.game().originLike(*own, **model);
    if (!origin)
        return level;
    own->origin = origin;
    return level.edited(*own);
}

/// Blank, but with the size of `model` and the things that a level has only one of.
Level blankLike(const Level &model)
{
    Level level = model.game->emptyLevel(model.size());
    std::ranges::copy_if(
        model.entities, std::back_inserter(level.entities),
        [&](const Entity &entity) { return model.schema->entityKind(entity.kind)->isUnique; });
    dropLooseLinks(level.entities);
    model.game->complete(level);
    return level;
}

} // namespace

Level defaultLevelFor(const Game &game, const Bank &bank)
{
    constexpr std::size_t mostSampled = 8;
    if (const DecodedLevel model = modelFor(game, bank, bank.firstEmptySlot()))
        return blankLike(**model);
    if (!game.info().sharesLevelSize || !game.grid().isResizable)
        return game.defaultLevel({});
    std::vector<Size> sizes;
    for (auto entry = bank.levels.begin(); entry != bank.levels.end() && sizes.size() < mostSampled;
         ++entry) {
        const DecodedLevel level =
            entry->second.game().id() == game.id() ? entry->second.hold() : nullptr;
        if (!level || !*level)
            continue;
        sizes.push_back((*level)->size());
        if (sizes.back() != sizes.front())
            return game.defaultLevel({});
    }
    return game.defaultLevel(sizes.empty() ? std::nullopt : std::optional(sizes.front()));
}

Status insertLevel(Bank &bank, Slot slot, LevelRef level, int capacity)
{
    if (const Status exists = requireSlot(slot, capacity); !exists)
        return exists;
    if (slot == Slot::Menu && bank.find(slot))
        return Error{.cause = Tr::tr("There is only one menu level.")};
    int empty = numberOf(slot);
    while (bank.find(Slot{empty}))
        ++empty;
    if (empty > capacity)
        return Error{.cause = Tr::tr("There is no empty slot after slot %1.").arg(slotText(slot))};
    rotateSlots(bank, Slot{empty}, slot);
    return replaceLevel(bank, slot, std::move(level), capacity);
}

Result<Slot> appendLevel(Bank &bank, LevelRef level, int capacity)
{
    const Slot slot = bank.firstEmptySlot();
    if (!replaceLevel(bank, slot, std::move(level), capacity))
        return Error{.cause = Tr::tr("The bank is full: it has %n slot(s).", nullptr, capacity)};
    return slot;
}

Status replaceLevel(Bank &bank, Slot slot, LevelRef level, int capacity)
{
    if (const Status exists = requireSlot(slot, capacity); !exists)
        return exists;
    const int countBefore = bank.count();
    level = withOwnText(level, bank, slot);
    if (const LevelRef *present = bank.find(slot))
        level = keepingFolderOf(*present, level.renamed(present->sourceName()));
    bank.put(slot, std::move(level));
    followCount(bank, countBefore);
    return Done{};
}

Status swapLevels(Bank &bank, Slot first, Slot second, int capacity)
{
    for (const Slot slot : {first, second}) {
        if (const Status exists = requireSlot(slot, capacity); !exists)
            return exists;
    }
    const int countBefore = bank.count();
    exchangeSlots(bank, first, second);
    const LevelRef *a = bank.find(first);
    const LevelRef *b = bank.find(second);
    if (a && b && (sharesItsFile(bank, *a) || sharesItsFile(bank, *b))) {
        const QString file = a->sourceName();
        bank.put(first, a->renamed(b->sourceName()));
        bank.put(second, b->renamed(file));
    } else if (!a != !b) {
        settleInFiles(bank, a ? first : second, a ? first : second);
    }
    followCount(bank, countBefore);
    return Done{};
}

Status copyLevel(Bank &bank, Slot from, Slot to, int capacity)
{
    const LevelRef *level = bank.find(from);
    if (!level)
        return emptySlot(from);
    if (from == to)
        return Done{};
    const LevelRef copy = level->duplicate();
    if (const Status replaced = replaceLevel(bank, to, copy, capacity); !replaced)
        return replaced;
    // A copy is of the whole folder, and keeps nothing of the one that it replaces.
    bank.put(to, copy.renamed(bank.find(to)->sourceName()));
    return Done{};
}

Status moveLevel(Bank &bank, Slot from, Slot to, int capacity)
{
    if (!bank.find(from))
        return emptySlot(from);
    if (!bank.find(to) || from == Slot::Menu || to == Slot::Menu)
        return swapLevels(bank, from, to, capacity);
    rotateSlots(bank, from, to);
    settleInFiles(bank, to, to);
    return Done{};
}

Status deleteLevel(Bank &bank, Slot slot)
{
    const int countBefore = bank.count();
    if (bank.levels.erase(slot) == 0)
        return emptySlot(slot);
    followCount(bank, countBefore);
    return Done{};
}

Status insertLevels(Bank &bank, Slot slot, const std::vector<LevelRef> &levels, int capacity)
{
    Bank next = bank;
    std::deque<LevelRef> waiting(levels.begin(), levels.end());
    for (int number = std::max(1, numberOf(slot)); !waiting.empty(); ++number) {
        if (number > capacity)
            return Error{.cause = Tr::tr("There is no room for %n more level(s) from slot %1 on.",
                                         nullptr, static_cast<int>(levels.size()))
                                      .arg(slotText(slot))};
        if (const LevelRef *present = next.find(Slot{number}))
            waiting.push_back(*present);
        next.put(Slot{number}, waiting.front());
        waiting.pop_front();
    }
    followCount(next, bank.count());
    bank = std::move(next);
    return Done{};
}

void gatherLevels(Bank &bank, const std::set<Slot> &chosen, Slot before)
{
    std::vector<Slot> filled = bank.filledSlots();
    std::erase(filled, Slot::Menu);
    std::vector<Slot> order = filled;
    std::ranges::stable_sort(order, {}, [&](Slot slot) {
        return chosen.contains(slot) ? 1 : slot < before ? 0 : 2;
    });
    const Bank former = bank;
    std::vector<Slot> reached;
    for (std::size_t i = 0; i < filled.size(); ++i) {
        bank.put(filled[i], *former.find(order[i]));
        if (chosen.contains(order[i]))
            reached.push_back(filled[i]);
    }
    if (!reached.empty())
        settleInFiles(bank, reached.front(), reached.back());
}

void closeGaps(Bank &bank)
{
    int number = 0;
    for (const Slot slot : bank.filledSlots()) {
        if (slot != Slot::Menu)
            exchangeSlots(bank, slot, Slot{++number});
    }
}

} // namespace tw
