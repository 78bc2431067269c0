#include "io/formats/described/draft/filechoice.h"

#include "io/codec/rows/textstorage.h"
#include "io/format/notenames.h"
#include "io/image/picture.h"
#include "io/layout/levelnames.h"
#include "model/base/tr.h"

#include <QDir>

#include <ranges>
#include <set>

namespace tw::described {

namespace {

constexpr int mostEntries = 50'000;

bool isSurelyNoLevel(const QString &name)
{
    static const QRegularExpression known(
        R"(\A(?:\.|(?:readme|licen[cs]e|copying|changelog|makefile|cmakelists|requirements)\b|(?:node_modules|__pycache__)\z)|)"
        R"((?:~|\.(?:md|license|toml|lua|py|c|cc|cpp|h|hpp|cs|java|js|ts|rs|go|html|css|xml|tmx|tmj|dlv|zip|wav|ogg|mp3|ttf|jpe?g|gif|exe|dll|so|jar|class|o|bak))\z)",
        QRegularExpression::CaseInsensitiveOption);
    return name.contains(known);
}

/// The files under `top`, by their paths from `folder`, the shallowest first.
void gather(const FileSource &source, const QString &folder, const QString &top, QStringList &names)
{
    constexpr int deepest = 6;
    for (QStringList pending{top}; !pending.isEmpty() && names.size() < mostEntries;) {
        const QString above = pending.takeFirst();
        for (const QString &name : source.list(joinPath(folder, above))) {
            const QString path = joinPath(above, name);
            if (isSurelyNoLevel(name) || isNotesFile(name)
                || !source.liesUnder(joinPath(folder, path), folder))
                continue;
            if (!source.isFolder(joinPath(folder, path)))
                names.append(path);
            else if (path.count(u'/') < deepest)
                pending.append(path);
        }
    }
}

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

/// A game has many more pictures than levels, so text and telling names count for more. A build
/// folder holds only copies.
double weightOf(const GuessedFile &file)
{
    static const QRegularExpression telling("level|lvl|map|stage|world|room|maze|puzzle|board",
                                            QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression art(
        "sprite|tile|sheet|font|icon|texture|atlas|background|title|intro|splash|logo|game.?over",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression built(R"((?:\A|/)(?:out|build|bin|dist|target|obj)/)");
    return (file.text                 ? 20.0 * static_cast<double>(file.text->levelCount())
            : file.name.contains(art) ? 0.01
                                      : 1)
           * (file.name.contains(telling) ? 50 : 1) * (file.name.contains(built) ? 0.2 : 1);
}

QString withoutNumbers(QString path, const QString &mark)
{
    static const QRegularExpression number("[0-9]+");
    return path.replace(number, mark);
}

/// Folders that differ only by a number count as one. A few files of each are looked at.
QStringList likeliestGroup(const FileSource &source, const QString &folder,
                           const QStringList &names, const DraftOptions &options,
                           QStringList &notes)
{
    constexpr qsizetype sampled = 12;
    std::map<QString, QStringList> groups;
    for (const QString &name : names)
        groups[withoutNumbers(folderOf(name), "*")].append(name);
    std::multimap<double, QString, std::greater<>> ranked;
    for (const auto &[key, members] : groups.size() > 1 ? groups : decltype(groups)()) {
        const qsizetype step = std::max<qsizetype>(1, members.size() / sampled);
        double weight = 0;
        for (qsizetype i = 0; i < members.size(); i += step) {
            if (const std::optional<GuessedFile> file =
                    guessFile(source, folder, members[i], options))
                weight += weightOf(*file) * static_cast<double>(step);
        }
        ranked.emplace(weight, key);
    }
    if (ranked.empty())
        return names;
    QStringList rivals;
    for (const auto &[weight, key] : ranked | std::views::drop(1)) {
        if (10 * weight > ranked.begin()->first)
            rivals.append(key.isEmpty() ? "." : key);
    }
    if (!rivals.isEmpty())
        notes.append(Tr::tr("There may be more levels in %1. Add them to \"levels\" if so.")
                         .arg(quotedLines(rivals)));
    return groups.at(ranked.begin()->second);
}

/// A pattern cannot have a colon or a backslash, which on Windows would lead to another place.
QString asPattern(QString name)
{
    return name.replace(u':', u'?').replace(u'\\', u'?');
}

/// "level{n}.png" for names that count on from 0 or 1.
bool takeNumbering(const QStringList &names, FileChoice &choice)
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
            choice.patterns = {pattern.text()};
            choice.firstNumber = first;
            return true;
        }
    }
    return false;
}

void choosePatterns(const FileSource &source, bool isOneNamedFile, FileChoice &choice)
{
    constexpr qsizetype mostExceptions = 20;
    QStringList names;
    std::ranges::transform(choice.files, std::back_inserter(names), &GuessedFile::name);
    const bool hasCollection = std::ranges::any_of(choice.files, [](const GuessedFile &file) {
        return file.text && file.text->levelCount() > 1;
    });
    if (isOneNamedFile) {
        choice.patterns = names;
        return;
    }
    if (hasCollection || !takeNumbering(names, choice)) {
        const bool hasOneFolder = std::ranges::all_of(
            names, [&](const QString &name) { return folderOf(name) == folderOf(names.first()); });
        for (const QString &name : std::as_const(names)) {
            const QString suffix = QFileInfo(name).suffix();
            choice.patterns.append(
                joinPath(hasOneFolder ? folderOf(name) : withoutNumbers(folderOf(name), "*"),
                         suffix.isEmpty()           ? "*"
                         : suffix.front().isDigit() ? "*.{n}"
                                                    : "*." + suffix.toLower()));
        }
        choice.patterns.removeDuplicates();
    }
    const QSet<QString> chosen(names.begin(), names.end());
    for (const QString &name : LevelNames(choice.patterns, {}).list(source, choice.folder)) {
        if (!chosen.contains(name))
            choice.exceptions.append(fileNameOf(name));
    }
    choice.exceptions.removeDuplicates();
    if (choice.exceptions.size() > mostExceptions) {
        choice.patterns = names;
        choice.exceptions.clear();
    }
}

QString commonFolder(const FileSource &source, const QStringList &paths)
{
    QString folder = source.isFolder(paths.first()) ? paths.first() : folderOf(paths.first());
    const auto holdsAll = [&] {
        return std::ranges::all_of(paths, [&](const QString &path) {
            return !QDir(folder)
                        .relativeFilePath(QFileInfo(path).absoluteFilePath())
                        .startsWith("..");
        });
    };
    while (!holdsAll() && source.folderAbove(folder))
        folder = *source.folderAbove(folder);
    return folder;
}

void keepCommonestKind(std::vector<GuessedFile> &files)
{
    std::map<QString, double> weights;
    for (const GuessedFile &file : files)
        weights[kindOf(file)] += weightOf(file);
    const QString kind = std::ranges::max_element(weights, {}, [](const auto &entry) {
                             return entry.second;
                         })->first;
    // A sprite sheet often lies among the pictures that are levels.
    const double heaviest = weightOf(std::ranges::max(files, {}, [&](const GuessedFile &file) {
        return kindOf(file) == kind ? weightOf(file) : 0;
    }));
    std::erase_if(files, [&](const GuessedFile &file) {
        return kindOf(file) != kind || (!file.text && 99 * weightOf(file) < heaviest);
    });
}

bool isDoubtful(const GuessedFile &file)
{
    return file.text && file.text->doubt;
}

/// Whether the file is called like the levels, so that leaving it out would leave a level out.
bool isOfSeries(const QString &name, const std::vector<GuessedFile> &levels)
{
    const QString series = withoutNumbers(name, "*");
    return series != name && std::ranges::any_of(levels, [&](const GuessedFile &level) {
               return withoutNumbers(level.name, "*") == series;
           });
}

/// Leaves out the files that were not understood. Fails if one of them may well be a level.
Status dropDoubtful(FileChoice &choice)
{
    std::vector<GuessedFile> doubtful;
    std::ranges::copy_if(choice.files, std::back_inserter(doubtful), isDoubtful);
    keepCommonestKind(choice.files);
    double balance = 0;
    for (const GuessedFile &file : choice.files)
        balance += isDoubtful(file) ? -weightOf(file) : weightOf(file);
    if (balance <= 0)
        doubtful = {*std::ranges::find_if(choice.files, isDoubtful)};
    std::erase_if(choice.files, isDoubtful);
    for (const GuessedFile &file : doubtful) {
        const auto isAlike = [&](const GuessedFile &level) {
            return withoutNumbers(level.name, "*") == level.name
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
        series.insert(withoutNumbers(level.name, "*"));
    for (const QString &name : leftOut) {
        if (series.contains(withoutNumbers(name, "*")))
            return Error{.file = joinPath(choice.folder, name),
                         .cause =
                             Tr::tr("It is named like the other levels, but cannot be read "
                                    "like them. To leave it out, name the others one by one.")};
    }
    return Done{};
}

} // namespace

Result<FileChoice> chooseFiles(const FileSource &source, const QStringList &paths,
                               const DraftOptions &options)
{
    FileChoice choice{options.folder.value_or(commonFolder(source, paths))};
    QStringList names;
    for (const QString &path : paths) {
        if (const Status open = source.access(path); !open)
            return open.error();
        const QString name =
            QDir(choice.folder)
                .relativeFilePath(QFileInfo(path.isEmpty() ? "." : path).absoluteFilePath());
        if (source.isFolder(path))
            gather(source, choice.folder, name == u"." ? QString() : name, names);
        else if (source.file(path))
            names.append(name);
        else
            return Error{.file = path, .cause = Tr::tr("There is no such file or folder.")};
    }
    names.removeDuplicates();
    if (paths.size() == 1)
        names = likeliestGroup(source, choice.folder, names, options, choice.notes);
    std::ranges::sort(names, {}, naturalKey);
    for (const QString &name : names.mid(0, limits::levels)) {
        if (std::optional<GuessedFile> file = guessFile(source, choice.folder, name, options))
            choice.files.push_back(std::move(*file));
    }
    if (choice.files.empty()) {
        return Error{
            .file = paths.first(),
            .cause = Tr::tr("No grid was found here. A description can cover PNG and BMP "
                            "pictures, and text with rows of characters or of whole numbers.")
                     + u' ' + Tr::tr("Source code is looked at only if you name the file itself.")};
    }
    if (const Status understood = dropDoubtful(choice); !understood)
        return understood.error();
    std::set<QString> chosen;
    std::ranges::transform(choice.files, std::inserter(chosen, chosen.end()), &GuessedFile::name);
    names.removeIf([&](const QString &name) { return chosen.contains(name); });
    if (const Status whole = requireWholeSeries(names, choice); !whole)
        return whole.error();
    if (!names.isEmpty())
        choice.notes.append(Tr::tr("Left out, as they do not look like the other levels: %1.")
                                .arg(quotedLines(names)));
    choosePatterns(source, paths.size() == 1 && !source.isFolder(paths.first()), choice);
    for (QString &pattern : choice.patterns)
        pattern = asPattern(pattern);
    return choice;
}

} // namespace tw::described
