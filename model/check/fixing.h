#pragma once

#include "model/level/problem.h"

#include <QHash>

namespace tw {

/// Whether fixes that throw the user's text or entities away are applied too.
enum class Discarding : std::uint8_t { Refused, Allowed };

/// Applies a fix. One that reads the level anew from its text does not cost it its notes.
void applyLevelFix(const LevelEdit &edit, Level &level);

/// Chooses fixes for Fix All, round by round: check, apply what `next()` gives, and check again.
class FixChooser
{
public:
    explicit FixChooser(Discarding discarding) : m_discarding(discarding) {}

    /// The first problem's fix or, if that has a sweep, all sweeps. Empty when none is left that
    /// helps.
    std::vector<Fix::Edit> next(const Problems &problems);
    /// What `next()` gave last has changed nothing, so it is not tried again nor counted as fixed.
    void giveUp();
    /// The problems whose fixes have been given out, each once.
    const Problems &fixed() const { return m_fixed; }

private:
    bool takes(const Problem &problem);

    Discarding m_discarding;
    QHash<QString, int> m_tries;
    Problems m_fixed;
    QStringList m_lastTaken;
    std::size_t m_fixedBefore = 0; ///< How many there were ahead of the last round.
};

} // namespace tw
