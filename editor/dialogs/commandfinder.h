#pragma once

#include "editor/actions/actions.h"

namespace tw {

/// A list of every command that narrows as the user types, and runs the chosen one.
void findAndRunCommand(QWidget *parent, const Actions &actions);

} // namespace tw
