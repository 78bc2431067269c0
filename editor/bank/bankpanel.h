#pragma once

#include "editor/context/windowcontext.h"

namespace tw {

/// The slot grid, with buttons for the bank's commands and its pages.
QWidget *makeBankPanel(const WindowContext &context);

} // namespace tw
