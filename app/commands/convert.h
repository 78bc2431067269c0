#pragma once

#include "app/command.h"

namespace tw {

Command convertCommand();

} // namespace tw
