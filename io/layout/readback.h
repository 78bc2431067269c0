#pragma once

#include "io/formats/described/game.h"

namespace tw::described {

/// Rows are told from other lines by what they hold, so a level is written only if `text` gives its
/// very cells, properties and markers again.
Status requireReadBack(const DescribedGame &game, const Level &level, const QString &text);

/// Refuses unless the levels have the same properties and markers.
Status requireSameHeader(const Level &meant, const Level &read);

} // namespace tw::described
