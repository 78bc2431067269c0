#pragma once

#include "app/command.h"

namespace tw {

Command bankCommand();

} // namespace tw
