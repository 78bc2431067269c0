#pragma once

#include "editor/art/look.h"
#include "io/formats/scheme/scheme.h"

namespace tw {

/// One chapter of a colour scheme as the look of the canvas and play-test.
Look lookOf(const scheme::Scheme &scheme, const scheme::Scope &scope);
Result<Look> readLook(const QString &schemeFolder, scheme::Chapter chapter);

} // namespace tw
