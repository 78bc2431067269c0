#include "editor/bank/slotflow.h"
#include "editor/commands/commands.h"
#include "editor/dialogs/dialogs.h"
#include "editor/dialogs/installdialog.h"
#include "editor/files/pathdialogs.h"
#include "editor/files/samples.h"
#include "editor/preferences/recentpaths.h"
#include "editor/settings/settingsdialog.h"
#include "model/base/tr.h"

#include <QApplication>
#include <QDir>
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
    menu.unlisted().add({"file.openFolder", Tr::tr("Open &Folder…"), "Ctrl+Shift+O"}, always,
                        [&files] { files.chooseFolder(); });

    const CommandMenu recent = menu.submenu(Tr::tr("&Recent and Samples"));
    QAction *divider = recent.menu->addSeparator();
    for (const Sample &sample : samples())
        recent.add({"sample." + sample.id, QString(sample.name).replace("&", "&&")}, always,
                   [&files, sample] { files.openSample(sample); });
    QObject::connect(
        menu.menu, &QMenu::aboutToShow, divider, [list = recent.menu, divider, &files] {
            while (list->actions().first() != divider)
                delete list->actions().first();
            for (const QString &path : recentPaths()) {
                const QString folder = QDir::toNativeSeparators(folderOf(path));
                auto *entry = new QAction(
                    QString(recentTitle(path) + u'\t' + folder).replace("&", "&&"), list);
                QObject::connect(entry, &QAction::triggered, list,
                                 [&files, path] { files.open(path); });
                list->insertAction(divider, entry);
            }
        });
}

void addImporting(const WindowContext &context)
{
    const CommandMenu menu = context.actions.in(Menu::File);
    FileFlow &files = context.files;
    menu.add(
        {"file.import", Tr::tr("&Import…")}, [&context] { return !context.workspace.isPlaying(); },
        [&context] {
            if (context.workspace.canEditBank())
                SlotFlow(context.window, context.workspace).importAll();
            else
                context.files.importAsNewBank(askForPathToImport(context.window));
        });
    menu.unlisted().add({"file.importPicture", Tr::tr("Import a Picture as a New Bank…")}, always,
                        [&files] { files.importPicture(); });
    menu.unlisted().add({"file.importFolder", Tr::tr("Import a Folder as a New Bank…")}, always,
                        [&files] { files.importFolder(); });
}

/// The menu has one of the two: the one that edits, while a described game is open.
void addDescribing(const WindowContext &context)
{
    const CommandMenu menu = context.actions.in(Menu::File);
    FileFlow &files = context.files;
    const Condition isDescribed = [&context] {
        return context.workspace.canEditBank()
               && !context.workspace.bank()->descriptionPath().isEmpty();
    };
    menu.add({"file.describe", Tr::tr("&Describe a Game…")}, always,
             [&files] { files.chooseFolderToDescribe(); });
    menu.unlisted().add({"file.editDescription", Tr::tr("Edit the &Description…"), "Ctrl+Shift+G"},
                        isDescribed, [&files] { files.editDescription(); });
    QObject::connect(menu.menu, &QMenu::aboutToShow, menu.menu,
                     [&context, list = menu.menu, isDescribed] {
                         QAction *wanted = context.actions["file.describe"];
                         QAction *other = context.actions["file.editDescription"];
                         if (isDescribed())
                             std::swap(wanted, other);
                         if (list->actions().contains(other)) {
                             list->insertAction(other, wanted);
                             list->removeAction(other);
                         }
                     });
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
    addImporting(context);
    addDescribing(context);
    menu.separate();
    menu.add({"file.save", Tr::tr("&Save"), "Ctrl+S", "save"}, hasDocument,
             [&files] { files.saving().save(); });
    menu.add({"file.saveAs", Tr::tr("Save &As…"), "Ctrl+Shift+S"}, hasDocument,
             [&files] { files.saving().saveAs(); });
    const Condition hasLevels = [&context] {
        return context.workspace.canEditBank() && !context.workspace.bank()->bank().levels.empty();
    };
    menu.add({"file.export", Tr::tr("&Export or Convert…"), "Ctrl+E"}, hasLevels,
             [&files] { files.exportLevels(ExportStart::AllLevels); });
    menu.unlisted().add({"file.convert", Tr::tr("Con&vert to Another Game…")}, hasLevels,
                        [&files] { files.exportLevels(ExportStart::AnotherGame); });
    menu.add(
        {"file.install", Tr::tr("Install into &Game…"), "Ctrl+I"},
        [&context] {
            return context.workspace.canEditBank() && context.workspace.bank()->bank().count() > 0
                   && hasGameFolder(*context.workspace.bank()->game());
        },
        [&context] { InstallDialog(context.window, context.workspace, context.realGame).exec(); });
    menu.separate();
    menu.add({"file.settings", Tr::tr("Se&ttings…"), "Ctrl+,"}, always, [&context] {
        const BankDocument *bank = context.workspace.bank();
        editSettings(context.window, context.actions, bank ? bank->game() : nullptr);
    });
    menu.unlisted().add({"file.newWindow", Tr::tr("New &Window"), "Ctrl+Shift+N"}, always,
                        [&files] { Q_EMIT files.windowRequested(); });
    menu.add({"file.close", Tr::tr("&Close"), "Ctrl+W"}, hasDocument, [&files] { files.close(); });
    menu.add({"file.quit", Tr::tr("&Quit"), "Ctrl+Q"}, always,
             [] { QApplication::closeAllWindows(); });
}

} // namespace tw
