#pragma once

#include "editor/workspace/workspace.h"

namespace tw {

/// Pictures are numbered along the rows of their sheet, so they all move when it gets wider. From
/// now on, when that happens to a sheet that does not state its `columns`, the user is offered to
/// have the former ones written into the description.
void watchSheetWidths(Workspace &workspace);

} // namespace tw
