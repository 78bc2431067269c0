#include "io/merge/versions.h"

#include "io/disk/disksource.h"
#include "io/files/bankfiles.h"
#include "io/format/namepattern.h"
#include "io/games/games.h"
#include "io/games/levelpicture.h"
#include "io/import/inputs.h"
#include "model/base/limits.h"
#include "model/base/tr.h"
#include "model/compare/textmerge.h"

#include <QDir>

namespace tw {

namespace {

/// The disk, but for the content of one file, which need not be there.
class SubstitutingSource final : public DiskSource
{
public:
    SubstitutingSource(QString path, Blob content)
        : m_path(std::move(path)), m_content(std::move(content))
    {}

    bool isFolder(const QString &path) const override
    {
        return DiskSource::isFolder(path) || m_path.startsWith(path + u'/');
    }

    QStringList list(const QString &folder) const override
    {
        QStringList names = DiskSource::list(folder);
        if (folder == folderOf(m_path) && !names.contains(fileNameOf(m_path))) {
            names.append(fileNameOf(m_path));
            names.sort();
        }
        return names;
    }

    /// The substitute can be read, whatever lies at its path.
    Status access(const QString &) const override { return Done{}; }
    std::optional<Blob> file(const QString &path) const override
    {
        return QDir::cleanPath(path) == m_path ? m_content : DiskSource::file(path);
    }

private:
    QString m_path;
    Blob m_content;
};

/// A pipe, or a device such as /dev/null. Its size says nothing, and it can be read only once.
bool isStream(const QString &path)
{
    const QFileInfo info(path);
    return info.exists() && !info.isFile() && !info.isDir();
}

Result<Opened> openVersion(const QString &path, const QString &standsFor)
{
    if (standsFor.isEmpty()) {
        if (const QFileInfo info(path); info.isFile() && info.size() == 0)
            return Opened();
        return orAsPicture(openBank(path), DiskSource(), path);
    }
    const Result<QByteArray> bytes = readVersion(path);
    if (!bytes)
        return bytes.error();
    if (bytes->isEmpty())
        return Opened();
    const QString name = QDir::cleanPath(standsFor);
    const SubstitutingSource source(name, Blob(*bytes));
    Result<Opened> opened = orAsPicture(readBank(source, name), source, name);
    // The notes file on the disk is of none of these versions, and git merges it by itself.
    if (opened && !opened->format->info().holdsNotes) {
        for (auto &entry : opened->loaded.bank.levels)
            entry.second = entry.second.withNotes({});
    }
    return opened;
}

/// The paths that differ from `path` only by the number in its name or in its folder's.
QStringList othersOfSeries(const QString &path)
{
    QStringList others;
    for (const QString &numbered : {path, folderOf(path)}) {
        const QString own = fileNameOf(numbered);
        for (const QString &name : DiskSource().list(folderOf(numbered))) {
            if (name != own && withoutDigits(name) == withoutDigits(own))
                others.append(joinPath(folderOf(numbered), name) + path.mid(numbered.size()));
        }
    }
    return others;
}

bool isOnlyAddedTo(const Opened &base, const Opened &side)
{
    const Result<Level> before = base.loaded.bank.levels.begin()->second.load();
    const Result<Level> after = side.loaded.bank.levels.begin()->second.load();
    bool isKept = before && after && before->size() == after->size();
    if (!isKept)
        return false;
    before->grid().forEachRun([&](Point at, int length, Cell cell) {
        for (const int end = at.x + length; cell != before->schema->grid().blank && at.x < end;
             ++at.x)
            isKept = isKept && after->grid().at(at) == cell;
    });
    return isKept;
}

} // namespace

QString fileSwappedWith(const QString &standsFor, const QStringList &paths,
                        const Three<Opened> &versions)
{
    if (!versions.base.format || versions.ours.format->info().capacity > 1)
        return {};
    const Three<Blob> files{blobOnDisk(paths[0]), blobOnDisk(paths[1]), blobOnDisk(paths[2])};
    if (!files.clashes() || mergedFile(files, AdjacentLines::Clash))
        return {};
    // Where levels began as copies of one, a file like the base says nothing of one that we drew
    // on.
    const bool mayHaveLeft = !isOnlyAddedTo(versions.base, versions.ours);
    for (const QString &other : othersOfSeries(QDir::cleanPath(standsFor))) {
        const std::optional<Blob> file = DiskSource().file(other);
        if (file == files.theirs || (mayHaveLeft && file == files.base))
            return other;
    }
    return {};
}

Result<QByteArray> readVersion(const QString &path)
{
    if (!isStream(path))
        return readFile(path, limits::bankBytes);
    QFile stream(path);
    if (!stream.open(QIODevice::ReadOnly))
        return Error{.file = path, .cause = stream.errorString()};
    QByteArray bytes;
    for (QByteArray more; !(more = stream.read(limits::megabyte)).isEmpty();) {
        bytes += more;
        if (bytes.size() > limits::fileBytes)
            return Error{.file = path,
                         .cause = Tr::tr("It gives more than %1 MB. Save it as a file first.")
                                      .arg(limits::fileBytes / limits::megabyte)};
    }
    return bytes;
}

QString placeOfVersions(const QStringList &paths, const QString &named)
{
    if (!named.isEmpty() || std::ranges::none_of(paths, isStream))
        return named;
    // The second is the newer of two, and ours of three.
    for (const QString &path : QStringList{paths[1]} + paths) {
        if (QFileInfo(path).isFile())
            return path;
    }
    return std::ranges::all_of(paths, isStream) ? paths[1] : QString();
}

Result<std::vector<Opened>> openVersions(const QStringList &paths, const QStringList &standFor)
{
    std::vector<Opened> versions;
    for (qsizetype i = 0; i < paths.size(); ++i) {
        const QString name = standFor.value(i, standFor.value(0));
        Result<Opened> opened =
            openVersion(paths[i], name.isEmpty() && isStream(paths[i]) ? paths[i] : name);
        if (!opened)
            return opened.error();
        if (!opened->loaded.damage.empty())
            return opened->loaded.damage.front();
        versions.push_back(std::move(*opened));
    }
    return versions;
}

Storage storageOf(const std::vector<const Format *> &formats)
{
    Storage storage{unshownValues, storeUnshownValues,
                    [](const Level &level) { return gameFilesOf(*level.game).hasRaggedRows; }};
    const auto hasNamedFiles = [](const Format *format) {
        return format && format->info().hasNamedFiles;
    };
    if (!formats.empty() && std::ranges::all_of(formats, hasNamedFiles)) {
        storage.fileOrder = naturalKey;
        storage.sharesFiles = formats.front()->info().packsLevels;
    }
    return storage;
}

std::optional<FileSet> ownDescriptionOf(const Opened &version, const QString &path)
{
    const Game *game = gameOf(version.loaded.bank);
    if (!game || !hasDescription(*game))
        return {};
    const QFileInfo description(version.descriptionPath);
    const bool isOwn = version.descriptionPath.isEmpty()
                           ? !version.format->info().game
                           : QFileInfo(path) == description
                                 || QFileInfo(path) == QFileInfo(description.absolutePath());
    return isOwn ? std::optional(gameFilesOf(*game).definition.files) : std::nullopt;
}

} // namespace tw
