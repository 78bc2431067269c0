#pragma once

#include "editor/bench/botbench.h"
#include "editor/context/windowcontext.h"

namespace tw {

/// Starts bots and audits, and shows what they find here and on the canvas.
QWidget *makeBotPanel(const WindowContext &context, BotBench &bench);

} // namespace tw
