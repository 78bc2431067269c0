#pragma once

#include "app/command.h"
#include "model/level/notes.h"

namespace tw {

/// Adds a level's name, status and note, and what else its notes hold, to its JSON.
void addNotesJson(const QString &name, const Notes &notes, QJsonObject &json);
/// Prints them as indented lines, without those that have nothing to say.
void printNotes(const QString &name, const Notes &notes, Console &console);

} // namespace tw
