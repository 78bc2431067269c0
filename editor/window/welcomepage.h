#pragma once

#include "editor/commands/commands.h"

namespace tw {

/// What the window shows with nothing open: ways to start, recent files and the samples.
QWidget *makeWelcomePage(const WindowContext &context);

} // namespace tw
