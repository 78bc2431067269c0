#pragma once

#include "editor/tools/drag.h"

/// What a press starts with each tool. Null if it does nothing there, or is done at once.
namespace tw {

/// The brush and the eraser.
DragPointer startStroke(Workspace &workspace, const Pointer &pointer);
/// Paints some of the cells under it, and only those of the kind that it starts on. With Shift,
/// any.
DragPointer startScatter(Workspace &workspace, const Pointer &pointer);
/// The line, the rectangle and the ellipse. Shift keeps them straight, square and round.
DragPointer startShape(Workspace &workspace, const Pointer &pointer);
/// With Shift, every cell of that kind is filled, joined or not.
DragPointer startFill(Workspace &workspace, const Pointer &pointer);
DragPointer startCorridor(Workspace &workspace, const Pointer &pointer);

/// Selects, moves or places. Shift adds to the selection and Ctrl takes from it, here and below.
DragPointer startOnEntityOrCells(Workspace &workspace, const Pointer &pointer);
DragPointer startSelectSame(Workspace &workspace, const Pointer &pointer);
/// A click takes a cell or an entity as the brush, and a drag takes a block as a stamp.
DragPointer startPick(Workspace &workspace, const Pointer &pointer);
/// Moves one side of the level in or out.
DragPointer startEdgeDrag(Workspace &workspace, Direction side);

/// Moves the straight part or the corner of a corridor that is under the pointer.
DragPointer startCorridorMove(Workspace &workspace, const Pointer &pointer);

/// The ruler, which changes nothing.
DragPointer startMeasuring(Workspace &workspace, const Pointer &pointer);

/// A click pins a note to a cell or edits the one that is there, and a drag moves it.
DragPointer startMarking(Workspace &workspace, const Pointer &pointer);

/// Asks for the text of the marker at a cell. No text removes it.
void editMarkerAt(const Workspace &workspace, Point cell);

} // namespace tw
