#include "io/import/inputs.h"

#include "io/formats/loosefiles.h"
#include "io/formats/tiled/formats.h"
#include "io/image/picture.h"
#include "model/base/limits.h"
#include "model/base/tr.h"

#include <QBuffer>
#include <QImageReader>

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
        if (!picture)
            return picture.error();
        return picture->pixels;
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

Result<Convertibles> convertiblesOfMap(const FileSource &source, const QString &path)
{
    const Result<Opened> opened = readBank(source, path);
    if (!opened)
        return opened.error();
    return convertiblesOf(opened->loaded);
}

/// Gives each its slot. A file's name is the level's too, unless it only says which slot.
void settleSlotsAndNames(std::vector<Convertible> &all)
{
    std::set<Slot> named;
    for (const Convertible &input : all) {
        if (const std::optional<Slot> slot = slotOfFileName(fileNameOf(input.file)))
            named.insert(*slot);
    }
    for (int number = 1; Convertible & input : all) {
        const std::optional<Slot> slot = slotOfFileName(fileNameOf(input.file));
        input.slot = named.size() == all.size() ? *slot : Slot{number++};
        if (input.name.isEmpty() && !slot)
            input.name = QFileInfo(input.file).completeBaseName();
    }
}

} // namespace

Convertibles convertiblesOf(const Loaded &loaded)
{
    return loaded.foreign ? *loaded.foreign
                          : Convertibles::of(loaded.bank, tiled::lossesOfCopying(loaded.losses));
}

Convertibles convertiblesOfPicture(const FileSource &source, const QString &path)
{
    const Blob file = source.file(path).value_or(
        Blob::failing({.cause = Tr::tr("There is no such file or folder.")}));
    return {{{.file = path, .content = PictureInput{[file] { return decodePicture(file); }}}}};
}

Result<Convertibles> convertiblesIn(const FileSource &source, const QString &folder)
{
    const QStringList maps = looseMapsIn(source, folder);
    Convertibles all;
    std::vector<std::size_t> levelOfLoss;
    for (const QString &name : maps.isEmpty() ? loosePicturesIn(source, folder) : maps) {
        const QString path = joinPath(folder, name);
        Result<Convertibles> some =
            maps.isEmpty() ? convertiblesOfPicture(source, path) : convertiblesOfMap(source, path);
        if (!some)
            return some.error();
        if (all.levels.empty())
            all.rest.playCount = some->rest.playCount;
        for (Convertible &input : some->levels) {
            std::ranges::move(std::exchange(some->losses, {}), std::back_inserter(all.losses));
            levelOfLoss.resize(all.losses.size(), all.levels.size());
            input.file = path;
            all.levels.push_back(std::move(input));
        }
        if (std::ssize(all.levels) > limits::levels) {
            return Error{
                .file = folder,
                .cause = Tr::tr("It has too many levels: the limit is %1.").arg(limits::levels)};
        }
    }
    settleSlotsAndNames(all.levels);
    for (std::size_t i = 0; i < all.losses.size(); ++i)
        all.losses[i].slot = all.levels[levelOfLoss[i]].slot;
    // Only a campaign that comes back whole is played as before.
    if (all.rest.playCount > std::ssize(all.levels))
        all.rest.playCount.reset();
    return all;
}

} // namespace tw
