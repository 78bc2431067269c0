#include "io/formats/jcrawl/formats.h"
#include "io/formats/jcrawl/levelcount.h"
#include "io/formats/jcrawl/levelfile.h"
#include "io/layout/levelnames.h"
#include "model/base/tr.h"
#include "model/games/jcrawl/game.h"

#include <ranges>

namespace tw::jcrawl {
namespace {

/// Of names that differ only in letter case, the game's own sorts last and so wins.
std::map<Slot, QString> levelFilesIn(const FileSource &source, const QString &folder)
{
    std::map<Slot, QString> names;
    for (const QString &name : source.list(folder)) {
        if (const std::optional<Slot> slot = slotOfFile(name);
            slot
            && (source.file(joinPath(folder, name)) || !source.access(joinPath(folder, name)))) {
            names[*slot] = name;
        }
    }
    return names;
}

std::optional<Slot> originalSlotOf(const LevelRef &level)
{
    const auto original = originalFileOf(level);
    return original ? slotOfFile(original->first) : std::nullopt;
}

/// A level that stays in its slot keeps its spelling, such as Level1.txt.
QString nameInSet(Slot slot, const LevelRef &level)
{
    return slotOfFile(level.sourceName()) == slot ? level.sourceName() : fileNameFor(slot);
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

class SetFormat final : public Format
{
public:
    SetFormat()
        : Format({.id = game().id(),
                  .name = Tr::tr("A JCrawl level folder"),
                  .game = &game(),
                  .capacity = limits::levels,
                  .allowsGaps = false,
                  .gameFolder = "res",
                  .evidence = Evidence::Names})
    {}

    std::optional<Location> locate(const FileSource &source, const QString &path) const override
    {
        for (const QString &folder : {path, joinPath(path, "res")}) {
            if (source.isFolder(folder) && !levelFilesIn(source, folder).empty())
                return Location{folder, {}};
        }
        return {};
    }

    Result<Loaded> read(const FileSource &source, const Location &location) const override
    {
        Loaded loaded;
        for (const auto &[slot, name] : levelFilesIn(source, location.folder)) {
            const QString path = joinPath(location.folder, name);
            if (numberOf(slot) > limits::levels) {
                return Error{.file = path,
                             .cause = Tr::tr("This would be level %1; the limit is %2.")
                                          .arg(numberOf(slot))
                                          .arg(limits::levels)};
            }
            if (const Status open = source.access(path); !open)
                return open.error();
            const Blob file = source.file(path).value_or(Blob());
            file.keepInMemoryUpTo(limits::textBytes);
            const auto decode = [path](const FileSet &own) {
                Result<Level> level = openLevel(own.begin()->first, own.begin()->second);
                return level ? level : level.error().in(path);
            };
            loaded.bank.put(slot, LevelRef(game(), name, {{name, file}}, decode));
            loaded.files[name] = file;
        }
        for (const QString &name : source.list(location.folder)) {
            if (name.endsWith(".txt.txt", Qt::CaseInsensitive) && slotOfFile(name.chopped(4)))
                loaded.problems.push_back(misnamedLevelProblem(name));
        }
        if (!loaded.bank.levels.empty())
            loaded.bank.playCount = originalCountOf(loaded.bank.levels.begin()->second);
        return loaded;
    }

    Result<Written> write(const Bank &bank, const WriteOptions &options) const override
    {
        Written written;
        for (const auto &[slot, level] : bank.levels) {
            const bool isFirst = written.files.empty();
            const Result<Blob> file = fileFor(
                level, isFirst ? countForFirst(bank, options) : strayCountOf(level), options);
            if (!file)
                return file.error();
            written.files[nameInSet(slot, level)] = *file;
        }
        return written;
    }

    Problems check(const Bank &bank, const Location &) const override
    {
        Problems problems;
        if (const std::optional<Problem> gap = levelGapProblem(bank))
            problems.push_back(*gap);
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
                problem->file = nameInSet(slot, level);
                problems.push_back(*problem);
            }
        }
        return problems;
    }

    Origin review(const Level &level) const override { return reviewLevel(level); }

    QString pathOf(const Bank &bank, Slot slot, const QString &, const Location &) const override
    {
        return nameInSet(slot, *bank.find(slot));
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
    static const GameFiles files{.formats = {&setFormat(), &textFormat()}};
    return files;
}

} // namespace tw::jcrawl
