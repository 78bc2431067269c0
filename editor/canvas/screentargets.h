#pragma once

#include "editor/art/gamescreen.h"
#include "editor/canvas/marks.h"

#include <QPalette>

/// What there is to click on a game's own screen, besides the cells of the grid being edited.
namespace tw {

/// Another grid to go to, or a colour to edit.
using ScreenTarget = std::variant<GridIndex, PaletteColour>;

/// The name over a grid, in cells of the one being edited.
struct GridTab
{
    GridIndex grid;
    QRectF area;
};

/// `cellsPerPixel` is for the widget's pixels.
std::vector<GridTab> gridTabs(const Workspace &workspace, const QFontMetrics &metrics,
                              double cellsPerPixel);
/// Nothing where a click is only the tool's.
std::optional<ScreenTarget> screenTargetAt(const Workspace &workspace, const Viewport &viewport,
                                           QPointF pixel, const std::vector<GridTab> &tabs);
std::optional<PaletteColour> screenColourAt(const Workspace &workspace, const Viewport &viewport,
                                            QPointF pixel);
/// What a click would do, for the status bar.
QString hintFor(const Workspace &workspace, const ScreenTarget &target);
/// Names every grid, and outlines the one being edited and the one that a click would go to.
void markGrids(const Surface &surface, const Workspace &workspace, const QPalette &palette,
               std::optional<GridIndex> hovered);

} // namespace tw
