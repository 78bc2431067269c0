#pragma once

#include "io/format/format.h"

namespace tw {

/// Reads the bank among the files of an archive, which are mounted at `top`.
using PackedReader = Result<Opened> (*)(const FileSource &source, const QString &top);

/// A campaign in its game's own files, packed to be unpacked into the game's folder.
std::unique_ptr<Format> makeZipFormat(PackedReader readInner);

} // namespace tw
