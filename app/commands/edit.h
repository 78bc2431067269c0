#pragma once

#include "app/command.h"

namespace tw {

Command editCommand();

} // namespace tw
