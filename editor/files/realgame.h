#pragma once

#include "editor/document/bankdocument.h"

/// The user's own copy of a game. Only their settings say where it is and how it starts. A
/// description can do no more than suggest.
namespace tw {

class GameProcess;

struct RealGame
{
    QString folder; ///< The one that holds its `res`, as last installed into.
    /// Settings may hold one for no folder in particular. It is offered, and never run unasked.
    QString command;

    static RealGame saved(const Game &game);
    void save(const Game &game) const;
};

/// Starts the game at the level being edited, once the user has accepted its command. Without a
/// `cell`, that is the level's start. If the levels are installed into the game, their copy there
/// is brought up to date first. Without `gameFolder` it is the game that they lie in, or else the
/// one last installed into.
void runRealGame(QWidget *window, const BankDocument &document, GameProcess &process,
                 std::optional<Point> cell, const QString &gameFolder = {});

} // namespace tw
