#include "io/jcrawl/formats.h"
#include "io/jcrawl/levelcount.h"
#include "io/jcrawl/levelfile.h"
#include "io/text/textfile.h"
#include "model/jcrawl/game.h"
#include "model/tr.h"

#include <QRegularExpression>

namespace tw::jcrawl {
namespace {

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

/// The files beside a level are known only while it is read, so the problem is kept with its
/// origin, and the fix takes it away from there.
std::optional<Problem> countProblemInFolder(std::optional<int> count, Slot slot, int files)
{
    const bool isFirst = slot == Slot::First;
    std::optional<Problem> problem;
    if (isFirst)
        problem = firstCountProblem(count, files);
    else if (count)
        problem = laterCountProblem(*count, std::max(files, numberOf(slot)));
    if (!problem)
        return {};
    const BankEdit cure = [isFirst, files](Bank &bank) {
        bank.playCount = isFirst ? std::optional(files) : std::nullopt;
        for (auto &entry : bank.levels) {
            LevelRef &ref = entry.second;
            if (!ref.get() || !ref.get()->origin)
                continue;
            Level level = *ref.get();
            Origin origin = *level.origin;
            const auto isCount = [](const Problem &known) { return known.code == levelCountCode; };
            if (std::erase_if(origin.problems, isCount) == 0)
                continue;
            level.origin = std::make_shared<const Origin>(std::move(origin));
            ref = ref.edited(std::move(level));
        }
    };
    problem->fix = Fix{isFirst ? problem->fix->label : Tr::tr("Remove the count"), cure};
    return problem;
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
        if (!looksLikeLevel(TextFile::decode(source.peek(path, enough)).text()))
            return {};
        return Location{folderOf(path), fileNameOf(path)};
    }

    Result<Loaded> read(const FileSource &source, const Location &location) const override
    {
        const Blob file = source.file(location.path()).value_or(Blob());
        if (file.size() <= limits::textBytes)
            std::ignore = file.keepInMemory();
        const std::optional<Slot> slot = slotOfFile(location.name);
        const QString name = fileNameFor(slot.value_or(Slot::First));
        Result<Level> level = readLevel(name, file);
        if (!level)
            return level.error().in(location.path());

        Loaded loaded{.files = {{location.name, file}}};
        loaded.bank.playCount = originalCountOf(LevelRef(*level));
        if (const auto problem = slot ? countProblemInFolder(loaded.bank.playCount, *slot,
                                                             filesInARow(source, location.folder))
                                      : std::nullopt) {
            Origin origin = *level->origin;
            origin.problems.push_back(*problem);
            level->origin = std::make_shared<const Origin>(std::move(origin));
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

const Format &textFormat()
{
    static const TextFormat format;
    return format;
}

} // namespace tw::jcrawl
