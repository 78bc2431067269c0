#include "editor/scheme/schemeshare.h"

#include "editor/files/exportflow.h"
#include "editor/preferences/recentpaths.h"
#include "editor/preferences/saved.h"
#include "editor/widgets/controls.h"
#include "io/disk/writer.h"
#include "model/base/tr.h"

#include <QFileDialog>

namespace tw {
namespace {

bool maySendScheme(const WindowContext &context, const SchemeDocument &document,
                   const QString &action)
{
    QStringList errors;
    for (const Problem &problem : document.check().problems) {
        if (problem.severity == Severity::Error)
            errors.append(fileNameOf(problem.file) + ": " + problem.message);
    }
    return errors.isEmpty()
           || confirm(context.window, Tr::tr("The scheme has errors."), shortList(errors), action);
}

} // namespace

void exportSchemeAsZip(const WindowContext &context, const SchemeDocument &document)
{
    if (!maySendScheme(context, document, Tr::tr("Export Anyway")))
        return;
    QFileDialog dialog(context.window, Tr::tr("Export a ZIP File"), lastFolder(),
                       Tr::tr("ZIP files (*.zip)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("zip");
    dialog.selectFile(proposedPath(QFileInfo(document.path()).completeBaseName() + ".zip"));
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().value(0);
    const Result<QByteArray> zip =
        scheme::packScheme(document.scheme(), QFileInfo(path).completeBaseName());
    if (const Status written = zip ? writeFile(path, *zip) : zip.error())
        context.say(Tr::tr("Exported %1").arg(path));
    else
        showError(context.window, Tr::tr("It could not be exported."), written.error());
}

void installSchemeInGame(const WindowContext &context, const SchemeDocument &document)
{
    if (!maySendScheme(context, document, Tr::tr("Install Anyway")))
        return;
    const Preference<QString> lastGame{"scheme/gameFolder", lastFolder()};
    const QString game = QFileDialog::getExistingDirectory(
        context.window, Tr::tr("Choose the Game's Folder, or Its Colors Folder"), lastGame.get());
    if (game.isEmpty())
        return;
    const Result<QString> folder = document.install(game);
    if (!folder) {
        showError(context.window, Tr::tr("Nothing was installed."), folder.error());
        return;
    }
    lastGame.set(game);
    context.say(Tr::tr("Copied to %1. The game lists it after a restart.").arg(*folder));
}

} // namespace tw
