#pragma once

#include "model/game.h"

namespace tw {

const std::vector<const Game *> &allGames();
/// Null if there is no game with that id.
const Game *findGame(const QString &id);

} // namespace tw
