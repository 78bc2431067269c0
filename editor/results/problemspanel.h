#pragma once

#include "editor/results/problemlist.h"

namespace tw {

/// A row for each problem. A click goes to the place.
QWidget *makeProblemsPanel(const WindowContext &context, ProblemList &problems);

} // namespace tw
