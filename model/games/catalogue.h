#pragma once

#include "model/game/game.h"

#include <mutex>

namespace tw {

/// The games that are known: those that come with the program, and those that it has met since it
/// started. Any thread may use it. A game that is in it lives as long as the program does.
class Catalogue
{
public:
    Catalogue();

    /// Of several with one id, only the one that was added last.
    std::vector<const Game *> games() const;
    /// Null if there is no game with that id.
    const Game *find(const QString &id) const;
    void add(const Game &game);

    /// What a new level is for, where nothing says otherwise.
    const Game &usualGame() const;
    /// The game whose tiles give the colours of a plain picture their meaning.
    const Game &pictureGame() const;

private:
    mutable std::mutex m_mutex;
    std::vector<const Game *> m_games;
};

Catalogue &catalogue();

/// The games that are written in C++.
const std::vector<const Game *> &allGames();
inline const Game *findGame(const QString &id)
{
    return catalogue().find(id);
}

} // namespace tw
