#pragma once

#include "io/formats/described/toml/lookreader.h"

namespace tw::described {

Role roleOf(const Section &owner, Role fallback);
FieldSpec readField(const Section &field, Channel channel);

/// What all tiles of a layer have in common.
struct LayerTraits
{
    bool isChannel = false;         ///< Its values are those of one channel of a picture.
    std::optional<FieldSpec> alpha; ///< A field that each of them has.
};

/// Fills in the tiles, the legend, the blank and the solid cell of `grid`, from the `tiles` of
/// `owner`.
void readTiles(const Section &owner, const LayerTraits &traits, LookReader &looks, GridSpec &grid);

} // namespace tw::described
