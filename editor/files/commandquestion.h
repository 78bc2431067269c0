#pragma once

#include "editor/files/gamecommand.h"

class QWidget;

namespace tw {

/// Shows the command as it would be run at `point`, and lets the user change it. It gives the words
/// that they accept, which can be run. `earlier` are those of a command that this is to replace.
std::optional<QStringList> askForCommand(QWidget *window, const QString &gameName,
                                         const GameCommand &offered, const QStringList &earlier,
                                         const LaunchPoint &point);

} // namespace tw
