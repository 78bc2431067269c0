#pragma once

#include "io/format/format.h"

namespace tw::snakepp {

/// The level in `folder`, to be decoded later. Its picture and data are read now, since a save
/// compares with them and they must not change underneath.
Result<LevelRef> levelInFolder(const FileSource &source, const QString &folder);
/// Takes even a picture that is not the game's own, for importing and comparing it.
const Format &anyPictureFormat();
/// The files for a level's folder.
Result<FileSet> filesFor(const LevelRef &level, const WriteOptions &options);

} // namespace tw::snakepp
