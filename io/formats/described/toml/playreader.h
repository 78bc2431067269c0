#pragma once

#include "io/formats/described/description.h"
#include "io/formats/described/toml/section.h"

namespace tw::described {

/// Reads the game's `[play]`. Only a description that has its rules becomes playable.
void readPlay(const Section &game, Description &description);

} // namespace tw::described
