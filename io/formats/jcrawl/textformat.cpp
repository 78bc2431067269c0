#include "io/formats/jcrawl/formats.h"
#include "io/formats/jcrawl/levelcount.h"
#include "io/formats/jcrawl/levelfile.h"
#include "io/text/textfile.h"
#include "model/base/tr.h"
#include "model/games/jcrawl/game.h"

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

const Format &textFormat()
{
    static const TextFormat format;
    return format;
}

} // namespace tw::jcrawl
