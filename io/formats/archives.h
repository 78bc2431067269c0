#pragma once

#include "io/format/format.h"

/// An archive holds the files of any other format, so finding its levels takes the registry.
namespace tw {

const Format &zipFormat();
/// Whether the files of an archive, mounted at `top`, hold levels.
bool holdsBank(const FileSource &source, const QString &top);

} // namespace tw
