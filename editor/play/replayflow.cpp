#include "editor/play/replayflow.h"

#include "editor/preferences/recentpaths.h"
#include "editor/widgets/controls.h"
#include "io/disk/disksource.h"
#include "io/files/reportfile.h"
#include "io/replay/replay.h"
#include "model/base/tr.h"

#include <QFileDialog>

namespace tw {
namespace {

QString replayFilter()
{
    return Tr::tr("Replays (*.%1)").arg(replayExtension);
}

} // namespace

void saveReplay(QWidget *window, const Workspace &workspace, const TestRecord &record)
{
    QFileDialog dialog(window, Tr::tr("Save Last Run"), lastFolder(), replayFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(replayExtension);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const Replay replay = Replay::of(*record.lastLevel, record.lastRun->options,
                                     record.lastRun->moves, workspace.bank()->focus().slot);
    const QString path = dialog.selectedFiles().first();
    const Status isFree = requireNoFileOf(path, workspace.document()->store());
    if (const Status written = isFree ? writeFile(path, writeReplay(replay)) : isFree; !written)
        showError(window, Tr::tr("The run could not be saved."), written.error());
}

void chooseReplay(QWidget *window, Workspace &workspace, PlayTest &test)
{
    const QString path =
        QFileDialog::getOpenFileName(window, Tr::tr("Open Replay"), lastFolder(), replayFilter());
    if (!path.isEmpty())
        watchReplay(window, workspace, test, path);
}

void watchReplay(QWidget *window, Workspace &workspace, PlayTest &test, const QString &path)
{
    const auto fail = [&](const Error &error) {
        showError(window, Tr::tr("The replay cannot be played."), error.in(path));
    };
    const Result<Replay> replay = readFile(path, limits::textBytes).then(readReplay);
    if (!replay) {
        fail(replay.error());
        return;
    }
    BankDocument &document = *workspace.bank();
    const std::optional<Slot> same =
        replay->placedIn(document.bank()).slotIn(document.bank(), document.focus().slot);
    if (same || (replay->slot && document.bank().find(*replay->slot)))
        document.setSlot(same ? *same : *replay->slot);
    const Status suits = workspace.level() ? replay->suits(*workspace.level())
                                           : Error{.cause = Tr::tr("This slot is empty.")};
    if (suits && !same
        && !confirm(window, Tr::tr("The level has changed since this run was recorded."),
                    Tr::tr("It may end differently."), Tr::tr("Watch Anyway"))) {
        return;
    }
    if (const Status started = suits ? test.start({replay->options, {}, replay->moves}) : suits;
        !started)
        fail(started.error());
}

} // namespace tw
