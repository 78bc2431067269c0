#pragma once

#include "io/format/filesource.h"

/// Maps and pictures that lie in a folder without making up a bank. "level2" is listed before
/// "level10".
namespace tw {

/// Whether the file is a picture of any kind that Qt reads.
bool isPictureFile(const FileSource &source, const QString &path);

/// The names of the Tiled maps and LDtk projects that lie in the folder itself.
QStringList looseMapsIn(const FileSource &source, const QString &folder);
QStringList loosePicturesIn(const FileSource &source, const QString &folder);

} // namespace tw
