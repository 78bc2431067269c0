#include "io/disk/bankfiles.h"

#include "io/disk/disksource.h"
#include "model/game.h"

#include <QDir>

namespace tw {
namespace {

FileSet formerFiles(const Format &format, const Location &location)
{
    if (!format.info().isFolder())
        return {};
    const Result<Loaded> former = format.read(DiskSource(), location);
    if (!former)
        return {};
    FileSet files = former->files;
    // A lone level may lie among any files: of those, only what the game would play with it goes.
    if (format.info().capacity == 1) {
        const std::vector<AttachmentSpec> &played = format.info().game->info().attachments;
        std::erase_if(files, [&](const FileSet::value_type &file) {
            return std::ranges::find(played, file.first, &AttachmentSpec::fileName) == played.end();
        });
    }
    return files;
}

} // namespace

Result<Opened> openBank(const QString &path)
{
    if (const Status recovered = recoverAround(path); !recovered)
        return recovered.error();
    return readBank(DiskSource(), QDir::cleanPath(path));
}

QStringList Export::obstacles() const
{
    if (format->info().isFolder() && sys::exists(location.folder))
        return {location.folder};
    return Store(location.folder, {}).inTheWay(written.files);
}

Result<Store> Export::commit() const
{
    if (const Status recovered = recoverFolder(location.folder); !recovered)
        return recovered.error();
    // The bank may have been read from the very files that it is about to replace.
    if (!obstacles().isEmpty()) {
        for (const auto &file : written.files)
            std::ignore = file.second.keepInMemory();
    }
    Store store(location.folder, formerFiles(*format, location));
    if (const Status saved = store.save(written.files); !saved)
        return saved.error();
    return store;
}

Result<Export> prepareExport(const Bank &bank, const Format &format, const QString &path,
                             const PicturePainter &painter)
{
    if (const Status accepted = format.accepts(bank); !accepted)
        return accepted.error().in(path);
    const Location location = locationFor(format, path);
    Result<Written> written = format.write(bank, {.name = location.name, .painter = painter});
    if (!written)
        return written.error().file.isEmpty() ? written.error().in(path) : written.error();
    return Export{&format, location, std::move(*written)};
}

} // namespace tw
