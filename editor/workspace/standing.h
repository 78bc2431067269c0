#pragma once

#include "editor/widgets/metrics.h"
#include "editor/workspace/checker.h"

namespace tw {

/// All that the checks, the solver and the recorded wins say of one level, as one state.
struct Standing
{
    /// The worst comes first, and a level has the worst that is true of it.
    enum class State : std::uint8_t {
        Fails,    ///< It has an error, a recorded win that fails, or no way to be won.
        Warns,    ///< It has a warning.
        Untested, ///< No win is known.
        Passes,   ///< The solver or a recorded win has won it.
    };

    State state = State::Untested;
    /// Says why, and stands alone. Empty if all is well with a level that nobody can play.
    QString sentence;
    bool isWon = false; ///< A win is known, whatever else is wrong.
    QString failure;    ///< The kind of failure, in few words, for where the sentence has no room.

    /// Empty for an untested level, which gets no mark.
    QString iconName() const;
    Tone tone() const;
};

/// It may have changed after `Checker::reportChanged` and `Workspace::changed`. It decodes nothing.
Standing standingOf(const Checker &checker, Slot slot, const LevelRef &level);

} // namespace tw
