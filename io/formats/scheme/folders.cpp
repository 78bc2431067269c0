#include "io/formats/scheme/folders.h"

#include "io/formats/scheme/schemefile.h"
#include "model/base/tr.h"

#include <QDir>

#include <set>

namespace tw::scheme {
namespace {

/// One file with a chapter's name could be anything, so then its content decides.
bool isSchemeFolder(const FileSource &source, const QString &folder)
{
    QStringList chapters = source.list(folder);
    chapters.removeIf([&](const QString &name) {
        return !name.contains(u'.') || !findChapter(name) || !source.file(joinPath(folder, name));
    });
    if (chapters.size() != 1)
        return !chapters.isEmpty();
    constexpr qint64 sampleBytes = 65536;
    const QByteArray start = source.peek(joinPath(folder, chapters.first()), sampleBytes);
    const SchemeFile file(StoredText::decode(start));
    bool hasKeyword = !file.pairs().empty();
    for (std::size_t line = 0; !hasKeyword && line < file.size(); ++line)
        hasKeyword = crowdedKeyword(file, line).value_or(CrowdedKeyword()).value.has_value();
    return hasKeyword;
}

QStringList schemeOfFile(const FileSource &source, const QString &path)
{
    if (!source.file(path) || !path.endsWith(".txt", Qt::CaseInsensitive))
        return {};
    const QString home = folderOf(path);
    const bool isOverride = source.folderName(home).compare("Overrides", Qt::CaseInsensitive) == 0;
    const QString folder = QDir::cleanPath(joinPath(home, isOverride ? ".." : "."));
    if ((isOverride || findChapter(fileNameOf(path))) && isSchemeFolder(source, folder))
        return {folder};
    return {};
}

QStringList numberedSchemes(const FileSource &source, const QString &colorsFolder)
{
    std::multimap<uint, QString> numbered;
    for (const QString &name : source.list(colorsFolder)) {
        bool isNumber = false;
        const uint number = name.toUInt(&isNumber);
        if (isNumber && source.isFolder(joinPath(colorsFolder, name)))
            numbered.emplace(number, joinPath(colorsFolder, name));
    }
    QStringList folders;
    for (const auto &entry : numbered)
        folders.append(entry.second);
    // Beside real schemes, a numbered folder without chapters is a broken one.
    const bool holdsScheme = std::ranges::any_of(
        folders, [&](const QString &folder) { return isSchemeFolder(source, folder); });
    return holdsScheme ? folders : QStringList();
}

} // namespace

QStringList findSchemes(const FileSource &source, const QString &path)
{
    if (!source.isFolder(path))
        return schemeOfFile(source, path);
    if (isSchemeFolder(source, path))
        return {path};
    if (const QStringList found = numberedSchemes(source, path); !found.isEmpty())
        return found;
    const std::optional<QString> colors = source.spelling(path, "Colors");
    return colors ? numberedSchemes(source, joinPath(path, *colors)) : QStringList();
}

Result<Scheme> readScheme(const FileSource &source, const QString &folder)
{
    if (const Status open = source.access(folder); !open)
        return open.error();
    if (!source.isFolder(folder))
        return Error{.file = folder, .cause = Tr::tr("There is no such folder.")};
    const Result<FileSet> files = source.filesUnder(folder);
    if (!files)
        return files.error();
    return Scheme().withFiles(*files).under(folder);
}

Result<QString> findColorsFolder(const FileSource &source, const QString &path)
{
    if (const auto name = source.spelling(path, "Colors");
        name && source.isFolder(joinPath(path, *name)))
        return joinPath(path, *name);
    const bool isNamedSo = source.folderName(path).compare("Colors", Qt::CaseInsensitive) == 0;
    if (source.isFolder(path) && (isNamedSo || !numberedSchemes(source, path).isEmpty()))
        return path;
    return Error{.file = path,
                 .cause = Tr::tr("This is neither the game's Colors folder nor the folder that "
                                 "holds it.")};
}

QString nextFreeFolder(const FileSource &source, const QString &colorsFolder)
{
    std::set<int> taken;
    for (const QString &name : source.list(colorsFolder))
        taken.insert(name.toInt());
    int number = 1;
    while (taken.contains(number))
        ++number;
    return joinPath(colorsFolder, QString::number(number));
}

} // namespace tw::scheme
