#include "editor/palette/palettepanel.h"
#include "editor/panels/panels.h"
#include "editor/widgets/layouts.h"

namespace tw {

QWidget *makeTilesPanel(const WindowContext &context)
{
    Workspace &workspace = context.workspace;
    QWidget *colour = makeBrushColourPanel(workspace);
    QWidget *panel = widgetWith(
        columnLayout({{makeTilePalette(workspace, context.canvas), 1}, colour}, noMargins));
    followNowAndOn(workspace, colour, [colour, &workspace] {
        if (workspace.level())
            colour->setVisible(workspace.gridSpec().coding == CellCoding::Pixel);
    });
    return panel;
}

} // namespace tw
