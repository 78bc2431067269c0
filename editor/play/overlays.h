#pragma once

#include "editor/canvas/canvas.h"
#include "editor/play/playtest.h"
#include "editor/workspace/checker.h"

namespace tw {

/// Has the canvas show what checking, solving and testing have found: problems, the cells in reach,
/// the route, the game's camera, and the trail and deaths of past runs.
void addFindingOverlays(Canvas &canvas, const Workspace &workspace, const Checker &checker,
                        const PlayTest &test);

} // namespace tw
