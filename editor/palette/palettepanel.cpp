#include "editor/palette/palettepanel.h"

#include "editor/palette/propertylink.h"
#include "editor/widgets/layouts.h"
#include "model/base/tr.h"

#include <QAbstractButton>

namespace tw {

bool hasPalette(const Game &game)
{
    return std::ranges::any_of(game.schema().properties, [](const FieldSpec &spec) {
        return spec.holds<CosinePalette>() || spec.holds<IndexedPalette>();
    });
}

void addPaletteCommands(const WindowContext &context)
{
    const auto add = [&context](const QString &id, const QString &text) {
        const auto button = [&context, id] {
            return context.window->findChild<QAbstractButton *>(id);
        };
        context.actions.in(Menu::Level)
            .unlisted()
            .add(
                {id, text},
                [&context, button] { return context.workspace.canEditLevel() && button(); },
                [button] { button()->click(); });
    };
    add("palette.copy", Tr::tr("Copy the Palette Line"));
    add("palette.paste", Tr::tr("Paste a Palette Line"));
    add("palette.restore", Tr::tr("Restore as Saved"));
    add("palette.viewAll", Tr::tr("View All"));
}

QWidget *makePalettePanel(const WindowContext &context)
{
    Workspace &workspace = context.workspace;
    QWidget *panel = widgetWith(columnLayout({}, QMargins(8, 0, 8, 4)));
    const auto rebuild = [panel, &workspace, game = static_cast<const Game *>(nullptr)]() mutable {
        if (!workspace.level()
            || std::exchange(game, workspace.level()->game) == workspace.level()->game)
            return;
        qDeleteAll(panel->findChildren<QWidget *>(Qt::FindDirectChildrenOnly));
        for (const FieldSpec &spec : game->schema().properties) {
            if (spec.holds<CosinePalette>())
                panel->layout()->addWidget(makeCosinePaletteEditor({workspace, spec}));
            else if (spec.holds<IndexedPalette>())
                panel->layout()->addWidget(makeIndexedPaletteEditor({workspace, spec}));
        }
    };
    followNowAndOn(workspace, panel, rebuild);
    return panel;
}

} // namespace tw
