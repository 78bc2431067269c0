#pragma once

#include "editor/commands/commands.h"

namespace tw {

/// The slot grid, with buttons for the bank's commands and its pages.
QWidget *makeBankPanel(const Parts &parts);

} // namespace tw
