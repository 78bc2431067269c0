#include "model/games/catalogue.h"

#include "model/games/adders/game.h"
#include "model/games/defektris/game.h"
#include "model/games/jcrawl/game.h"
#include "model/games/snakepp/game.h"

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

Catalogue::Catalogue() : m_games(allGames()) {}

std::vector<const Game *> Catalogue::games() const
{
    const std::scoped_lock lock(m_mutex);
    return m_games;
}

const Game *Catalogue::find(const QString &id) const
{
    const std::scoped_lock lock(m_mutex);
    const auto found = std::ranges::find(m_games, id, &Game::id);
    return found == m_games.end() ? nullptr : *found;
}

void Catalogue::add(const Game &game)
{
    const std::scoped_lock lock(m_mutex);
    if (const auto found = std::ranges::find(m_games, game.id(), &Game::id); found != m_games.end())
        *found = &game;
    else
        m_games.push_back(&game);
}

const Game &Catalogue::usualGame() const
{
    return snakepp::game();
}

const Game &Catalogue::pictureGame() const
{
    return snakepp::game();
}

Catalogue &catalogue()
{
    static auto *const instance = new Catalogue; // threads may still ask as the program ends
    return *instance;
}

} // namespace tw
