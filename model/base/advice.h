#pragma once

#include <QString>

/// The way out of a refusal is a flag on the command line, and something else in the window.
namespace tw {

/// The one of the two that the user can follow. Any thread may ask.
QString advice(const QString &inWindow, const QString &onCommandLine);

/// While one lives, the user is at a window.
class WindowAdvice
{
public:
    WindowAdvice();
    ~WindowAdvice();
    Q_DISABLE_COPY_MOVE(WindowAdvice)
};

} // namespace tw
