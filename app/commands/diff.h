#pragma once

#include "app/command.h"

namespace tw {

/// `--as`, which `merge` has too.
QCommandLineOption standsForOption();

} // namespace tw
