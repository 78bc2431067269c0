#pragma once

#include "io/format/filesource.h"
#include "model/convert/convertible.h"

namespace tw::ldtk {

/// The levels of all of a project's worlds, in their order: at least one. The file may also be a
/// level that was saved separately.
Result<Convertibles> readProject(const FileSource &source, const QString &path);

} // namespace tw::ldtk
