#include "model/games.h"

#include "model/adders/game.h"
#include "model/defektris/game.h"
#include "model/jcrawl/game.h"
#include "model/snakepp/game.h"

namespace tw {

const std::vector<const Game *> &allGames()
{
    static const std::vector<const Game *> games{
        &snakepp::game(),
        &jcrawl::game(),
        &defektris::game(),
        &adders::game(),
    };
    return games;
}

const Game *findGame(const QString &id)
{
    const auto found = std::ranges::find(allGames(), id, &Game::id);
    return found == allGames().end() ? nullptr : *found;
}

} // namespace tw
