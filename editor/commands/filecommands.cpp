#include "editor/commands/commands.h"
#include "editor/dialogs/dialogs.h"
#include "editor/dialogs/installdialog.h"
#include "editor/files/samples.h"
#include "editor/preferences/recentpaths.h"
#include "editor/settings/settingsdialog.h"
#include "model/base/tr.h"

#include <QApplication>
#include <QMenu>

namespace tw {
namespace {

void addOpening(const WindowContext &context)
{
    const CommandMenu menu = context.actions.in(Menu::File);
    FileFlow &files = context.files;
    menu.add({"file.new", Tr::tr("&New…"), "Ctrl+N", "new"}, always, [&context] {
        const Level *level = context.workspace.level();
        if (const std::optional<Level> made =
                askForNewLevel(context.window, level ? level->game : nullptr))
            context.files.openNew(newBankOf(*made));
    });
    menu.add({"file.open", Tr::tr("&Open…"), "Ctrl+O", "open"}, always,
             [&files] { files.chooseFile(); });
    menu.add({"file.openFolder", Tr::tr("Open &Folder…"), "Ctrl+Shift+O"}, always,
             [&files] { files.chooseFolder(); });

    QMenu *recent = menu.menu->addMenu(Tr::tr("Open &Recent"));
    QObject::connect(menu.menu, &QMenu::aboutToShow, recent, [recent, &files] {
        recent->clear();
        for (const QString &path : recentPaths())
            recent->addAction(QString(path).replace("&", "&&"), recent,
                              [&files, path] { files.open(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    const CommandMenu sampleMenu = menu.submenu(Tr::tr("Open Sam&ple"));
    for (const Sample &sample : samples())
        sampleMenu.add({"sample." + sample.id, QString(sample.name).replace("&", "&&")}, always,
                       [&files, sample] { files.openSample(sample); });
    menu.add({"file.importPicture", Tr::tr("&Import Picture…")}, always,
             [&files] { files.importPicture(); });
    menu.add({"file.importFolder", Tr::tr("I&mport a Folder…")}, always,
             [&files] { files.importFolder(); });
    menu.add({"file.describe", Tr::tr("&Describe a Game…")}, always,
             [&files] { files.chooseFolderToDescribe(); });
    menu.add(
        {"file.editDescription", Tr::tr("Edit t&he Description…"), "Ctrl+Shift+G"},
        [&context] {
            return context.workspace.canEditBank()
                   && !context.workspace.bank()->descriptionPath().isEmpty();
        },
        [&files] { files.editDescription(); });
}

bool hasGameFolder(const Game &game)
{
    return std::ranges::any_of(allFormats(), [&game](const Format *format) {
        return format->info().game == &game && !format->info().gameFolder.isEmpty();
    });
}

} // namespace

void addFileCommands(const WindowContext &context)
{
    const CommandMenu menu = context.actions.in(Menu::File);
    FileFlow &files = context.files;
    const Condition hasDocument = [&context] { return context.workspace.document() != nullptr; };
    addOpening(context);
    menu.separate();
    menu.add({"file.save", Tr::tr("&Save"), "Ctrl+S", "save"}, hasDocument,
             [&files] { files.saving().save(); });
    menu.add({"file.saveAs", Tr::tr("Save &As…"), "Ctrl+Shift+S"}, hasDocument,
             [&files] { files.saving().saveAs(); });
    menu.add({"file.export", Tr::tr("&Export…"), "Ctrl+E"}, context.hasBank(), [&context] {
        context.files.saving().exportBank(context.workspace.bank()->bankWithWins());
    });
    menu.add({"file.convert", Tr::tr("Con&vert to Another Game…")}, context.hasLevel(),
             [&files] { files.convertBank(); });
    menu.add(
        {"file.install", Tr::tr("Install into &Game…"), "Ctrl+I"},
        [&context] {
            return context.workspace.canEditBank() && context.workspace.bank()->bank().count() > 0
                   && hasGameFolder(*context.workspace.bank()->game());
        },
        [&context] { InstallDialog(context.window, context.workspace).exec(); });
    menu.separate();
    menu.add({"file.settings", Tr::tr("Se&ttings…"), "Ctrl+,"}, always, [&context] {
        const BankDocument *bank = context.workspace.bank();
        editSettings(context.window, context.actions, bank ? bank->game() : nullptr);
    });
    menu.add({"file.newWindow", Tr::tr("New &Window"), "Ctrl+Shift+N"}, always,
             [&files] { Q_EMIT files.windowRequested(); });
    menu.add({"file.close", Tr::tr("&Close"), "Ctrl+W"}, hasDocument, [&files] { files.close(); });
    menu.add({"file.quit", Tr::tr("&Quit"), "Ctrl+Q"}, always,
             [] { QApplication::closeAllWindows(); });
}

} // namespace tw
