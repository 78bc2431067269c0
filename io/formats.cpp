#include "io/formats.h"

#include "io/dlv/format.h"
#include "io/install/gamefolder.h"
#include "io/jcrawl/formats.h"
#include "io/snakepp/formats.h"
#include "io/tiled/formats.h"
#include "io/zip/zipformat.h"
#include "model/game.h"
#include "model/tr.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace tw {
namespace {

Result<Opened> readAs(const Format &format, const FileSource &source, const Location &location)
{
    Result<Loaded> loaded = format.read(source, location);
    if (!loaded)
        return loaded.error().file.isEmpty() ? loaded.error().in(location.path()) : loaded.error();
    return Opened{&format, location, std::move(*loaded)};
}

/// The levels may be in something there that cannot be looked into.
Error noLevelsIn(const FileSource &source, const QString &folder)
{
    for (const QString &name : source.list(folder) + QStringList{"res/level"}) {
        if (const Status open = source.access(joinPath(folder, name)); !open)
            return open.error();
    }
    return {.file = folder, .cause = Tr::tr("The folder holds no levels.")};
}

/// A name such as "map.csv" asks for a file. "pack.v2" and "level1.5" are taken for folders.
bool looksLikeFileName(const QString &path)
{
    static const QRegularExpression extension(R"(.\.[A-Za-z][A-Za-z0-9]{0,3}(?<![vV][0-9])\z)");
    return fileNameOf(path).contains(extension) && !QFileInfo(path).isDir();
}

/// Of one game's folders, the level folder suits a lone level and the campaign any more.
const Format *bestLayout(const std::vector<const Format *> &formats, const Bank &bank)
{
    const Format *best = nullptr;
    for (const Format *format : formats) {
        const FormatInfo &info = format->info();
        const bool fits = info.capacity > 1 || bank.levels.size() == 1;
        if (info.isFolder() && fits && (!best || info.capacity < best->info().capacity))
            best = format;
    }
    return best ? best : formats.empty() ? nullptr : formats.front();
}

} // namespace

const std::vector<const Format *> &allFormats()
{
    static const std::vector<const Format *> formats{
        &dlv::format(),
        &snakepp::levelFolderFormat(),
        &snakepp::campaignFormat(),
        &snakepp::pictureFormat(),
        &zipFormat(),
        &tiled::tmxFormat(),
        &tiled::tmjFormat(),
        &jcrawl::setFormat(),
        &jcrawl::textFormat(),
    };
    return formats;
}

Result<Opened> readBank(const FileSource &source, const QString &path)
{
    if (const Status open = source.access(path); !open)
        return open.error();
    const bool isFolder = source.isFolder(path);
    if (!isFolder && !source.file(path))
        return Error{.file = path, .cause = Tr::tr("There is no such file or folder.")};
    for (const Format *format : allFormats()) {
        if (const std::optional<Location> location = format->locate(source, path))
            return readAs(*format, source, *location);
    }
    if (isFolder)
        return noLevelsIn(source, path);
    // The content told nothing, so the reader that the name suggests says what is wrong with it.
    for (const Format *format : allFormats()) {
        if (format->info().isNamedBy(path))
            return readAs(*format, source, locationFor(*format, path));
    }
    const Result<QByteArray> start = source.file(path)->readPart(0, 1);
    if (!start)
        return start.error().in(path);
    return Error{.file = path,
                 .cause = Tr::tr("This is not a kind of file that Tilewright reads.")};
}

Result<const Format *> chooseFormat(const Bank &bank, const QString &path, const QString &id)
{
    const Game *game = bank.levels.empty() ? nullptr : &bank.levels.rbegin()->second.game();
    std::vector<const Format *> candidates;
    QStringList ids;
    QStringList extensions;
    for (const Format *format : allFormats()) {
        const FormatInfo &info = format->info();
        ids.append(info.id);
        if (!info.isFolder())
            extensions.append(u'.' + info.extension);
        if (format->info().isNamedBy(path) && (id.isEmpty() || info.id == id))
            return format;
        if (id.isEmpty() ? game && info.game == game : info.id == id)
            candidates.push_back(format);
    }
    ids.removeDuplicates();
    if (id.isEmpty() && looksLikeFileName(path)) {
        return Error{.file = path,
                     .cause = Tr::tr("No format has this extension. End the name in one of %1, or "
                                     "give --to and one of: %2.")
                                  .arg(extensions.join(", "), ids.join(", "))};
    }
    if (const Format *format = bestLayout(candidates, bank))
        return format;
    if (!id.isEmpty()) {
        return Error{
            .cause = Tr::tr("\"%1\" is not a format. Choose one of: %2.").arg(id, ids.join(", "))};
    }
    return Error{.file = path,
                 .cause = Tr::tr("These levels have no folder format. End the name in .dlv.")};
}

void reviewOrigin(Level &level)
{
    const Format *own = level.origin ? installedFormatOf(*level.game) : nullptr;
    if (!own)
        return;
    const Origin reviewed = own->review(level);
    Origin origin = *level.origin;
    std::erase_if(origin.problems, [](const Problem &problem) { return problem.outlivesSave; });
    origin.problems.insert(origin.problems.begin(), reviewed.problems.begin(),
                           reviewed.problems.end());
    origin.otherText = reviewed.otherText;
    origin.hasUnreadText = origin.hasUnreadText || reviewed.hasUnreadText;
    level.origin = std::make_shared<const Origin>(std::move(origin));
}

Location locationFor(const Format &format, const QString &path)
{
    const QString clean = QDir::cleanPath(path);
    if (format.info().isFolder())
        return {clean, {}};
    return {folderOf(clean), fileNameOf(clean)};
}

} // namespace tw
