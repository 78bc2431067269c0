#pragma once

#include "model/compare/threeway.h"
#include "model/level/notes.h"

/// A level's notes, compared and merged key by key.
namespace tw {

struct NoteChange
{
    QString key; ///< As in a notes file.
    QString line;
};

std::vector<NoteChange> changesBetween(const Notes &before, const Notes &after);

/// The places in all three must be those of one grid.
Notes mergedNotes(const Three<Notes> &notes, Conflicts &conflicts);

/// For the keys that this version does not know.
QJsonObject mergedKeys(const Three<QJsonObject> &objects, Conflicts &conflicts);

} // namespace tw
