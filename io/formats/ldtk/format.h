#pragma once

#include "io/format/format.h"

namespace tw::ldtk {

/// An LDtk project, or one of its level files. It is read to be converted, and never written.
const Format &format();

} // namespace tw::ldtk
