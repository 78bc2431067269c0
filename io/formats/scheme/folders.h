#pragma once

#include "io/format/filesource.h"
#include "io/formats/scheme/scheme.h"

namespace tw::scheme {

/// The scheme folders that `path` stands for: itself, the one that it is a text file of, or the
/// numbered ones of a `Colors` folder or of the game folder above that. Empty for anything else.
QStringList findSchemes(const FileSource &source, const QString &path);

/// Errors name their file by its path in `source`. `DiskSource` also reads Qt's resources.
Result<Scheme> readScheme(const FileSource &source, const QString &folder);

/// The game's `Colors` folder, given that or the game's own folder. Any other is refused.
Result<QString> findColorsFolder(const FileSource &source, const QString &path);

/// Where a new scheme goes: the lowest number from 1 that nothing in the folder has.
QString nextFreeFolder(const FileSource &source, const QString &colorsFolder);

} // namespace tw::scheme
