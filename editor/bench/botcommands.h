#pragma once

#include "editor/bench/botbench.h"
#include "editor/context/windowcontext.h"

namespace tw {

/// The Test menu's entries for bots and for audits. They call `summon` to bring their tab into
/// view.
void addBotCommands(const WindowContext &context, BotBench &bench,
                    const std::function<void()> &summon);

} // namespace tw
