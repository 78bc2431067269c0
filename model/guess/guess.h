#pragma once

#include "model/convert/convertible.h"

namespace tw {

/// What a person would most likely make of each layer, tile and object of the map in `game`.
/// The uses of the `settled` layers are not guessed, and the rest goes by them.
Mapping guessMapping(const LayeredMap &map, const Game &game, const LayerUses &settled = {});

/// `given`, which names the game, with a guess for whatever it leaves open in any of the maps.
Mapping withGuesses(const Mapping &given, const Convertibles &inputs);

} // namespace tw
