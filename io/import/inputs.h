#pragma once

#include "io/formats/registry.h"
#include "model/convert/convertible.h"

/// Finding what there is to convert: in an opened file, in a picture, or in a folder of either.
namespace tw {

/// The levels of what was opened, in their slots. Another program's maps keep their layers.
Convertibles convertiblesOf(const Loaded &loaded);

/// It may be larger than a level can be, as it may have many pixels a cell.
Convertibles convertiblesOfPicture(const FileSource &source, const QString &path);

/// The maps of a folder or, if it has none, its pictures. "level2" comes before "level10". If all
/// are called so, each goes into the slot that it names. It is empty if there are neither.
Result<Convertibles> convertiblesIn(const FileSource &source, const QString &folder);

} // namespace tw
