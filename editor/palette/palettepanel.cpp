#include "editor/palette/palettepanel.h"

#include "editor/palette/paletteeditors.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/layouts.h"
#include "editor/widgets/metrics.h"
#include "model/base/tr.h"

namespace tw {
namespace {

QWidget *makeEditor(const WindowContext &context, const FieldSpec &spec)
{
    const auto button = [&context](const QString &id) {
        QAction *action = context.actions[id];
        return named(action->iconText(), toolButton(action));
    };
    const PropertyLink link(context.workspace, spec);
    const bool isCosine = spec.holds<CosinePalette>();
    const LayoutPart first =
        isCosine ? LayoutPart(makePresetButtons(link)) : button("palette.viewAll");
    QBoxLayout *buttons = rowLayout({first, spareRoom, button("palette.restore"),
                                     button("palette.copy"), button("palette.paste")},
                                    noMargins, 0);
    QWidget *editor = widgetWith(columnLayout(
        {buttons, isCosine ? makeCosinePaletteEditor(link) : makeIndexedPaletteEditor(link)},
        noMargins, 2));
    for (QToolButton *each : editor->findChildren<QToolButton *>())
        each->setFixedHeight(scaledWithText(*editor, metrics::row));
    return editor;
}

} // namespace

const FieldSpec *paletteOf(const Game &game)
{
    const auto &properties = game.schema().properties;
    const auto found = std::ranges::find_if(properties, [](const FieldSpec &spec) {
        return spec.holds<CosinePalette>() || spec.holds<IndexedPalette>();
    });
    return found == properties.end() ? nullptr : &*found;
}

bool hasPalette(const Game &game)
{
    return paletteOf(game) != nullptr;
}

QWidget *makePalettePanel(const WindowContext &context)
{
    const QMargins margins(metrics::margin, 0, metrics::margin, metrics::gap);
    QWidget *panel = widgetWith(
        columnLayout({hintLabel(Tr::tr("The colours of a level appear here."))}, margins));
    panel->setContextMenuPolicy(Qt::ActionsContextMenu);
    for (const char *id : {"palette.copy", "palette.paste", "palette.restore", "palette.viewAll"})
        panel->addAction(context.actions[id]);

    // Shared, since the function is copied.
    const auto shown = std::make_shared<const FieldSpec *>();
    const auto rebuild = [panel, &context, shown] {
        const Level *level = context.workspace.level();
        const FieldSpec *spec = level ? paletteOf(*level->game) : nullptr;
        if (!spec || std::exchange(*shown, spec) == spec)
            return;
        qDeleteAll(panel->findChildren<QWidget *>(Qt::FindDirectChildrenOnly));
        QWidget *editor = makeEditor(context, *spec);
        // No higher than it needs to be, so that the panel beside it gets the rest.
        editor->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        panel->layout()->setSizeConstraint(QLayout::SetMinAndMaxSize);
        panel->layout()->addWidget(editor);
    };
    followNowAndOn(context.workspace, panel, rebuild);
    return panel;
}

} // namespace tw
