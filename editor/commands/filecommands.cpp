#include "editor/commands/commands.h"
#include "editor/dialogs/installdialog.h"
#include "editor/dialogs/newleveldialog.h"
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
    Actions &actions = context.actions;
    FileFlow &files = context.files;
    actions.add(Menu::File, {"file.new", Tr::tr("&New…"), "Ctrl+N", "new", [&context] {
                                 const Level *level = context.workspace.level();
                                 if (const std::optional<Level> made = askForNewLevel(
                                         context.window, level ? level->game : nullptr))
                                     context.files.openNew(newBankOf(*made));
                             }});
    actions.add(Menu::File, {"file.open", Tr::tr("&Open…"), "Ctrl+O", "open",
                             [&files] { files.chooseFile(); }});
    actions.add(Menu::File,
                {"file.openFolder", Tr::tr("Open &Folder…"), "Ctrl+Shift+O", {}, [&files] {
                     files.chooseFolder();
                 }});

    QMenu *recent = actions.menu(Menu::File)->addMenu(Tr::tr("Open &Recent"));
    QObject::connect(actions.menu(Menu::File), &QMenu::aboutToShow, recent, [recent, &files] {
        recent->clear();
        for (const QString &path : recentPaths())
            recent->addAction(QString(path).replace("&", "&&"), recent,
                              [&files, path] { files.open(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    QMenu *sampleMenu = actions.menu(Menu::File)->addMenu(Tr::tr("Open Sam&ple"));
    for (const Sample &sample : samples())
        actions.add(sampleMenu, {"sample." + sample.id,
                                 QString(sample.name).replace("&", "&&"),
                                 {},
                                 {},
                                 [&files, sample] { files.openSample(sample); }});
    actions.add(Menu::File, {"file.importPicture", Tr::tr("&Import Picture…"), {}, {}, [&files] {
                                 files.importPicture();
                             }});
    actions.add(Menu::File, {"file.importFolder", Tr::tr("I&mport a Folder…"), {}, {}, [&files] {
                                 files.importFolder();
                             }});
    actions.add(Menu::File, {"file.describe", Tr::tr("&Describe a Game…"), {}, {}, [&files] {
                                 files.chooseFolderToDescribe();
                             }});
    actions.add(Menu::File, {"file.editDescription",
                             Tr::tr("Edit t&he Description…"),
                             "Ctrl+Shift+G",
                             {},
                             [&files] { files.editDescription(); },
                             [&context] {
                                 return context.workspace.canEditBank()
                                        && !context.workspace.bank()->descriptionPath().isEmpty();
                             }});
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
    Actions &actions = context.actions;
    FileFlow &files = context.files;
    const Condition hasDocument = [&context] { return context.workspace.document() != nullptr; };
    addOpening(context);
    actions.separate(Menu::File);
    actions.add(Menu::File, {"file.save", Tr::tr("&Save"), "Ctrl+S", "save",
                             [&files] { files.saving().save(); }, hasDocument});
    actions.add(Menu::File, {"file.saveAs",
                             Tr::tr("Save &As…"),
                             "Ctrl+Shift+S",
                             {},
                             [&files] { files.saving().saveAs(); },
                             hasDocument});
    actions.add(Menu::File,
                {"file.export",
                 Tr::tr("&Export…"),
                 "Ctrl+E",
                 {},
                 [&context] {
                     context.files.saving().exportBank(context.workspace.bank()->bankWithWins());
                 },
                 context.hasBank()});
    actions.add(Menu::File, {"file.convert",
                             Tr::tr("Con&vert to Another Game…"),
                             {},
                             {},
                             [&files] { files.convertBank(); },
                             context.hasLevel()});
    actions.add(Menu::File,
                {"file.install",
                 Tr::tr("Install into &Game…"),
                 "Ctrl+I",
                 {},
                 [&context] { InstallDialog(context.window, context.workspace).exec(); },
                 [&context] {
                     return context.workspace.canEditBank()
                            && context.workspace.bank()->bank().count() > 0
                            && hasGameFolder(*context.workspace.bank()->game());
                 }});
    actions.separate(Menu::File);
    actions.add(
        Menu::File,
        {"file.settings", Tr::tr("Se&ttings…"), "Ctrl+,", {}, [&context] {
             const BankDocument *bank = context.workspace.bank();
             SettingsDialog(context.window, context.actions, bank ? bank->game() : nullptr).exec();
         }});
    actions.add(Menu::File, {"file.newWindow", Tr::tr("New &Window"), "Ctrl+Shift+N", {}, [&files] {
                                 Q_EMIT files.windowRequested();
                             }});
    actions.add(
        Menu::File,
        {"file.close", Tr::tr("&Close"), "Ctrl+W", {}, [&files] { files.close(); }, hasDocument});
    actions.add(Menu::File, {"file.quit", Tr::tr("&Quit"), "Ctrl+Q", {}, [] {
                                 QApplication::closeAllWindows();
                             }});
}

} // namespace tw
