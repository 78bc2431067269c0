#pragma once

#include "editor/context/windowcontext.h"
#include "editor/results/testrun.h"

namespace tw {

/// A row for each level: passed, failed or untested, why, and what to do next.
QWidget *makeTestsPanel(const WindowContext &context, const TestRun &run);

} // namespace tw
