#pragma once

#include "editor/context/windowcontext.h"

namespace tw {

/// The whole bank, with search, filters, and commands for the selected levels.
QWidget *makeOverviewPage(const WindowContext &context);

} // namespace tw
