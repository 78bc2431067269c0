#include "editor/palette/palettepanel.h"
#include "editor/panels/panels.h"
#include "editor/preferences/saved.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/layouts.h"
#include "editor/widgets/sheetview.h"
#include "model/base/tr.h"

#include <QStackedWidget>
#include <QTabBar>

namespace tw {
namespace {

enum TilesTab : std::uint8_t { ListTab, SheetTab, StampsTab };

Preference<bool> prefersSheet()
{
    return {"tiles/showsSheet"};
}

/// The list or the sheet, whichever the user chose last and the layer has.
void showTilesTab(QTabBar &tabs)
{
    tabs.setCurrentIndex(prefersSheet().get() && tabs.isTabVisible(SheetTab) ? SheetTab : ListTab);
}

void offerSheetTab(QTabBar &tabs, bool isOffered)
{
    const bool showsStamps = tabs.currentIndex() == StampsTab;
    // Hiding the tab that is open would open the next one, which is not the user's choice.
    if (!isOffered && !showsStamps)
        tabs.setCurrentIndex(ListTab);
    tabs.setTabVisible(SheetTab, isOffered);
    if (!showsStamps)
        showTilesTab(tabs);
}

} // namespace

QWidget *makeTilesPanel(const WindowContext &context, QLayout &title)
{
    Workspace &workspace = context.workspace;
    auto *tabs = named(Tr::tr("Tiles or stamps"), new QTabBar);
    tabs->setFont(headingFont());
    tabs->setExpanding(false);
    tabs->addTab(Tr::tr("Tiles"));
    tabs->addTab(Tr::tr("Sheet"));
    tabs->addTab(Tr::tr("Stamps"));
    tabs->setTabVisible(SheetTab, false);
    title.addWidget(tabs);
    title.setAlignment(tabs, Qt::AlignLeft);
    auto *pages = new QStackedWidget;
    pages->addWidget(makeTilePalette(workspace, context.canvas));
    pages->addWidget(makeSheetPalette(workspace, context.canvas,
                                      [tabs](bool isOffered) { offerSheetTab(*tabs, isOffered); }));
    pages->addWidget(makeStampLibrary(context));
    QObject::connect(tabs, &QTabBar::tabBarClicked, tabs, [tabs](int tab) {
        if (tab != StampsTab && tabs->isTabVisible(SheetTab))
            prefersSheet().set(tab == SheetTab);
    });
    QWidget *terrains = makeTerrainList(workspace, context.canvas);
    QWidget *colour = makeBrushColourPanel(workspace);
    QWidget *panel = widgetWith(columnLayout({makeLayerList(workspace),
                                              terrains,
                                              {pages, 1},
                                              makeTeachButton(workspace, context.canvas),
                                              colour},
                                             noMargins, 0));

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
    addWayTo(
        {"panel.terrains", Tr::tr("Terrain brushes")}, [terrains] { return !terrains->isHidden(); },
        terrains);
    addWayTo({"panel.stamps", Tr::tr("Stamps"), "Alt+6"}, context.hasBank(),
             pages->widget(StampsTab));
    addWayTo(
        {"panel.sheet", Tr::tr("Sheet")},
        [tabs, &workspace] { return workspace.canEditLevel() && tabs->isTabVisible(SheetTab); },
        pages->widget(SheetTab));
    QObject::connect(&workspace, &Workspace::panelWanted, tabs, [tabs](Panel wanted) {
        if (wanted == Panel::Tiles)
            showTilesTab(*tabs);
    });
    const auto followTab = [panel, pages](int tab) {
        pages->setCurrentIndex(tab);
        if (tab == SheetTab)
            setFirstControl(*panel, pages->findChild<SheetView *>());
        else
            setFirstControl(*panel, pages->findChild<QListWidget *>("tileList"));
    };
    QObject::connect(tabs, &QTabBar::currentChanged, panel, followTab);
    followTab(tabs->currentIndex());
    return panel;
}

} // namespace tw
