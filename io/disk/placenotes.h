#pragma once

#include "io/format.h"

namespace tw {

/// For exporting levels that have no notes but names, as those from a ZIP file, over others. Each
/// gets the notes of the level there that has the same cells, which would otherwise be lost.
Bank withNotesOfPlace(Bank bank, const Format &format, const QString &path);

} // namespace tw
