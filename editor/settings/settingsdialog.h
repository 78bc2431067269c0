#pragma once

#include "editor/actions/actions.h"

#include <QDialog>

namespace tw {

class Game;

/// Shortcuts, play-test keys, the real games' commands and the language.
class SettingsDialog final : public QDialog
{
    Q_OBJECT

public:
    /// The play-test keys of `game` are shown first.
    SettingsDialog(QWidget *parent, const Actions &actions, const Game *game = nullptr);
};

} // namespace tw
