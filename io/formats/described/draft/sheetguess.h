#pragma once

#include "io/formats/described/draft/draft.h"

namespace tw::described {

/// Gives a draft of numbers the game's own pictures, where it is beyond doubt which those are: a
/// sheet that is numbered like the values, or files that are called by them. `names` are the files
/// to look among, from the draft's folder.
void addPictures(const FileSource &source, const QStringList &names, Draft &draft);

} // namespace tw::described
