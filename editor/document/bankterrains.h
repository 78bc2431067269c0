#pragma once

#include "model/bank/bank.h"
#include "model/terrain/brush.h"

#include <stop_token>

namespace tw {

/// What a bank's levels teach about one layer.
struct BankTerrains
{
    /// One for each of the layer's terrains.
    std::shared_ptr<const TerrainBrushes> brushes;
    TerrainBrushes proposals; ///< For terrains that the description does not have yet.
};

enum class Proposing : std::uint8_t { No, Yes };

/// Learns from the bank's levels of `game`, in the order of their slots, until it has seen enough.
BankTerrains learnTerrains(const Bank &bank, const Game &game, GridIndex layer, Proposing proposing,
                           const std::stop_token &stop = {});

/// How well a brush fits, as a sentence.
QString fitText(const TerrainBrush &brush);

} // namespace tw
