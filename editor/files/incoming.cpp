#include "editor/files/incoming.h"

#include "editor/files/fileprogress.h"
#include "editor/widgets/progress.h"
#include "io/disk/disksource.h"
#include "io/formats/loosefiles.h"
#include "io/import/inputs.h"
#include "model/base/tr.h"

namespace tw {
namespace {

Result<Loaded> looseFilesAt(const QString &path)
{
    const DiskSource disk;
    const Result<Convertibles> all =
        disk.isFolder(path) ? convertiblesIn(disk, path) : convertiblesOfPicture(disk, path);
    if (!all)
        return all.error();
    if (all->levels.empty())
        return Error{.file = path, .cause = Tr::tr("The folder holds no maps and no pictures.")};
    if (!std::ranges::all_of(all->levels, &Convertible::level))
        return Loaded{.foreign = std::make_shared<const Convertibles>(*all)};
    // Maps that Tilewright wrote say what they are, so there is nothing to choose.
    const Result<BankConversion> own = convert(*all, {});
    if (!own)
        return own.error();
    return Loaded{.bank = own->bank, .losses = own->losses};
}

} // namespace

bool hasLooseFiles(const QString &path)
{
    const DiskSource disk;
    return disk.isFolder(path)
               ? !looseMapsIn(disk, path).isEmpty() || !loosePicturesIn(disk, path).isEmpty()
               : isPictureFile(disk, path);
}

std::optional<Incoming> readLooseFiles(QWidget *window, const QString &path)
{
    std::optional<Loaded> loaded =
        tryWithProgress(window, Tr::tr("Looking at the files…"),
                        Tr::tr("It could not be imported."), [path] { return looseFilesAt(path); });
    return loaded ? std::optional(Incoming{std::move(*loaded), {}}) : std::nullopt;
}

std::optional<Incoming> readIncoming(QWidget *window, const QString &path)
{
    std::optional<Result<Opened>> opened = openWithProgress(window, path);
    if (!opened)
        return {};
    if (*opened && (*opened)->loaded.damage.empty())
        return Incoming{std::move((*opened)->loaded), (*opened)->format->info()};
    if (!*opened && hasLooseFiles(path))
        return readLooseFiles(window, path);
    showError(window, Tr::tr("It could not be imported."),
              *opened ? (*opened)->loaded.damage.front() : opened->error());
    return {};
}

} // namespace tw
