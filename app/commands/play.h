#pragma once

#include "app/command.h"

namespace tw {

Command playCommand();

} // namespace tw
