#pragma once

#include "io/formats/described/game.h"
#include "model/bank/bank.h"

/// A file of many levels, to and from the levels of a bank.
namespace tw::described {

/// Each level's origin gets its share of the file, and what it takes to make a new file round it.
Result<std::vector<LevelRef>> readCollection(const DescribedGame &game, const Blob &file,
                                             const QString &name, const QString &path);

/// What the file has besides the levels stays as `former` has it.
Result<Blob> writeCollection(const DescribedGame &game, const std::vector<LevelRef> &levels,
                             const QString &name, const std::optional<Blob> &former);

} // namespace tw::described
