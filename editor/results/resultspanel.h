#pragma once

#include "editor/context/windowcontext.h"

namespace tw {

/// Problems, tests, bots and the console, with their commands. It folds to the row of its tabs.
QWidget *makeResultsPanel(const WindowContext &context);

} // namespace tw
