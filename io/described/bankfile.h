#pragma once

#include "io/described/game.h"
#include "io/format.h"

/// One file of a described game, which holds a level or a collection of them.
namespace tw::described {

/// Adds the file `name` of `folder` to `loaded`, with its levels from `slot` on.
Status readBankFile(const DescribedGame &game, const FileSource &source, const QString &folder,
                    const QString &name, Slot slot, Loaded &loaded);

/// The file of these levels. What a collection has besides them stays as `former` has it.
Result<Blob> writeBankFile(const DescribedGame &game, const std::vector<LevelRef> &levels,
                           const QString &name, const std::optional<Blob> &former);

/// Reports what the game's own files have no room for.
Losses lossesInOwnFiles(const Bank &bank);

} // namespace tw::described
