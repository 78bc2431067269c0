#pragma once

#include "io/notes/storedlevels.h"

/// Finding levels again that another program may have moved, renamed or changed.
namespace tw {

/// A level as it was when something was stored about it.
struct SoughtLevel
{
    NoteKey key;
    /// Without one, the level is whichever has its place.
    std::optional<NoteFingerprint> fingerprint;
    /// Its place is known to be another level's, so it is found only if it is unchanged.
    bool hasLostItsPlace = false;

    std::optional<StoredLevels::Index> found;
    /// If it is not found: a level that nothing else claims, and that resembles it.
    std::optional<StoredLevels::Index> lookalike;
};

/// No level is found twice. One that is unchanged is found wherever it is, and a changed one only
/// in its place, if nothing suggests that another has moved there.
void findLevels(std::vector<SoughtLevel> &sought, StoredLevels &levels);

} // namespace tw
