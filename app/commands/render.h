#pragma once

#include "app/command.h"

namespace tw {

Command renderCommand();

} // namespace tw
