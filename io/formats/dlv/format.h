#pragma once

#include "io/format/format.h"

namespace tw::dlv {

/// Tilewright's own container: 15 slots and a menu level, of any games.
const Format &format();

Result<Loaded> readContainer(const Blob &file);

} // namespace tw::dlv
