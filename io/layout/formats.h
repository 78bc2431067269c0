#pragma once

#include "io/format/format.h"
#include "io/formats/described/game.h"

namespace tw::described {

/// See `DescribedGame::fileFormat` and `folderFormat`, which keep what these make.
std::unique_ptr<Format> makeFileFormat(const DescribedGame &game, const QString &extension);
std::unique_ptr<Format> makeFolderFormat(const DescribedGame &game, const QStringList &patterns,
                                         bool isNumbered);

/// Whether each file's name can say its level's slot.
bool canBeNumbered(const DescribedGame &game, const QStringList &patterns);

} // namespace tw::described
