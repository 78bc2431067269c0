#pragma once

#include "model/base/result.h"

#include <QColor>

namespace tw {

/// A colour as people write it: `0000ff`, `#00f`, `0x0000FF`, `rgb(0, 0, 255)` or `0, 0, 255`.
/// What could mean two colours is refused. The reason is short enough for two lines of a panel.
Result<QColor> colourFromText(const QString &text);

} // namespace tw
