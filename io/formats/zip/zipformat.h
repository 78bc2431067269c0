#pragma once

#include "io/format/format.h"

namespace tw {

/// A campaign in its game's own files, packed to be unpacked into the game's folder.
const Format &zipFormat();
/// Whether the files of an archive, mounted at `top`, hold levels.
bool holdsBank(const FileSource &source, const QString &top);

} // namespace tw
