#pragma once

#include "app/command.h"

namespace tw {

Command describeCommand();

} // namespace tw
