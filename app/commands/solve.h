#pragma once

#include "app/command.h"

namespace tw {

Command solveCommand();

} // namespace tw
