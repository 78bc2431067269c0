#pragma once

#include "model/level/level.h"

namespace tw {

/// What comparing and merging must know of the files behind levels. The defaults suit levels that
/// have none.
struct Storage
{
    /// For each cell, what its file stores and none of the level's grids shows, such as a channel
    /// that is no layer. An empty grid if there is nothing of the kind.
    std::function<Grid(const Level &)> unshown = [](const Level &) { return Grid(); };
    /// Has the next save of the level write such values.
    std::function<Status(Level &, const Grid &)> storeUnshown;
    /// Whether the level's width is only that of its longest row.
    std::function<bool(const Level &)> isRagged = [](const Level &) { return false; };
    /// Set where a level's file has a name of its own: gives the key by which such names are
    /// sorted.
    std::function<QString(const QString &)> fileOrder;
    bool sharesFiles = false; ///< Several levels can have one named file.

    bool hasNamedFiles() const { return fileOrder != nullptr; }
    bool hasFileForEach() const { return hasNamedFiles() && !sharesFiles; }
};

} // namespace tw
