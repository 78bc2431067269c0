#include "editor/palette/palettepanel.h"
#include "editor/panels/panels.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/layouts.h"
#include "model/base/tr.h"

#include <QStackedWidget>
#include <QTabBar>

namespace tw {

QWidget *makeTilesPanel(const WindowContext &context, QLayout &title)
{
    Workspace &workspace = context.workspace;
    auto *tabs = named(Tr::tr("Tiles or stamps"), new QTabBar);
    tabs->setFont(headingFont());
    tabs->setExpanding(false);
    tabs->addTab(Tr::tr("Tiles"));
    tabs->addTab(Tr::tr("Stamps"));
    title.addWidget(tabs);
    title.setAlignment(tabs, Qt::AlignLeft);
    auto *pages = new QStackedWidget;
    pages->addWidget(makeTilePalette(workspace, context.canvas));
    pages->addWidget(makeStampLibrary(context));
    QObject::connect(tabs, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    QWidget *colour = makeBrushColourPanel(workspace);
    QWidget *panel =
        widgetWith(columnLayout({makeLayerList(workspace), {pages, 1}, colour}, noMargins, 0));

    const auto hasPixels = [&workspace] {
        return workspace.level() && workspace.gridSpec().coding == CellCoding::Pixel;
    };
    followNowAndOn(workspace, colour, [colour, hasPixels, &workspace] {
        if (workspace.level())
            colour->setVisible(hasPixels());
    });
    const auto addWayTo = [&](const CommandLabel &label, const Condition &isEnabled,
                              QWidget *part) {
        context.actions.in(Menu::View)
            .unlisted()
            .add(label, isEnabled, [&workspace, tabs, pages, part] {
                Q_EMIT workspace.panelWanted(Panel::Tiles);
                tabs->setCurrentIndex(pages->indexOf(part));
                focusFirstControl(*part);
            });
    };
    addWayTo({"panel.colour", Tr::tr("Colour"), "Alt+2"}, hasPixels, colour);
    addWayTo({"panel.stamps", Tr::tr("Stamps"), "Alt+6"}, context.hasBank(), pages->widget(1));
    QObject::connect(&workspace, &Workspace::panelWanted, tabs, [tabs](Panel wanted) {
        if (wanted == Panel::Tiles)
            tabs->setCurrentIndex(0);
    });
    setFirstControl(*panel, pages->findChild<QListWidget *>("tileList"));
    return panel;
}

} // namespace tw
