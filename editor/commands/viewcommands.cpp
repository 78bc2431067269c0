#include "editor/art/schemelook.h"
#include "editor/commands/commands.h"
#include "editor/preferences/saved.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/theme.h"
#include "model/base/tr.h"

#include <QFileDialog>
#include <QMenu>

namespace tw {
namespace {

const Preference<QString> savedPlaySize{"play/size"};
const Preference<QString> lookFolder{"view/lookFolder"};
const Preference<QString> lookChapterName{"view/lookChapter"};

/// Settings lists the part after the colon under the part before it.
QString inGroup(const QString &group, const QString &choice)
{
    return group + ": " + choice;
}

template<typename Option>
void setViewOption(Workspace &workspace, Option ViewOptions::*option, const Option &value)
{
    ViewOptions view = workspace.view();
    view.*option = value;
    workspace.setView(view);
}

/// Without `isEnabled`, it needs a bank.
void addViewOption(const WindowContext &context, const CommandMenu &menu, const CommandLabel &label,
                   bool ViewOptions::*option, const Condition &isEnabled = {})
{
    Workspace &workspace = context.workspace;
    const Preference<bool> saved{QString(label.id).replace(u'.', u'/'), workspace.view().*option};
    setViewOption(workspace, option, saved.get());
    const auto isOn = [&workspace, option] { return workspace.view().*option; };
    const auto toggle = [&workspace, option, saved, isOn] {
        setViewOption(workspace, option, !isOn());
        saved.set(isOn());
    };
    menu.addCheckable(label, isEnabled ? isEnabled : context.hasBank(), isOn, toggle);
}

scheme::Chapter lookChapter()
{
    return scheme::findChapter(lookChapterName.get()).value_or(scheme::Chapter::Normal);
}

void chooseLook(const WindowContext &context, const QString &folder, scheme::Chapter chapter)
{
    const Result<Look> look = folder.isEmpty() ? Look() : readLook(folder, chapter);
    if (!look) {
        showError(context.window, Tr::tr("The colour scheme could not be used."), look.error());
        return;
    }
    lookFolder.set(folder);
    lookChapterName.set(scheme::chapterName(chapter));
    context.workspace.setLook(*look);
}

void addLooks(const WindowContext &context)
{
    const CommandMenu menu = context.actions.in(Menu::View).unlisted();
    const auto addLook = [&](const QString &id, const QString &name, const QString &folder) {
        menu.addCheckable(
            {"look." + id, inGroup(Tr::tr("Look"), name)}, always,
            [folder] { return lookFolder.get() == folder; },
            [&context, folder] { chooseLook(context, folder, lookChapter()); });
    };
    addLook("own", Tr::tr("The Game's Own"), {});
    addLook("lantern", Tr::tr("Lantern"), ":/samples/schemes/1");
    addLook("paper", Tr::tr("Paper"), ":/samples/schemes/2");
    addLook("beacon", Tr::tr("Beacon (High Contrast, Colour-blind Safe)"), ":/samples/schemes/3");
    menu.addCheckable(
        {"look.folder", inGroup(Tr::tr("Look"), Tr::tr("From a Scheme Folder…"))}, always,
        [] { return !lookFolder.get().isEmpty() && !lookFolder.get().startsWith(u':'); },
        [&context] {
            const QString folder =
                QFileDialog::getExistingDirectory(context.window, Tr::tr("Choose a Colour Scheme"));
            if (!folder.isEmpty())
                chooseLook(context, folder, lookChapter());
        });
    for (const scheme::Chapter chapter : scheme::allChapters) {
        menu.addCheckable(
            {"look.chapter" + scheme::chapterName(chapter),
             inGroup(Tr::tr("Chapter"), scheme::chapterName(chapter))},
            [] { return !lookFolder.get().isEmpty(); },
            [chapter] { return lookChapter() == chapter; },
            [&context, chapter] { chooseLook(context, lookFolder.get(), chapter); });
    }

    // Read again for each document, so that a scheme edited here shows in the next level opened.
    QObject::connect(&context.workspace, &Workspace::documentReplaced, menu.menu, [&context] {
        if (lookFolder.get().isEmpty())
            return;
        if (const Result<Look> look = readLook(lookFolder.get(), lookChapter()))
            context.workspace.setLook(*look);
    });
}

void addUnderlay(const WindowContext &context, const CommandMenu &menu)
{
    Workspace &workspace = context.workspace;
    const auto show = [&workspace](std::optional<Slot> slot) {
        const LevelRef *level = slot ? workspace.bank()->bank().find(*slot) : nullptr;
        setViewOption(workspace, &ViewOptions::underlay,
                      level ? std::optional(level->id()) : std::nullopt);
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
    menu.addCheckable(
        {"view.underlay", Tr::tr("Another Level Underneath…"), "Shift+U"}, context.hasLevel(),
        [&workspace] { return workspace.view().underlay.has_value(); }, ask);
}

void addPlaySizes(const WindowContext &context)
{
    Workspace &workspace = context.workspace;
    const CommandMenu menu = context.actions.in(Menu::Test).unlisted();
    const auto add = [&](const CommandLabel &label, PlaySize size) {
        const QString word = label.id.section(u'.', 1);
        const auto isOn = [&workspace, size] { return workspace.view().playSize == size; };
        menu.addCheckable(label, always, isOn, [&workspace, size, word, isOn] {
            savedPlaySize.set(isOn() ? QString() : word);
            setViewOption(workspace, &ViewOptions::playSize, isOn() ? PlaySize::Canvas : size);
        });
        if (savedPlaySize.get() == word)
            setViewOption(workspace, &ViewOptions::playSize, size);
    };
    add({"test.fillWindow", Tr::tr("Play in the Whole Window"), "Ctrl+F11", "fill-window"},
        PlaySize::Window);
    add({"test.fillScreen", Tr::tr("Play on the Whole Screen"), "Shift+F11", "fill-screen"},
        PlaySize::Screen);
}

void addThemes(const WindowContext &context)
{
    const CommandMenu menu = context.actions.in(Menu::View).unlisted();
    const auto add = [&](const QString &id, const QString &name, Theme theme) {
        menu.addCheckable(
            {id, inGroup(Tr::tr("Theme"), name)}, always, [theme] { return savedTheme() == theme; },
            [theme] { setTheme(theme); });
    };
    add("theme.system", Tr::tr("As the system"), Theme::System);
    add("theme.light", Tr::tr("Light"), Theme::Light);
    add("theme.dark", Tr::tr("Dark"), Theme::Dark);
}

} // namespace

void addStageCommand(const WindowContext &context, Menu menu, const CommandLabel &label,
                     Stage stage)
{
    Workspace &workspace = context.workspace;
    const auto isThere = [&workspace, stage] {
        return (workspace.document() ? workspace.stage() : Stage::Welcome) == stage;
    };
    context.actions.in(menu).addCheckable(
        label, [&workspace] { return workspace.bank() && !workspace.isPlaying(); }, isThere,
        [&workspace, stage, isThere] { workspace.setStage(isThere() ? Stage::Level : stage); });
}

void addViewCommands(const WindowContext &context)
{
    const CommandMenu menu = context.actions.in(Menu::View);
    Canvas &canvas = context.canvas;
    const Workspace &workspace = context.workspace;
    menu.add({"view.zoomIn", Tr::tr("Zoom &In"), "Ctrl++; Ctrl+="}, context.hasLevel(),
             [&canvas] { canvas.zoomBy(Canvas::zoomStep); });
    menu.add({"view.zoomOut", Tr::tr("Zoom &Out"), "Ctrl+-"}, context.hasLevel(),
             [&canvas] { canvas.zoomBy(1 / Canvas::zoomStep); });
    menu.add({"view.fit", Tr::tr("&Fit the Level in the Window"), "Ctrl+0", "fit"},
             context.hasLevel(), [&canvas] { canvas.moveCamera(&Camera::fit); });
    menu.separate();
    const CommandMenu overlays = menu.submenu(Tr::tr("Ov&erlays"));
    overlays.menu->setObjectName(overlaysMenu);
    addViewOption(context, overlays, {"view.grid", Tr::tr("&Grid"), "Ctrl+G", "grid"},
                  &ViewOptions::grid);
    addViewOption(context, overlays, {"view.rawPixels", Tr::tr("The File's Own &Pixels"), "Ctrl+U"},
                  &ViewOptions::rawPixels, [&workspace] {
                      return workspace.canEditLevel()
                             && workspace.gridSpec().coding == CellCoding::Pixel;
                  });
    addViewOption(context, overlays, {"view.repeats", Tr::tr("Repeats of a &Wrapping Level")},
                  &ViewOptions::repeats);
    addViewOption(context, overlays, {"view.guides", Tr::tr("Lines of Fire and P&atrols")},
                  &ViewOptions::guides);
    addViewOption(context, overlays, {"view.problems", Tr::tr("Problem &Marks")},
                  &ViewOptions::problems);
    addViewOption(context, overlays, {"view.route", Tr::tr("Winning &Route"), "Shift+R", "route"},
                  &ViewOptions::route);
    addViewOption(
        context, overlays, {"view.reach", Tr::tr("Cells the Player Can R&each"), "Shift+E"},
        &ViewOptions::reach,
        [&workspace] { return workspace.level() && canShowReach(*workspace.level()->game); });
    addViewOption(context, overlays, {"view.camera", Tr::tr("The Game's &Camera"), "Shift+C"},
                  &ViewOptions::camera);
    addViewOption(context, overlays, {"view.markers", Tr::tr("Markers")}, &ViewOptions::markers);
    addViewOption(context, overlays, {"view.minimap", Tr::tr("Minimap, When Zoomed In")},
                  &ViewOptions::minimap);
    addUnderlay(context, overlays);
    addPlaySizes(context);
    menu.separate();
    addLooks(context);
    addThemes(context);
}

} // namespace tw
