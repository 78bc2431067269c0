#pragma once

#include "model/game/launchwords.h"

#include <vector>

namespace tw {

/// A command that the user has accepted for one game in one folder. Anyone can give a description
/// the id of another game, so the id alone is not enough.
struct GameCommand
{
    QString gameId;
    QString folder;    ///< Absolute and without links. The command runs there.
    QStringList words; ///< With their placeholders.
    /// The folder or the container that the game's description came from; `folder` if it has none.
    /// It is empty in a command from an earlier version, whose only placeholder is `{level}`.
    QString source;
    QStringList suggestion; ///< What that description suggested when the user was asked.

    static std::vector<GameCommand> accepted();
    /// The accepted command for this game, folder and source, whatever was suggested then.
    std::optional<GameCommand> acceptedBefore() const;
    /// Without words, it takes the acceptance back.
    void accept() const;

    /// What is run, beginning with the program's whole path.
    Result<QStringList> filledFor(const LaunchPoint &point) const;
};

} // namespace tw
