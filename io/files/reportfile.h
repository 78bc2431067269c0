#pragma once

#include "io/formats/registry.h"

namespace tw {

/// Refuses `path` as the place for a report or a picture if it is, or leads to, one of the files
/// of the open levels, their notes, their description or a file which that names.
Status requireNoLevelFile(const QString &path, const Opened &opened);
/// Refuses a path among the files of any document, such as a colour scheme.
Status requireNoFileOf(const QString &path, const Store &store);

} // namespace tw
