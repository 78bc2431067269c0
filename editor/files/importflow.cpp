#include "editor/files/importflow.h"

#include "editor/convert/convertdialog.h"
#include "editor/files/exportflow.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/progress.h"
#include "io/disk/disksource.h"
#include "io/import/originals.h"
#include "model/base/tr.h"

namespace tw {
namespace {

template<typename Value>
std::optional<Value> importStep(QWidget *window, const std::function<Result<Value>()> &work)
{
    const std::optional<Result<Value>> result =
        runWithProgress(window, Tr::tr("Looking at the files…"),
                        [work](const std::stop_token &) { return work(); });
    if (result && !*result)
        showError(window, Tr::tr("It could not be imported."), result->error());
    return result && *result ? std::optional(**result) : std::nullopt;
}

} // namespace

std::optional<Originals> readOriginals(QWidget *window, const Loaded &loaded)
{
    return importStep<Originals>(window, [loaded] { return originalsOf(loaded); });
}

std::optional<Bank> importMaps(QWidget *window, const Loaded &loaded)
{
    const std::optional<Originals> maps = readOriginals(window, loaded);
    return maps ? askForImport(window, *maps) : std::nullopt;
}

std::optional<Bank> importPictureAt(QWidget *window, const QString &path)
{
    return askForImport(window, {originalOfPicture(DiskSource(), path)});
}

std::optional<Bank> importFolderAt(QWidget *window, const QString &folder)
{
    const auto originals = importStep<Originals>(window, [folder]() -> Result<Originals> {
        Result<Originals> all = originalsIn(DiskSource(), folder);
        if (all && all->empty())
            return Error{.file = folder,
                         .cause = Tr::tr("The folder holds no maps and no pictures.")};
        return all;
    });
    if (!originals)
        return {};
    const auto isLevel = [](const Original &each) {
        return std::holds_alternative<LevelRef>(each.content);
    };
    if (!std::ranges::all_of(*originals, isLevel))
        return askForImport(window, *originals);
    // Maps that Tilewright wrote say what they are, so there is nothing to choose.
    const auto own =
        importStep<BankConversion>(window, [all = *originals] { return convert(all, {}); });
    if (own && losesAnything(own->losses))
        showNote(window, Tr::tr("Some of what the file holds is no part of a level."),
                 lossList(own->losses));
    return own ? std::optional(own->bank) : std::nullopt;
}

} // namespace tw
