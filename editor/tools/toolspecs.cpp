#include "editor/tools/toolspecs.h"

#include "editor/tools/drags.h"
#include "model/base/tr.h"

namespace tw {

const std::vector<ToolSpec> &toolSpecs()
{
    static const std::vector<ToolSpec> specs{
        {Tool::Brush, "brush", Tr::tr("&Brush"), "B", startStroke,
         Tr::tr("Click or drag to paint. Shift+click draws a line. Right-click picks a tile, "
                "right-drag a stamp.")},
        {Tool::Scatter, "scatter", Tr::tr("Scattering Brush"), "S", startScatter,
         Tr::tr("Click or drag to scatter the tile over the kind of cell you start on. With Shift, "
                "over any.")},
        {Tool::Eraser, "eraser", Tr::tr("&Eraser"), "E", startStroke,
         Tr::tr("Click or drag to erase. Shift+click erases a line.")},
        {Tool::Line, "line", Tr::tr("&Line"), "L", startShape,
         Tr::tr("Drag to draw a line; a click paints one spot. Shift keeps it straight.")},
        {Tool::Rectangle, "rectangle", Tr::tr("&Rectangle"), "P", startShape,
         Tr::tr("Drag to draw a rectangle; a click paints one cell. Shift keeps it square.")},
        {Tool::Ellipse, "ellipse", Tr::tr("Ellipse"), "O", startShape,
         Tr::tr("Drag to draw an ellipse; a click paints one cell. Shift keeps it round.")},
        {Tool::Fill, "fill", Tr::tr("&Fill"), "F", startFill,
         Tr::tr("Click to fill an area; a drag does no more. Shift+click fills every cell of that "
                "kind.")},
        {Tool::Corridor, "corridor", Tr::tr("&Corridor"), "C", startCorridor,
         Tr::tr("Click each corner; no need to drag. Right-click finishes. Ctrl+Z takes a corner "
                "back.")},
        {Tool::Reshape, "reshape", Tr::tr("Move a Corridor"), "D", startCorridorMove,
         Tr::tr("Click and drag a corridor, a corner or a room to move it. Shift moves it one way "
                "only.")},
        {Tool::Pick, "pick", Tr::tr("P&ick"), "I", startPick,
         Tr::tr("Click a tile to paint with it, or drag over a block to take it as a stamp.")},
        {Tool::Select, "select", Tr::tr("&Select"), "R", startOnEntityOrCells,
         Tr::tr("Click a tile or an entity to edit it, or drag to select. Shift adds, Ctrl takes "
                "away. Drag the selection to move it.")},
        {Tool::SelectSame, "select-same", Tr::tr("Select Sa&me"), "W", startSelectSame,
         Tr::tr("Click to select all of that kind; a drag does no more. Shift adds, Ctrl takes "
                "away.")},
        {Tool::Entity, "entity", Tr::tr("Place E&ntity"), "N", startOnEntityOrCells,
         Tr::tr("Click to place one, and drag on to aim it. Drag one to move it. Shift+click "
                "selects several.")},
        {Tool::Ruler, "ruler", Tr::tr("Ruler"), "U", startMeasuring,
         Tr::tr(
             "Click and drag to measure the way in cells and seconds. Shift keeps it straight.")},
        {Tool::Marker, "marker", Tr::tr("Marker"), "T", startMarking,
         Tr::tr("Click a cell to pin a note to it, or a marker to edit it. Drag a marker to move "
                "it.")},
    };
    return specs;
}

const ToolSpec &specOf(Tool tool)
{
    return *std::ranges::find(toolSpecs(), tool, &ToolSpec::tool);
}

QString toolHint(const Workspace &workspace)
{
    const Toolbox &tools = workspace.tools();
    if (tools.isPainting() && tools.stamp) {
        if (QString missing = workspace.layersLeftOut(*tools.stamp); !missing.isEmpty())
            return missing;
    }
    if (tools.tool == Tool::Brush && tools.stamp)
        return Tr::tr(
            "Click to stamp, drag to repeat it. X, Y and Z flip and turn it. Esc drops it.");
    if (tools.tool == Tool::Brush && !tools.terrain.isEmpty())
        return Tr::tr(
            "Drag to paint the terrain. Its edges follow by themselves. [ and ] change the size.");
    if (const TileKind *start = startInHand(workspace))
        return Tr::tr("Click or drag to move the %1 there. Right-click picks another tile.")
            .arg(start->name);
    if (tools.tool == Tool::Eraser && workspace.level()->schema->isLayered)
        return Tr::tr("Click or drag to erase on the layer %1. Shift+click erases a line.")
            .arg(workspace.gridSpec().name);
    return specOf(tools.tool).hint;
}

} // namespace tw
