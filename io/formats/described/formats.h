#pragma once

#include "io/formats/described/description.h"

namespace tw::described {

/// See `DescribedGame::fileFormat` and `folderFormat`, which keep what these make.
std::unique_ptr<Format> makeFileFormat(const Description &description, const Codec &codec,
                                       const QString &extension);
std::unique_ptr<Format> makeFolderFormat(const Description &description, const Codec &codec,
                                         const QStringList &patterns, bool isNumbered);

} // namespace tw::described
