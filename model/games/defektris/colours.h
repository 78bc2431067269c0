#pragma once

#include "model/games/defektris/piece.h"

namespace tw::defektris {

/// What each of the palette's 16 colours is used for.
enum class ColourUse : std::uint8_t {
    BackgroundClear,
    BackgroundSet,
    Well,
    Frame,
    Panel,
    Text,
    FixedBlocks,
    PieceI,
    PieceO,
    PieceT,
    PieceS,
    PieceZ,
    PieceJ,
    PieceL,
    Bonus,
    Special, ///< The marks on bombs and letters, and the blocks that a bomb leaves.
};

/// Its place in an `IndexedPalette`.
constexpr std::size_t indexOf(ColourUse use)
{
    return static_cast<std::size_t>(use);
}

constexpr ColourUse colourOf(Shape shape)
{
    return static_cast<ColourUse>(indexOf(ColourUse::PieceI) + static_cast<std::size_t>(shape));
}

} // namespace tw::defektris
