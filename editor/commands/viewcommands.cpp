#include "editor/art/schemelook.h"
#include "editor/commands/commands.h"
#include "editor/preferences/saved.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/theme.h"
#include "model/base/tr.h"

#include <QFileDialog>
#include <QMenu>
#include <QSettings>

namespace tw {
namespace {

constexpr QLatin1StringView playSizeSetting("play/size");
constexpr QLatin1StringView lookFolderSetting("view/lookFolder");
constexpr QLatin1StringView lookChapterSetting("view/lookChapter");

void addViewOption(const WindowContext &context, ActionSpec spec, bool ViewOptions::*option)
{
    Workspace &workspace = context.workspace;
    const auto set = [&workspace, option](bool isOn) {
        ViewOptions view = workspace.view();
        view.*option = isOn;
        workspace.setView(view);
    };
    const QString setting = QString(spec.id).replace(u'.', u'/');
    set(savedSettings().value(setting, workspace.view().*option).toBool());
    spec.isChecked = [&workspace, option] { return workspace.view().*option; };
    if (!spec.isEnabled)
        spec.isEnabled = context.hasBank();
    spec.run = [set, setting, isOn = spec.isChecked] {
        set(!isOn());
        QSettings().setValue(setting, isOn());
    };
    context.actions.add(Menu::View, spec);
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

void chooseLook(const WindowContext &context, const QString &folder, scheme::Chapter chapter)
{
    const Result<Look> look = folder.isEmpty() ? Look() : readLook(folder, chapter);
    if (!look) {
        showError(context.window, Tr::tr("The colour scheme could not be used."), look.error());
        return;
    }
    QSettings().setValue(lookFolderSetting, folder);
    QSettings().setValue(lookChapterSetting, scheme::chapterName(chapter));
    context.workspace.setLook(*look);
}

void addLooks(const WindowContext &context)
{
    QMenu *menu = context.actions.menu(Menu::View)->addMenu(Tr::tr("&Look"));
    const auto addLook = [&](const QString &id, const QString &name, const QString &folder) {
        context.actions.add(menu,
                            {"look." + id,
                             name,
                             {},
                             {},
                             [&context, folder] { chooseLook(context, folder, lookChapter()); },
                             {},
                             [folder] { return lookFolder() == folder; }});
    };
    addLook("own", Tr::tr("The Game's Own"), {});
    addLook("lantern", Tr::tr("Lantern"), ":/samples/schemes/1");
    addLook("paper", Tr::tr("Paper"), ":/samples/schemes/2");
    addLook("beacon", Tr::tr("Beacon (High Contrast, Colour-blind Safe)"), ":/samples/schemes/3");
    context.actions.add(menu,
                        {"look.folder",
                         Tr::tr("From a Scheme Folder…"),
                         {},
                         {},
                         [&context] {
                             const QString folder = QFileDialog::getExistingDirectory(
                                 context.window, Tr::tr("Choose a Colour Scheme"));
                             if (!folder.isEmpty())
                                 chooseLook(context, folder, lookChapter());
                         },
                         {},
                         [] { return !lookFolder().isEmpty() && !lookFolder().startsWith(u':'); }});
    menu->addSeparator();
    for (const scheme::Chapter chapter : scheme::allChapters) {
        context.actions.add(menu,
                            {"look.chapter" + scheme::chapterName(chapter),
                             scheme::chapterName(chapter),
                             {},
                             {},
                             [&context, chapter] { chooseLook(context, lookFolder(), chapter); },
                             [] { return !lookFolder().isEmpty(); },
                             [chapter] { return lookChapter() == chapter; }});
    }

    // Read again for each document, so that a scheme edited here shows in the next level opened.
    QObject::connect(&context.workspace, &Workspace::documentReplaced, menu, [&context] {
        if (lookFolder().isEmpty())
            return;
        if (const Result<Look> look = readLook(lookFolder(), lookChapter()))
            context.workspace.setLook(*look);
    });
}

void addUnderlay(const WindowContext &context)
{
    Workspace &workspace = context.workspace;
    const auto show = [&workspace](std::optional<Slot> slot) {
        const LevelRef *level = slot ? workspace.bank()->bank().find(*slot) : nullptr;
        ViewOptions view = workspace.view();
        view.underlay = level ? std::optional(level->id()) : std::nullopt;
        workspace.setView(view);
    };
    const auto ask = [&workspace, show] {
        if (workspace.view().underlay) {
            show({});
            return;
        }
        // Turning the pages to find it moves the focus.
        workspace.askForSlot(
            {Tr::tr("Click the level to show faintly under this one. Esc cancels."),
             [&workspace, show, own = workspace.bank()->focus().slot](Slot slot) {
                 workspace.goTo(own);
                 show(slot);
             }});
    };
    context.actions.add(Menu::View,
                        {"view.underlay",
                         Tr::tr("Another Level Underneath…"),
                         "Shift+U",
                         {},
                         ask,
                         context.hasLevel(),
                         [&workspace] { return workspace.view().underlay.has_value(); }});
}

void addPlaySizes(const WindowContext &context)
{
    Workspace &workspace = context.workspace;
    const auto add = [&](const QString &id, const QString &text, const QString &keys,
                         const QString &iconName, PlaySize size) {
        const auto toggle = [&workspace, size, id] {
            ViewOptions view = workspace.view();
            view.playSize = view.playSize == size ? PlaySize::Canvas : size;
            QSettings().setValue(playSizeSetting, view.playSize == size ? id : QString());
            workspace.setView(view);
        };
        context.actions.add(Menu::Test,
                            {"test." + id, text, keys, iconName, toggle, {}, [&workspace, size] {
                                 return workspace.view().playSize == size;
                             }});
        if (savedSettings().value(playSizeSetting) == id) {
            ViewOptions view = workspace.view();
            view.playSize = size;
            workspace.setView(view);
        }
    };
    context.actions.separate(Menu::Test);
    add("fillWindow", Tr::tr("Play in the Whole Window"), "Ctrl+F11", "fill-window",
        PlaySize::Window);
    add("fillScreen", Tr::tr("Play on the Whole Screen"), "Shift+F11", "fill-screen",
        PlaySize::Screen);
}

void addThemes(const WindowContext &context)
{
    QMenu *menu = context.actions.menu(Menu::View)->addMenu(Tr::tr("&Theme"));
    const auto add = [&](const QString &id, const QString &name, Theme theme) {
        context.actions.add(menu, {id,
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

void addViewCommands(const WindowContext &context)
{
    Actions &actions = context.actions;
    Canvas &canvas = context.canvas;
    actions.add(Menu::View, {"view.zoomIn",
                             Tr::tr("Zoom &In"),
                             "Ctrl++; Ctrl+=",
                             {},
                             [&canvas] { canvas.zoomBy(Canvas::zoomStep); },
                             context.hasLevel()});
    actions.add(Menu::View, {"view.zoomOut",
                             Tr::tr("Zoom &Out"),
                             "Ctrl+-",
                             {},
                             [&canvas] { canvas.zoomBy(1 / Canvas::zoomStep); },
                             context.hasLevel()});
    actions.add(Menu::View, {"view.fit", Tr::tr("&Fit the Level in the Window"), "Ctrl+0", "fit",
                             [&canvas] { canvas.moveCamera(&Camera::fit); }, context.hasLevel()});
    actions.separate(Menu::View);
    addViewOption(context, {"view.grid", Tr::tr("&Grid"), "Ctrl+G", "grid"}, &ViewOptions::grid);
    addViewOption(context,
                  {"view.rawPixels",
                   Tr::tr("The File's Own &Pixels"),
                   "Ctrl+U",
                   {},
                   {},
                   [&context] {
                       return context.workspace.canEditLevel()
                              && context.workspace.gridSpec().coding == CellCoding::Pixel;
                   }},
                  &ViewOptions::rawPixels);
    addViewOption(context, {"view.repeats", Tr::tr("Repeats of a &Wrapping Level")},
                  &ViewOptions::repeats);
    addViewOption(context, {"view.guides", Tr::tr("Lines of Fire and P&atrols")},
                  &ViewOptions::guides);
    addViewOption(context, {"view.problems", Tr::tr("Problem &Marks")}, &ViewOptions::problems);
    addViewOption(context, {"view.route", Tr::tr("Winning &Route"), "Shift+R", "route"},
                  &ViewOptions::route);
    addViewOption(context,
                  {"view.reach",
                   Tr::tr("Cells the Player Can R&each"),
                   "Shift+E",
                   {},
                   {},
                   [&context] {
                       const Level *level = context.workspace.level();
                       return level && canShowReach(*level->game);
                   }},
                  &ViewOptions::reach);
    addViewOption(context, {"view.camera", Tr::tr("The Game's &Camera"), "Shift+C"},
                  &ViewOptions::camera);
    addViewOption(context, {"view.markers", Tr::tr("Markers")}, &ViewOptions::markers);
    addUnderlay(context);
    addPlaySizes(context);
    actions.separate(Menu::View);
    addLooks(context);
    addThemes(context);
}

} // namespace tw
