#pragma once

#include "io/notes/notesjson.h"
#include "model/compare/threeway.h"

/// Versions of a notes file, which git compares and merges without their levels.
namespace tw {

/// An empty file has no notes.
Result<std::vector<NotesFile>> readNotesVersions(const QStringList &paths);

QStringList changesBetween(const NotesFile &before, const NotesFile &after);

/// Level by level and key by key. An entry follows its level where one side has moved that.
NotesFile mergedNotesFile(const Three<NotesFile> &files, Conflicts &conflicts);

} // namespace tw
