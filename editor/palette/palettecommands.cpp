#include "editor/art/gamescreen.h"
#include "editor/art/tilerenderer.h"
#include "editor/palette/paletteeditors.h"
#include "editor/palette/palettepanel.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/layouts.h"
#include "editor/widgets/picturebox.h"
#include "model/base/tr.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPainter>

namespace tw {
namespace {

const Value &presentPalette(const PropertyLink &link)
{
    return link.workspace().level()->properties.at(link.spec().key);
}

void copyPalette(const WindowContext &context, const PropertyLink &link)
{
    QGuiApplication::clipboard()->setText(link.spec().key + " = "
                                          + valueToText(presentPalette(link)));
    context.say(Tr::tr("The palette is copied, as a line of text."));
}

void pastePalette(const WindowContext &context, const PropertyLink &link)
{
    // The line may come with its key, or in the middle of a whole file.
    const QString text = QGuiApplication::clipboard()->text();
    for (const QString &line : QStringList{text} + text.split(u'\n')) {
        const auto pasted = valueFromText(line.section(u'=', -1), link.spec().defaultValue);
        if (!pasted)
            continue;
        if (*pasted == presentPalette(link))
            context.say(Tr::tr("The level has that palette already."));
        link.replace(*pasted);
        return;
    }
    context.say(link.spec().holds<CosinePalette>()
                    ? Tr::tr("The clipboard does not hold the twelve numbers of a palette.")
                    : Tr::tr("The clipboard does not hold the sixteen colours of a palette."));
}

void restorePalette(const WindowContext &context, const PropertyLink &link)
{
    const LevelRef *saved = context.workspace.savedLevel();
    const DecodedLevel first = saved ? saved->hold() : nullptr;
    const Value &former = first && *first && (*first)->game == context.workspace.level()->game
                              ? (*first)->properties.at(link.spec().key)
                              : link.spec().defaultValue;
    if (former == presentPalette(link))
        context.say(Tr::tr("The palette has not been changed."));
    link.replace(former);
}

/// Fills the window with the game as it starts.
void viewAll(const WindowContext &context, const PropertyLink &)
{
    const Level level = *context.workspace.level();
    const auto play = level.game->startPlay(level, {});
    if (!play) {
        context.say(play.error().text());
        return;
    }
    TileRenderer tiles;
    const auto paint = [&](QPainter &painter, const Scene &scene, QSize size) {
        artFor(*level.game).paintPlay(painter, {scene, **play, size, 0, 0, tiles});
    };
    QDialog whole(context.window, Qt::FramelessWindowHint);
    whole.setWindowTitle(Tr::tr("View All"));
    auto *screen = new PictureBox(Tr::tr("Game screen"), [&](QPainter &painter, QSize size) {
        paint(painter, {level, context.workspace.look()}, size);
    });
    screen->setToolTip(paletteOf(*level.game)->holds<IndexedPalette>()
                           ? Tr::tr("Click to pick a colour and go back, or press Esc.")
                           : Tr::tr("Click or press Esc to go back."));
    QObject::connect(screen, &PictureBox::pressed, &whole, [&](QPoint pixel) {
        const auto picked = paletteColourOf(level, [&](QPainter &painter, const Scene &scene) {
            painter.translate(-pixel);
            paint(painter, scene, screen->pixelSize());
        });
        if (picked)
            context.workspace.changeTools([&](Toolbox &tools) { tools.swatch = picked->index; });
        whole.accept();
    });
    whole.setLayout(columnLayout({screen}, noMargins));
    whole.setGeometry(context.window->geometry());
    whole.exec();
}

} // namespace

void addPaletteCommands(const WindowContext &context)
{
    Workspace &workspace = context.workspace;
    const auto add = [&](const CommandLabel &label,
                         void (*run)(const WindowContext &, const PropertyLink &)) {
        context.actions.in(Menu::Level)
            .unlisted()
            .add(
                label,
                [&workspace] {
                    return workspace.canEditLevel() && hasPalette(*workspace.level()->game);
                },
                [&context, &workspace, run] {
                    run(context, {workspace, *paletteOf(*workspace.level()->game)});
                });
    };
    add({"palette.copy", Tr::tr("Copy Palette"), {}, "copy"}, copyPalette);
    add({"palette.paste", Tr::tr("Paste Palette"), {}, "paste"}, pastePalette);
    add({"palette.restore", Tr::tr("Restore Palette as Saved"), {}, "rotate-left"}, restorePalette);
    add({"palette.viewAll", Tr::tr("View All")}, viewAll);
}

} // namespace tw
