#include "model/games.h"

#include "model/snakepp/game.h"

namespace tw {

const std::vector<const Game *> &allGames()
{
    static const std::vector<const Game *> games{
        &snakepp::game(),
    };
    return games;
}

const Game *findGame(const QString &id)
{
    const auto found = std::ranges::find(allGames(), id, &Game::id);
    return found == allGames().end() ? nullptr : *found;
}

} // namespace tw
