#include "io/import/originals.h"

#include "io/formats/ldtk/format.h"
#include "io/formats/snakepp/formats.h"
#include "io/formats/snakepp/levelfolder.h"
#include "io/formats/tiled/formats.h"
#include "io/image/picture.h"
#include "io/image/qimages.h"
#include "io/notes/sidecar.h"
#include "model/base/limits.h"
#include "model/base/tr.h"

#include <QBuffer>
#include <QDir>
#include <QImageReader>
#include <QRegularExpression>

namespace tw {
namespace {

/// PNG and BMP keep their stored samples, as a level's picture does.
Result<Grid> decodePicture(const Blob &file)
{
    Result<QByteArray> bytes = file.read(limits::fileBytes);
    if (!bytes)
        return bytes.error();
    QBuffer buffer(&*bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    if (std::max(size.width(), size.height()) <= limits::cellsPerSide
        && (looksLikePng(*bytes) || looksLikeBmp(*bytes))) {
        const Result<Picture> picture = readPicture(*bytes);
        return picture ? Result<Grid>(picture->pixels) : picture.error();
    }
    if (std::int64_t{size.width()} * size.height() > limits::picturePixels
        || std::max(size.width(), size.height()) > limits::pixelsPerSide) {
        return Error{.cause =
                         Tr::tr("The picture is %1 x %2 pixels. The limit is %3 a side, and %4 "
                                "million in all.")
                             .arg(size.width())
                             .arg(size.height())
                             .arg(limits::pixelsPerSide)
                             .arg(limits::picturePixels / 1'000'000)};
    }
    const QImage image = reader.read();
    return image.isNull() ? Result<Grid>(Error{.cause = reader.errorString()}) : toPixels(image);
}

/// With each number padded, so that plain order is the order that people mean.
QString sortKeyOf(const QString &name)
{
    static const QRegularExpression part("[0-9]+|[^0-9]+");
    constexpr int digits = 12;
    QString key;
    for (const QRegularExpressionMatch &match : part.globalMatch(name.toCaseFolded())) {
        const QString text = match.captured();
        key += text.front().isDigit() ? text.rightJustified(digits, u'0') : text;
    }
    return key;
}

template<typename Filter>
QStringList namesIn(const FileSource &source, const QString &folder, Filter isWanted)
{
    std::multimap<QString, QString> sorted;
    for (const QString &name : source.list(folder)) {
        if (!name.startsWith(u'.') && isWanted(joinPath(folder, name)))
            sorted.emplace(sortKeyOf(QFileInfo(name).completeBaseName()), name);
    }
    QStringList names;
    for (const auto &entry : sorted)
        names.append(entry.second);
    return names;
}

Result<Originals> originalsOfMap(const FileSource &source, const QString &path)
{
    const Result<Opened> opened = readBank(source, path);
    return opened ? originalsOf(opened->loaded) : opened.error();
}

/// Gives each its slot. A file's name is the level's too, unless it only says which slot.
void settleSlotsAndNames(Originals &all)
{
    std::set<Slot> named;
    for (const Original &original : all) {
        if (const std::optional<Slot> slot = slotOfFileName(fileNameOf(original.file)))
            named.insert(*slot);
    }
    for (int number = 1; Original & original : all) {
        const std::optional<Slot> slot = slotOfFileName(fileNameOf(original.file));
        original.slot = named.size() == all.size() ? *slot : Slot{number++};
        if (original.name.isEmpty() && !slot)
            original.name = QFileInfo(original.file).completeBaseName();
    }
}

} // namespace

Result<Originals> originalsOf(const Loaded &loaded)
{
    if (loaded.originals)
        return loaded.originals();
    Originals all;
    for (const Slot slot : loaded.bank.filledSlots()) {
        all.push_back({.slot = slot,
                       .content = *loaded.bank.find(slot),
                       .losses = all.empty() ? tiled::lossesOfCopying(loaded.losses) : Losses(),
                       .playCount = loaded.bank.playCount});
    }
    return all;
}

Result<Opened> orAsPicture(Result<Opened> opened, const FileSource &source, const QString &path)
{
    const QString clean = QDir::cleanPath(path);
    if (opened || opened.error().file != clean || snakepp::pictureFormat().locate(source, clean))
        return opened;
    const Format &format = snakepp::anyPictureFormat();
    const std::optional<Location> location = format.locate(source, clean);
    if (!location)
        return opened;
    Result<Loaded> loaded = format.read(source, *location);
    if (!loaded)
        return loaded.error().orIn(clean);
    attachNotes(format, source, *location, *loaded);
    return Opened{&format, *location, std::move(*loaded)};
}

bool isPictureFile(const FileSource &source, const QString &path)
{
    QByteArray start = source.peek(path, 64);
    QBuffer buffer(&start);
    buffer.open(QIODevice::ReadOnly);
    return QByteArrayList{"png", "bmp", "jpeg", "gif", "webp"}.contains(
        QImageReader::imageFormat(&buffer));
}

Original originalOfPicture(const FileSource &source, const QString &path)
{
    const Blob file = source.file(path).value_or(
        Blob::failing({.cause = Tr::tr("There is no such file or folder.")}));
    return {.file = path, .content = OriginalPicture{[file] { return decodePicture(file); }}};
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

Result<Originals> originalsIn(const FileSource &source, const QString &folder)
{
    const QStringList maps = looseMapsIn(source, folder);
    const auto isPicture = [&](const QString &path) { return isPictureFile(source, path); };
    Originals all;
    for (const QString &name : maps.isEmpty() ? namesIn(source, folder, isPicture) : maps) {
        const QString path = joinPath(folder, name);
        Result<Originals> some = maps.isEmpty() ? Originals{originalOfPicture(source, path)}
                                                : originalsOfMap(source, path);
        if (!some)
            return some.error();
        for (Original &original : *some) {
            original.file = path;
            all.push_back(std::move(original));
        }
        if (std::ssize(all) > limits::levels) {
            return Error{
                .file = folder,
                .cause = Tr::tr("It has too many levels: the limit is %1.").arg(limits::levels)};
        }
    }
    settleSlotsAndNames(all);
    return all;
}

} // namespace tw
