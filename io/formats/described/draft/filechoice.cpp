#include "io/formats/described/draft/filechoice.h"

#include "io/codec/rows/textstorage.h"
#include "io/formats/described/draft/evidence.h"
#include "io/image/picture.h"
#include "io/layout/levelnames.h"
#include "model/base/tr.h"

#include <QFileInfo>

#include <set>

namespace tw::described {

namespace {

std::optional<GuessedFile> guessFile(const FileSource &source, const QString &folder,
                                     const QString &name, const DraftOptions &options)
{
    const QString path = joinPath(folder, name);
    const QByteArray start = source.peek(path, 64);
    if (looksLikePng(start) || looksLikeBmp(start))
        return options.coding.value_or(CellCoding::Pixel) == CellCoding::Pixel
                   ? std::optional(GuessedFile{name})
                   : std::nullopt;
    const Result<StoredText> stored =
        options.coding == CellCoding::Pixel
            ? Error()
            : rows::readText(source.file(path).value_or(Blob()), options.encoding);
    std::optional<TextGuess> text = stored ? guessText(stored->text, options.coding) : std::nullopt;
    return text ? std::optional(GuessedFile{name, std::move(text)}) : std::nullopt;
}

/// Files that one description can cover have the same kind.
QString kindOf(const GuessedFile &file)
{
    if (!file.text)
        return "pixels";
    return QString("%1 %2 %3")
        .arg(static_cast<int>(file.text->coding))
        .arg(file.text->separator.isEmpty())
        .arg(file.text->headings.join(u'\n'));
}

double weightOf(const GuessedFile &file)
{
    return (file.text ? static_cast<double>(file.text->levelCount()) : 1)
           * weightOfNames(fileNameOf(file.name));
}

/// A pattern cannot have a colon or a backslash, which on Windows would lead to another place.
QString asPattern(QString name)
{
    return name.replace(u':', u'?').replace(u'\\', u'?');
}

/// "level{n}.png" for names that count on from 0 or 1.
bool takeNumbering(const QStringList &names, FilePatterns &files)
{
    static const QRegularExpression number("[0-9]+");
    for (const QRegularExpressionMatch &digits : number.globalMatch(names.first())) {
        const bool isPadded = digits.capturedLength() > 1 && digits.captured().startsWith(u'0');
        const QString mark = u'{' + QString(isPadded ? digits.capturedLength() : 1, u'n') + u'}';
        // A file may be called as its folder is, as in "Level 2/Level 2.csv".
        const QString start = asPattern(names.first().left(digits.capturedStart())) + mark;
        const QString rest = asPattern(names.first().mid(digits.capturedEnd()));
        const QRegularExpression again("(?<![0-9])" + digits.captured() + "(?![0-9])");
        NamePattern pattern(start + rest);
        if (!pattern.matches(names.last()))
            pattern = NamePattern(start + QString(rest).replace(again, "{same}"));
        std::set<int> numbers;
        for (const QString &name : names)
            numbers.insert(pattern.numberIn(name).value_or(-1));
        const int first = *numbers.begin();
        if (std::ssize(numbers) == names.size() && (first == 0 || first == 1)
            && *numbers.rbegin() == first + names.size() - 1 && pattern.isNumbered()) {
            files.levels = {pattern.text()};
            files.firstNumber = first;
            return true;
        }
    }
    return false;
}

/// One for each name, such as "maps/*.txt", or "*/map.txt" where each level has its own folder.
QStringList patternsByExtension(const QStringList &names)
{
    const auto allShare = [&](const auto &part) {
        return std::ranges::all_of(
            names, [&](const QString &name) { return part(name) == part(names.first()); });
    };
    const bool hasOneFolder = allShare(folderOf);
    const bool hasOwnFolders =
        !hasOneFolder && allShare(fileNameOf)
        && allShare([](const QString &name) { return folderOf(folderOf(name)); });
    QStringList patterns;
    for (const QString &name : names) {
        const QString suffix = QFileInfo(name).suffix();
        patterns.append(asPattern(
            hasOwnFolders ? joinPath(folderOf(folderOf(name)), "*/" + fileNameOf(name))
                          : joinPath(hasOneFolder ? folderOf(name) : withoutNumbers(folderOf(name)),
                                     suffix.isEmpty()           ? "*"
                                     : suffix.front().isDigit() ? "*.{n}"
                                                                : "*." + suffix.toLower())));
    }
    return patterns;
}

void keepCommonestKind(std::vector<GuessedFile> &files)
{
    std::map<QString, double> weights;
    for (const GuessedFile &file : files)
        weights[kindOf(file)] += weightOf(file);
    const QString kind = std::ranges::max_element(weights, {}, [](const auto &entry) {
                             return entry.second;
                         })->first;
    // A sprite sheet or a list of enemies often lies among the levels.
    const double heaviest = weightOf(std::ranges::max(files, {}, [&](const GuessedFile &file) {
        return kindOf(file) == kind ? weightOf(file) : 0;
    }));
    std::erase_if(files, [&](const GuessedFile &file) {
        return kindOf(file) != kind
               || (file.text
                       ? namesOtherData(file.name.section(u'/', -1))
                             && !namesLevels(fileNameOf(file.name))
                             && !namesLevels(folderOf(file.name)) && 99 * weightOf(file) < heaviest
                       : 20 * weightOf(file) < heaviest);
    });
}

bool isDoubtful(const GuessedFile &file)
{
    return file.text && file.text->doubt;
}

/// Whether the file is called like the levels, so that leaving it out would leave a level out.
bool isOfSeries(const QString &name, const std::vector<GuessedFile> &levels)
{
    const QString series = withoutNumbers(name);
    return series != name && std::ranges::any_of(levels, [&](const GuessedFile &level) {
               return withoutNumbers(level.name) == series;
           });
}

/// Leaves out the files that were not understood. Fails if one of them may well be a level.
Status dropDoubtful(FileChoice &choice)
{
    std::vector<GuessedFile> doubtful;
    std::ranges::copy_if(choice.files, std::back_inserter(doubtful), [](const GuessedFile &file) {
        return isDoubtful(file) && weightOfNames(fileNameOf(file.name)) >= 1;
    });
    keepCommonestKind(choice.files);
    double balance = 0;
    for (const GuessedFile &file : choice.files)
        balance += isDoubtful(file) ? -weightOf(file) : weightOf(file);
    if (balance <= 0)
        doubtful = {*std::ranges::find_if(choice.files, isDoubtful)};
    std::erase_if(choice.files, isDoubtful);
    for (const GuessedFile &file : doubtful) {
        const auto isAlike = [&](const GuessedFile &level) {
            return withoutNumbers(level.name) == level.name
                   && QFileInfo(level.name).suffix() == QFileInfo(file.name).suffix();
        };
        if (balance <= 0 || isOfSeries(file.name, choice.files)
            || std::ranges::any_of(choice.files, isAlike))
            return file.text->doubt->in(joinPath(choice.folder, file.name));
    }
    return Done{};
}

/// Fails if one of the files that are left out is a level by its name.
Status requireWholeSeries(const QStringList &leftOut, const FileChoice &choice)
{
    std::set<QString> series;
    for (const GuessedFile &level : choice.files)
        series.insert(withoutNumbers(level.name));
    for (const QString &name : leftOut) {
        if (series.contains(withoutNumbers(name)))
            return unlikeItsSeries(joinPath(choice.folder, name));
    }
    return Done{};
}

} // namespace

Error unlikeItsSeries(const QString &path)
{
    return {.file = path,
            .cause = Tr::tr("It is named like the other levels, but cannot be read "
                            "like them. To leave it out, name the others one by one.")};
}

QString withoutNumbers(QString path)
{
    static const QRegularExpression number("[0-9]+");
    return path.replace(number, "*");
}

FilePatterns patternsFor(const FileSource &source, const QString &folder, const QStringList &names,
                         Naming naming)
{
    constexpr qsizetype mostExceptions = 20;
    FilePatterns exact;
    std::ranges::transform(names, std::back_inserter(exact.levels), asPattern);
    FilePatterns files;
    const bool isNumbered =
        (naming == Naming::Any || naming == Naming::NumberedOrExact) && takeNumbering(names, files);
    if (!isNumbered && (naming == Naming::Exact || naming == Naming::NumberedOrExact))
        return exact;
    if (!isNumbered)
        files.levels += patternsByExtension(names);
    files.levels.removeDuplicates();
    const QSet<QString> chosen(names.begin(), names.end());
    for (const QString &name : LevelNames(files.levels, {}).list(source, folder)) {
        if (!chosen.contains(name))
            files.exceptions.append(fileNameOf(name));
    }
    files.exceptions.removeDuplicates();
    const bool hidesALevel = std::ranges::any_of(
        names, [&](const QString &name) { return files.exceptions.contains(fileNameOf(name)); });
    return hidesALevel || files.exceptions.size() > std::max(mostExceptions, names.size()) ? exact
                                                                                           : files;
}

Result<FileChoice> chooseFiles(const FileSource &source, const QString &folder, QStringList names,
                               Naming naming, const DraftOptions &options)
{
    FileChoice choice{folder};
    std::ranges::sort(names, {}, naturalKey);
    for (const QString &name : names.mid(0, limits::levels)) {
        if (std::optional<GuessedFile> file = guessFile(source, choice.folder, name, options))
            choice.files.push_back(std::move(*file));
    }
    if (choice.files.empty())
        return Error{.file = folder, .cause = Tr::tr("There are no cells here.")};
    if (const Status understood = dropDoubtful(choice); !understood)
        return understood.error();
    std::set<QString> chosen;
    std::ranges::transform(choice.files, std::inserter(chosen, chosen.end()), &GuessedFile::name);
    names.removeIf([&](const QString &name) { return chosen.contains(name); });
    if (const Status whole = requireWholeSeries(names, choice); !whole)
        return whole.error();
    const bool hasCollection = std::ranges::any_of(choice.files, [](const GuessedFile &file) {
        return file.text && file.text->levelCount() > 1;
    });
    names.clear();
    std::ranges::transform(choice.files, std::back_inserter(names), &GuessedFile::name);
    choice.patterns =
        patternsFor(source, folder, names,
                    hasCollection && naming == Naming::Any ? Naming::ByExtension : naming);
    return choice;
}

} // namespace tw::described
