#pragma once

#include "io/described/description.h"
#include "io/described/toml/section.h"

namespace tw::described {

/// Reads the game's `[play]`. Only a description that has its rules becomes playable.
void readPlay(const Section &game, Description &description);

} // namespace tw::described
