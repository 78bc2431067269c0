#pragma once

#include "editor/results/headline.h"
#include "editor/results/problemlist.h"
#include "editor/results/testrun.h"

/// What the row of the Results panel says.
namespace tw {

/// The first problem with its fix, or that there is none. `showList` is for a click on it.
Headline::Content firstProblemLine(const WindowContext &context, ProblemList &problems,
                                   const std::function<void()> &showList);
/// How many there are, with Fix All. There must be some.
Headline::Content problemTotalsLine(const WindowContext &context, const ProblemList &problems);
/// The progress with Cancel, or else the totals.
Headline::Content testsLine(TestRun &run);

} // namespace tw
