#include "editor/files/importflow.h"

#include "editor/convert/convertdialog.h"
#include "editor/files/exportflow.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/progress.h"
#include "io/disk/disksource.h"
#include "io/import/inputs.h"
#include "model/base/tr.h"

namespace tw {

std::optional<Bank> importPictureAt(QWidget *window, const QString &path)
{
    return askForImport(window, convertiblesOfPicture(DiskSource(), path));
}

std::optional<Bank> importFolderAt(QWidget *window, const QString &folder)
{
    const auto step = [window](auto work) {
        return tryWithProgress(window, Tr::tr("Looking at the files…"),
                               Tr::tr("It could not be imported."), work);
    };
    const auto inputs = step([folder]() -> Result<Convertibles> {
        Result<Convertibles> all = convertiblesIn(DiskSource(), folder);
        if (all && all->levels.empty())
            return Error{.file = folder,
                         .cause = Tr::tr("The folder holds no maps and no pictures.")};
        return all;
    });
    if (!inputs)
        return {};
    if (!std::ranges::all_of(inputs->levels, &Convertible::level))
        return askForImport(window, *inputs);
    // Maps that Tilewright wrote say what they are, so there is nothing to choose.
    const auto own = step([all = *inputs] { return convert(all, {}); });
    if (own && losesAnything(own->losses))
        showNote(window, Tr::tr("Some of what the file holds is no part of a level."),
                 lossList(own->losses));
    return own ? std::optional(own->bank) : std::nullopt;
}

} // namespace tw
