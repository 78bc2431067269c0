#pragma once

#include "app/command.h"

namespace tw {

Command installCommand();

} // namespace tw
