#pragma once

#include "app/command.h"

namespace tw {

/// What `info` prints for these scheme folders.
ExitCode printSchemeInfo(const QStringList &folders, bool asJson, Console &console);

} // namespace tw
