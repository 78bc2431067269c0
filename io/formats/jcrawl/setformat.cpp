#include "io/formats/jcrawl/formats.h"
#include "io/formats/jcrawl/levelcount.h"
#include "io/formats/jcrawl/levelfile.h"
#include "io/layout/numberedfiles.h"
#include "model/base/tr.h"
#include "model/games/jcrawl/game.h"

#include <ranges>

namespace tw::jcrawl {
namespace {

std::optional<Slot> originalSlotOf(const LevelRef &level)
{
    const auto original = storedFileOf(level);
    return original ? slotOfFile(original->first) : std::nullopt;
}

/// A count that was in a later file stays until it is fixed. That of level.txt was the set's.
std::optional<int> strayCountOf(const LevelRef &level)
{
    return originalSlotOf(level) > Slot::First ? originalCountOf(level) : std::nullopt;
}

std::optional<int> countForFirst(const Bank &bank, const WriteOptions &options)
{
    if (bank.playCount || options.isInPlace)
        return bank.playCount;
    // Levels that were picked from a set or come from another game are all meant to be played.
    const auto &[slot, first] = *bank.levels.begin();
    const bool neverHadOne = originalSlotOf(first) && !originalCountOf(first);
    if (neverHadOne && (originalSlotOf(first) == slot || bank.count() == 1))
        return {};
    return bank.count();
}

Fix removingStrayCount(Slot slot)
{
    static const auto all = sweepOf(BankEdit([](Bank &bank) {
        for (auto &entry : bank.levels | std::views::drop(1)) {
            if (strayCountOf(entry.second))
                entry.second = withoutOriginalCount(entry.second);
        }
    }));
    return {
        Tr::tr("Remove the count"),
        BankEdit([slot](Bank &bank) { bank.put(slot, withoutOriginalCount(*bank.find(slot))); }),
        {},
        all};
}

class SetFormat final : public NumberedFiles
{
public:
    SetFormat()
        : NumberedFiles({.id = game().id(),
                         .name = Tr::tr("A JCrawl level folder"),
                         .game = &game(),
                         .capacity = limits::levels,
                         .allowsGaps = false,
                         .gameFolder = "res",
                         .evidence = Evidence::Names},
                        {&codec(), {"level.txt", "level{n}.txt"}}, {slotOfFile, fileNameFor})
    {}

    Result<Loaded> read(const FileSource &source, const Location &location) const override
    {
        Result<Loaded> loaded = NumberedFiles::read(source, location);
        if (loaded && !loaded->bank.levels.empty())
            loaded->bank.playCount = originalCountOf(loaded->bank.levels.begin()->second);
        return loaded;
    }

    Problems check(const Bank &bank, const Location &location) const override
    {
        Problems problems = NumberedFiles::check(bank, location);
        const int files = numberOf(bank.firstEmptySlot()) - 1;
        for (const auto &[slot, level] : bank.levels) {
            std::optional<Problem> problem;
            if (slot == Slot::First) {
                // The count in a file that cannot be read is not known.
                if (bank.playCount || level.load())
                    problem = firstCountProblem(bank.playCount, files);
            } else if (const std::optional<int> stray = strayCountOf(level);
                       stray && slot != bank.levels.begin()->first) {
                problem = laterCountProblem(*stray, files);
                problem->fix = removingStrayCount(slot);
            }
            if (problem) {
                problem->slot = slot;
                problem->file = nameFor(bank, slot);
                problems.push_back(*problem);
            }
        }
        return problems;
    }

private:
    Result<Written> writeEntry(const LayoutEntry &entry) const override
    {
        const bool isFirst = entry.filled.front() == entry.bank.levels.begin()->first;
        const Result<Blob> file = fileFor(entry.level(),
                                          isFirst ? countForFirst(entry.bank, entry.options)
                                                  : strayCountOf(entry.level()),
                                          entry.options);
        if (!file)
            return file.error();
        return Written{{{entry.name, *file}}};
    }
};

} // namespace

const Format &setFormat()
{
    static const SetFormat format;
    return format;
}

const GameFiles &gameFiles()
{
    static const GameFiles files{
        .formats = {&setFormat(), &textFormat()}, .codec = &codec(), .takesOtherText = true};
    return files;
}

} // namespace tw::jcrawl
