#pragma once

#include <QSettings>

namespace tw {

/// For settings that are read often. Each new `QSettings` asks the disk about four files; this one
/// stays, and sees at once what any other in the program writes.
const QSettings &savedSettings();

} // namespace tw
