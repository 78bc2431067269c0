#pragma once

#include "app/command.h"

namespace tw {

Command gamesCommand();

} // namespace tw
