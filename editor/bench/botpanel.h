#pragma once

#include "editor/context/windowcontext.h"

namespace tw {

/// Starts bots and audits, and shows what they find here and on the canvas. It adds their commands
/// too, which call `summon` to bring it into view.
QWidget *makeBotPanel(const WindowContext &context, std::function<void()> summon);

} // namespace tw
