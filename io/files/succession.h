#pragma once

#include "io/format/format.h"

namespace tw {

/// For exporting over other levels. Those that come back without something take it from their
/// former selves there: the notes after a ZIP file, and the file's name and form after a map.
Bank asSuccessorsAt(Bank bank, const Format &format, const QString &path);

} // namespace tw
