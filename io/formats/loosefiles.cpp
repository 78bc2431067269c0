#include "io/formats/loosefiles.h"

#include "io/format/namepattern.h"
#include "io/formats/ldtk/format.h"
#include "io/formats/tiled/formats.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>

namespace tw {
namespace {

template<typename Filter>
QStringList namesIn(const FileSource &source, const QString &folder, Filter isWanted)
{
    std::multimap<QString, QString> sorted;
    for (const QString &name : source.list(folder)) {
        if (!name.startsWith(u'.') && isWanted(joinPath(folder, name)))
            sorted.emplace(naturalKey(QFileInfo(name).completeBaseName()), name);
    }
    QStringList names;
    for (const auto &entry : sorted)
        names.append(entry.second);
    return names;
}

} // namespace

bool isPictureFile(const FileSource &source, const QString &path)
{
    QByteArray start = source.peek(path, 64);
    QBuffer buffer(&start);
    buffer.open(QIODevice::ReadOnly);
    return QByteArrayList{"png", "bmp", "jpeg", "gif", "webp"}.contains(
        QImageReader::imageFormat(&buffer));
}

QStringList looseMapsIn(const FileSource &source, const QString &folder)
{
    return namesIn(source, folder, [&](const QString &path) {
        const auto isOf = [&](const Format *format) {
            // A damaged map must not be passed over. A .json may be anything, such as a tileset.
            return path.endsWith(u'.' + format->info().extension, Qt::CaseInsensitive)
                   || (format->info().isNamedBy(path) && format->locate(source, path));
        };
        return source.file(path)
               && std::ranges::any_of(
                   std::array{&tiled::tmxFormat(), &tiled::tmjFormat(), &ldtk::format()}, isOf);
    });
}

QStringList loosePicturesIn(const FileSource &source, const QString &folder)
{
    return namesIn(source, folder,
                   [&](const QString &path) { return isPictureFile(source, path); });
}

} // namespace tw
