#pragma once

#include "model/level/level.h"

/// How a marker finds its cell again after another program, such as git or a text editor, has
/// inserted or deleted rows or columns.
namespace tw {

/// The level's size, and what lies in line with each place of `notes`. Empty if they have none.
QString landmarksOf(const Grid &grid, Notes notes);

/// `notes` with each place moved to where its surroundings are now. A place stays unless the size
/// has changed and another cell fits better.
Notes followingLandmarks(Notes notes, const QString &landmarks, const Grid &grid);

} // namespace tw
