#pragma once

#include "model/edit/selection.h"

namespace tw {

/// Where the user is in a bank. Undo and redo return to it.
struct Focus
{
    Slot slot = Slot::First;
    GridIndex grid = GridIndex::Main;
    Selection selection;

    friend bool operator==(const Focus &, const Focus &) = default;
};

} // namespace tw
