#pragma once

#include "app/command.h"

namespace tw {

Command newCommand();

} // namespace tw
