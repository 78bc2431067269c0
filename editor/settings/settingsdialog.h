#pragma once

#include "editor/commands/actions.h"

#include <QDialog>

namespace tw {

/// Shortcuts, play-test keys, the real games' commands and the language.
class SettingsDialog final : public QDialog
{
    Q_OBJECT

public:
    SettingsDialog(QWidget *parent, const Actions &actions);
};

} // namespace tw
