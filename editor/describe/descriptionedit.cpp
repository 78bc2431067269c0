#include "editor/describe/descriptionedit.h"

#include "editor/widgets/progress.h"
#include "io/disk/disksource.h"
#include "io/games/discovery.h"
#include "io/text/textfile.h"
#include "model/base/limits.h"
#include "model/base/tr.h"

#include <QApplication>

namespace tw {

void rereadDescription(Workspace &workspace)
{
    BankDocument &bank = *workspace.bank();
    Q_EMIT workspace.aboutToUseLevel();
    std::optional<Result<Opened>> opened =
        runWithProgress(QApplication::activeWindow(), Tr::tr("Reading the description…"),
                        [path = bank.address()] { return openBank(path); });
    if (!opened)
        return;
    const bool hadHistory = bank.undoStack().count() > 0;
    const Status followed = bank.followDescription(std::move(*opened));
    bank.noteDescriptionFault(followed ? std::nullopt : std::optional(followed.error()));
    const QString news = hadHistory && bank.undoStack().count() == 0
                             ? Tr::tr("The new description reads the levels differently. Your "
                                      "edits stay, but can no longer be undone.")
                             : Tr::tr("The description has been read again.");
    Q_EMIT workspace.message(followed ? news : followed.error().text());
}

Status changeDescription(Workspace &workspace, const DescriptionChange &change)
{
    const QString path = workspace.bank()->descriptionPath();
    if (path.isEmpty())
        return Error{.cause = Tr::tr("These levels carry a copy of their description. Open the "
                                     "game's own folder to change it.")};
    const Result<QByteArray> bytes = readFile(path, limits::descriptionBytes);
    if (!bytes)
        return bytes.error();
    const DiskSource disk;
    const described::FileFetcher fetch = fetcherFor(disk, folderOf(path));
    const auto games = described::readDescriptions(*bytes, fetch);
    if (!games)
        return games.error().in(path);
    const auto open =
        std::ranges::find(*games, workspace.bank()->game()->id(),
                          [](const described::Description &each) { return each.info.id; });
    if (open == games->end())
        return Error{.file = path,
                     .cause = Tr::tr("It no longer covers the levels that are open.")};

    const StoredText stored = StoredText::decode(*bytes);
    const QString text = change(stored.text, described::pathOfGame(open->index));
    if (text == stored.text)
        return Done{};
    if (const auto changed = described::readDescriptions(stored.encode(text), fetch); !changed)
        return changed.error().in(path);
    if (const Status written = writeFile(path, stored.encode(text)); !written)
        return written;
    rereadDescription(workspace);
    return Done{};
}

} // namespace tw
