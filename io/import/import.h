#pragma once

#include "io/formats/registry.h"

/// Taking a level out of what was opened, and putting it in the place of another.
namespace tw {

/// The level in a filled slot. One that holds a line which cannot be understood is refused.
Result<Level> understoodLevel(const Opened &opened, Slot slot);

/// `incoming`, fitted to take the place of `present`, which may be null. If its source could not
/// carry attachments or comments, the slot's own stay.
Level inPlaceOf(const LevelRef *present, Level incoming, const FormatInfo &source);

/// The attachments of `present` that `incoming` has none of that name for.
QStringList attachmentsReplaced(const LevelRef *present, const Level &incoming);

} // namespace tw
