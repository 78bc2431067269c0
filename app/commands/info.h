#pragma once

#include "app/command.h"

namespace tw {

Command infoCommand();

} // namespace tw
