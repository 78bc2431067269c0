#pragma once

#include "io/format/format.h"

namespace tw {

/// How levels go into a folder, given the description that it has, lies under or lacks.
struct NewPlace
{
    const Format *format = nullptr;
    /// From the folder to where the description has the levels, and so where their notes belong.
    QString below;
    /// What must be written into the folder too: a description, its rules and pictures.
    FileSet companions;
    /// The files of its description that differ from the levels' own and stay, by whole paths.
    QStringList kept;
};

/// The game with the id of `game` in the description that `folder` itself holds; null if none.
const Game *editionIn(const FileSource &source, const QString &folder, const Game &game);

/// `own` is the game that the levels were read as, and may be null. With `updatesDescription`, its
/// description takes the place of the folder's, except for where that has the levels.
Result<NewPlace> newPlaceIn(const FileSource &source, const QString &folder, const Format &format,
                            const Game *own, bool updatesDescription);

} // namespace tw
