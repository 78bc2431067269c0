#include "io/formats/jcrawl/formats.h"

#include "io/formats/jcrawl/levelfile.h"
#include "io/layout/numberedfiles.h"
#include "io/text/textfile.h"
#include "model/base/tr.h"
#include "model/games/jcrawl/game.h"

#include <QRegularExpression>

#include <ranges>

namespace tw::jcrawl {

namespace {

constexpr const char *levelCountCode = "level-count";

/// For the file that the game loads first, which finds that many `files` in a row.
std::optional<Problem> firstCountProblem(std::optional<int> count, int files)
{
    const int played = count.value_or(1);
    if (played == files)
        return {};
    const QString message =
        played < 1 ? Tr::tr("The level count is %1, which the game takes for 1.")
        : played > files
            ? Tr::tr("The level count is %1, so the game crashes after the %n file(s) that it "
                     "finds.",
                     nullptr, files)
            : Tr::tr("The level count is %1, so the game ends before it has played all %n file(s).",
                     nullptr, files);
    return Problem{.code = levelCountCode,
                   .severity = played > files ? Severity::Error : Severity::Warning,
                   .message = message.arg(played),
                   .fix = Fix{Tr::tr("Set the count to %1").arg(files),
                              BankEdit([files](Bank &bank) { bank.playCount = files; })}};
}

/// For a later file that has a count, without a fix.
Problem laterCountProblem(int count, int files)
{
    return {.code = levelCountCode,
            .severity = count > files ? Severity::Error : Severity::Warning,
            .message = Tr::tr("This file has a level count of %1, which replaces that of level.txt "
                              "when it loads.")
                           .arg(count)};
}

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

/// Archives and maps may hold a level's text, but they are binary or start with a bracket.
bool looksLikeLevel(const QString &text)
{
    static const QRegularExpression header(
        R"((*ANYCRLF)^[ \t"']*\[ *(levelCount|layout|entity) *\])",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption);
    const QStringView start = QStringView(text).trimmed();
    return !text.contains(QChar::Null) && !start.startsWith(u'<') && !start.startsWith(u'{')
           && header.match(text).hasMatch();
}

int filesInARow(const FileSource &source, const QString &folder)
{
    int files = 0;
    while (files < limits::levels && source.spelling(folder, fileNameFor(Slot{files + 1})))
        ++files;
    return files;
}

/// Of the file called `name`, which stands for `slot` among that many `files`.
Problems countProblemsInFolder(const Bank &bank, const QString &name, Slot slot, int files)
{
    std::optional<Problem> problem;
    if (slot == Slot::First) {
        problem = firstCountProblem(bank.playCount, files);
    } else if (bank.playCount) {
        problem = laterCountProblem(*bank.playCount, std::max(files, numberOf(slot)));
        problem->fix = Fix{Tr::tr("Remove the count"),
                           BankEdit([](Bank &edited) { edited.playCount.reset(); })};
    }
    if (!problem)
        return {};
    problem->file = name;
    problem->slot = bank.levels.begin()->first;
    return {*problem};
}

std::optional<int> countForLone(const Bank &bank, const WriteOptions &options)
{
    if (options.isInPlace)
        return bank.playCount;
    const std::optional<int> original = originalCountOf(bank.levels.begin()->second);
    // Only the first file of a set is given a count that it did not have.
    if (!original && slotOfFile(options.name) > Slot::First)
        return {};
    return bank.playCount ? bank.playCount : original;
}

class TextFormat final : public Format
{
public:
    TextFormat()
        : Format({.id = game().id(),
                  .name = Tr::tr("A JCrawl level file"),
                  .extension = "txt",
                  .game = &game()})
    {}

    std::optional<Location> locate(const FileSource &source, const QString &path) const override
    {
        constexpr qint64 enough = 65536;
        if (!looksLikeLevel(StoredText::decode(source.peek(path, enough)).withoutZeroBytes().text))
            return {};
        return Location{folderOf(path), fileNameOf(path)};
    }

    Result<Loaded> read(const FileSource &source, const Location &location) const override
    {
        const Blob file = source.file(location.path()).value_or(Blob());
        file.keepInMemoryUpTo(limits::textBytes);
        const std::optional<Slot> slot = slotOfFile(location.name);
        const QString name = fileNameFor(slot.value_or(Slot::First));
        Result<Level> level = codec().read({{name, file}});
        if (!level)
            return level.error().in(location.path());

        Loaded loaded{.files = {{location.name, file}}};
        loaded.bank.playCount = originalCountOf(LevelRef(*level));
        if (slot) {
            loaded.surroundings = [file = location.name, number = *slot,
                                   files = filesInARow(source, location.folder)](const Bank &bank) {
                return countProblemsInFolder(bank, file, number, files);
            };
        }
        loaded.bank.put(Slot::First, LevelRef(game(), location.name, {{name, file}},
                                              [level](const FileSet &) { return level; }));
        return loaded;
    }

    Result<Written> write(const Bank &bank, const WriteOptions &options) const override
    {
        const Result<Blob> file =
            fileFor(bank.levels.begin()->second, countForLone(bank, options), options);
        if (!file)
            return file.error();
        return Written{{{options.name, *file}}};
    }

    Problems check(const Bank &bank, const Location &location) const override
    {
        if (slotOfFile(location.name) || bank.playCount.value_or(1) >= 1)
            return {};
        Problem problem = *firstCountProblem(bank.playCount, 1);
        problem.file = location.name;
        problem.slot = bank.levels.begin()->first;
        return {problem};
    }
};

} // namespace

const GameFiles &gameFiles()
{
    static const SetFormat set;
    static const TextFormat text;
    static const GameFiles files{
        .formats = {&set, &text}, .codec = &codec(), .takesOtherText = true};
    return files;
}

} // namespace tw::jcrawl
