#include "editor/art/schemelook.h"
#include "editor/commands/commands.h"
#include "editor/settings/saved.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/theme.h"
#include "model/tr.h"

#include <QFileDialog>
#include <QMenu>
#include <QSettings>

namespace tw {
namespace {

constexpr QLatin1StringView lookFolderSetting("view/lookFolder");
constexpr QLatin1StringView lookChapterSetting("view/lookChapter");

void addViewOption(const Parts &parts, ActionSpec spec, bool ViewOptions::*option)
{
    Workspace &workspace = parts.workspace;
    const auto set = [&workspace, option](bool isOn) {
        ViewOptions view = workspace.view();
        view.*option = isOn;
        workspace.setView(view);
    };
    const QString setting = QString(spec.id).replace(u'.', u'/');
    set(savedSettings().value(setting, workspace.view().*option).toBool());
    spec.isChecked = [&workspace, option] { return workspace.view().*option; };
    if (!spec.isEnabled)
        spec.isEnabled = parts.hasBank();
    spec.run = [set, setting, isOn = spec.isChecked] {
        set(!isOn());
        QSettings().setValue(setting, isOn());
    };
    parts.actions.add(Menu::View, spec);
}

QString lookFolder()
{
    return savedSettings().value(lookFolderSetting).toString();
}

scheme::Chapter lookChapter()
{
    return scheme::findChapter(savedSettings().value(lookChapterSetting).toString())
        .value_or(scheme::Chapter::Normal);
}

void chooseLook(const Parts &parts, const QString &folder, scheme::Chapter chapter)
{
    const Result<Look> look = folder.isEmpty() ? Look() : readLook(folder, chapter);
    if (!look) {
        showError(parts.window, Tr::tr("The colour scheme could not be used."), look.error());
        return;
    }
    QSettings().setValue(lookFolderSetting, folder);
    QSettings().setValue(lookChapterSetting, scheme::chapterName(chapter));
    parts.workspace.setLook(*look);
}

void addLooks(const Parts &parts)
{
    QMenu *menu = parts.actions.menu(Menu::View)->addMenu(Tr::tr("&Look"));
    const auto addLook = [&](const QString &id, const QString &name, const QString &folder) {
        parts.actions.add(menu, {"look." + id,
                                 name,
                                 {},
                                 {},
                                 [&parts, folder] { chooseLook(parts, folder, lookChapter()); },
                                 {},
                                 [folder] { return lookFolder() == folder; }});
    };
    addLook("own", Tr::tr("The Game's Own"), {});
    addLook("lantern", Tr::tr("Lantern"), ":/samples/schemes/1");
    addLook("paper", Tr::tr("Paper"), ":/samples/schemes/2");
    addLook("beacon", Tr::tr("Beacon (High Contrast, Colour-blind Safe)"), ":/samples/schemes/3");
    parts.actions.add(menu,
                      {"look.folder",
                       Tr::tr("From a Scheme Folder…"),
                       {},
                       {},
                       [&parts] {
                           const QString folder = QFileDialog::getExistingDirectory(
                               parts.window, Tr::tr("Choose a Colour Scheme"));
                           if (!folder.isEmpty())
                               chooseLook(parts, folder, lookChapter());
                       },
                       {},
                       [] { return !lookFolder().isEmpty() && !lookFolder().startsWith(u':'); }});
    menu->addSeparator();
    for (const scheme::Chapter chapter : scheme::allChapters) {
        parts.actions.add(menu, {"look.chapter" + scheme::chapterName(chapter),
                                 scheme::chapterName(chapter),
                                 {},
                                 {},
                                 [&parts, chapter] { chooseLook(parts, lookFolder(), chapter); },
                                 [] { return !lookFolder().isEmpty(); },
                                 [chapter] { return lookChapter() == chapter; }});
    }

    // Read again for each document, so that a scheme edited here shows in the next level opened.
    QObject::connect(&parts.workspace, &Workspace::documentReplaced, menu, [&parts] {
        if (const Result<Look> look =
                lookFolder().isEmpty() ? Error() : readLook(lookFolder(), lookChapter()))
            parts.workspace.setLook(*look);
    });
}

void addThemes(const Parts &parts)
{
    QMenu *menu = parts.actions.menu(Menu::View)->addMenu(Tr::tr("&Theme"));
    const auto add = [&](const QString &id, const QString &name, Theme theme) {
        parts.actions.add(menu, {id,
                                 name,
                                 {},
                                 {},
                                 [theme] { setTheme(theme); },
                                 {},
                                 [theme] { return savedTheme() == theme; }});
    };
    add("theme.system", Tr::tr("&System"), Theme::System);
    add("theme.light", Tr::tr("&Light"), Theme::Light);
    add("theme.dark", Tr::tr("&Dark"), Theme::Dark);
}

} // namespace

void addViewCommands(const Parts &parts)
{
    Actions &actions = parts.actions;
    Canvas &canvas = parts.canvas;
    actions.add(Menu::View, {"view.zoomIn",
                             Tr::tr("Zoom &In"),
                             "Ctrl++; Ctrl+=",
                             {},
                             [&canvas] { canvas.zoomBy(Canvas::zoomStep); },
                             parts.hasLevel()});
    actions.add(Menu::View, {"view.zoomOut",
                             Tr::tr("Zoom &Out"),
                             "Ctrl+-",
                             {},
                             [&canvas] { canvas.zoomBy(1 / Canvas::zoomStep); },
                             parts.hasLevel()});
    actions.add(Menu::View, {"view.fit", Tr::tr("&Fit"), "Ctrl+0", "fit",
                             [&canvas] { canvas.moveCamera(&Camera::fit); }, parts.hasLevel()});
    actions.separate(Menu::View);
    addViewOption(parts, {"view.grid", Tr::tr("&Grid"), "Ctrl+G", "grid"}, &ViewOptions::grid);
    addViewOption(parts,
                  {"view.rawPixels",
                   Tr::tr("Raw &Pixels"),
                   "Ctrl+U",
                   {},
                   {},
                   [&parts] {
                       return parts.workspace.canEditLevel()
                              && parts.workspace.gridSpec().coding == CellCoding::Pixel;
                   }},
                  &ViewOptions::rawPixels);
    addViewOption(parts, {"view.repeats", Tr::tr("Repeats of a &Wrapping Level")},
                  &ViewOptions::repeats);
    addViewOption(parts, {"view.guides", Tr::tr("Lines of Fire and P&atrols")},
                  &ViewOptions::guides);
    addViewOption(parts, {"view.problems", Tr::tr("Problem &Marks")}, &ViewOptions::problems);
    addViewOption(parts, {"view.route", Tr::tr("Winning &Route"), "Shift+R", "route"},
                  &ViewOptions::route);
    addViewOption(parts, {"view.reach", Tr::tr("Cells in R&each"), "Shift+E"}, &ViewOptions::reach);
    addViewOption(parts, {"view.camera", Tr::tr("The Game's &Camera"), "Shift+C"},
                  &ViewOptions::camera);
    actions.separate(Menu::View);
    addLooks(parts);
    addThemes(parts);
}

} // namespace tw
