#pragma once

#include "editor/actions/actions.h"

namespace tw {

class Game;

/// Shortcuts, play-test keys, the real games' commands and the language.
/// The play-test keys of `game` are shown first.
void editSettings(QWidget *parent, const Actions &actions, const Game *game);

} // namespace tw
