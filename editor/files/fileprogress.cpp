#include "editor/files/fileprogress.h"

#include "editor/document/schemedocument.h"
#include "editor/files/accountdialog.h"
#include "editor/preferences/recentpaths.h"
#include "editor/widgets/progress.h"
#include "model/base/limits.h"
#include "model/base/tr.h"

namespace tw {
namespace {

/// So that a level still has its notes when another program moves or removes them. Music stays on
/// the disk.
void holdSmallFiles(const FileSet &files)
{
    constexpr qint64 smallBytes = limits::megabyte / 4;
    qint64 room = 32 * limits::megabyte;
    for (const auto &[path, blob] : files) {
        if (!blob.isInMemory()) {
            blob.keepInMemoryUpTo(std::min(smallBytes, room));
            room -= blob.isInMemory() ? blob.size() : 0;
        }
    }
}

} // namespace

WriteRunner withProgress(QWidget *window)
{
    return [window](const auto &write) {
        return writeWithProgress(window, Tr::tr("Writing the files…"), write);
    };
}

std::optional<Result<Opened>> openWithProgress(QWidget *window, const QString &path, Slot slot)
{
    const auto open = [path, slot] {
        Result<Opened> opened = openBank(path);
        if (opened && !opened->loaded.foreign && !opened->loaded.bank.levels.empty()) {
            const Bank &bank = opened->loaded.bank;
            opened->prepared =
                bank.find(bank.find(slot) ? slot : bank.filledSlots().front())->hold();
        }
        if (opened && opened->format->info().isCampaign())
            holdSmallFiles(opened->loaded.files);
        return opened;
    };
    auto opened = runWithProgress(window, Tr::tr("Opening %1…").arg(fileNameOf(path)), open);
    showRollbackReport(window);
    return opened;
}

bool openScheme(QWidget *window, Workspace &workspace, const QString &folder)
{
    Result<std::unique_ptr<SchemeDocument>> opened = SchemeDocument::open(folder);
    showRollbackReport(window);
    if (!opened) {
        showError(window, Tr::tr("It could not be opened."), opened.error());
        return false;
    }
    rememberPath((*opened)->path());
    workspace.setDocument(std::move(*opened));
    return true;
}

} // namespace tw
