#pragma once

class QProcess;

/// Another program, which may be a script that starts further ones. Where the system allows, these
/// functions reach them all.
namespace tw::sys {

/// Call it before the process is started.
void prepareChild(QProcess &process);
/// As if the user had closed its window.
void askChildToEnd(QProcess &process);
void killChild(QProcess &process);

} // namespace tw::sys
