#pragma once

#include "app/console.h"
#include "model/level/problem.h"

#include <QObject>
#include <QStringList>

namespace tw {

/// What the command line asks for when it names no command.
struct Launch
{
    QStringList paths;
    std::optional<Slot> slot;
    bool plays = false;
};

/// Gives an exit code instead where no window is to open: for help, the version or a mistake.
std::variant<Launch, ExitCode> parseLaunch(const QStringList &arguments, Console &console);
/// Opens a window for each path. It needs a QApplication.
void openWindows(const Launch &launch);

/// Opens the files that the desktop sends to the running program, while `owner` lives. That is how
/// macOS passes on a double click, where other systems use the command line.
void takeOpenRequests(QObject &owner);

} // namespace tw
