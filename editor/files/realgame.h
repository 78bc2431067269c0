#pragma once

#include "editor/document/bankdocument.h"

/// The user's own copy of a game. Only their settings say where it is and how it starts: no level
/// can.
namespace tw {

struct RealGame
{
    QString folder; ///< The one that holds its `res`, as last installed into.
    /// Settings may hold one for no folder in particular. It is offered, and never run unasked.
    QString command;

    static RealGame saved(const Game &game);
    void save(const Game &game) const;
};

/// A command that the user has accepted for one game in one folder. Anyone can give a description
/// the id of another game, so the id alone is not enough.
struct GameCommand
{
    QString gameId;
    QString folder; ///< Absolute and without links. The command runs there.
    QString line;   ///< With `{level}` for the level's number.

    static std::vector<GameCommand> accepted();
    /// An empty line takes the acceptance back.
    void accept() const;
};

/// Starts the game at the level being edited, asking for its command the first time in a folder.
/// If the levels are installed into the game, their copy there is brought up to date first.
/// Without `gameFolder` it is the game that they lie in, or else the one last installed into.
void runRealGame(QWidget *window, const BankDocument &document, const QString &gameFolder = {});

} // namespace tw
