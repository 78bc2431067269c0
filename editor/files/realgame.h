#pragma once

#include "editor/document/bankdocument.h"

/// The user's own copy of a game. Only their settings say where it is and how it starts: no level
/// can.
namespace tw {

struct RealGame
{
    QString folder;  ///< The one that holds its `res`.
    QString command; ///< With `{level}` for the level's number.

    static RealGame saved(const Game &game);
    void save(const Game &game) const;
    /// The program and its arguments. No shell ever sees them.
    QStringList commandLine(Slot slot) const;
};

/// Starts the game of the level being edited, asking for its command the first time.
void runRealGame(QWidget *window, const BankDocument &document);

} // namespace tw
