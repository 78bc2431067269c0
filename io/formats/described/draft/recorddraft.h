#pragma once

#include "io/formats/described/descriptiontext.h"
#include "io/formats/described/draft/unitguess.h"

namespace tw::described {

/// The parts of a description that say what a game's records are.
struct RecordsDraft
{
    QStringList tiles; ///< Inline tables, as are the entities.
    QStringList entities;
    KeyValues usual; ///< The keys of `[records]`.
    Units units;
};

/// Without a grid, a kind that has only a place becomes a tile.
RecordsDraft draftRecords(const std::vector<const LevelGuess *> &levels, const Setting &setting);

/// The table of a field or a property that has these values. `taken` has the ids so far.
QString fieldTable(const std::vector<const Leaf *> &values, bool isAlwaysThere,
                   QSet<QString> &taken);

} // namespace tw::described
