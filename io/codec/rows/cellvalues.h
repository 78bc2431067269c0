#pragma once

#include "model/base/result.h"
#include "model/game/gameinfo.h"

namespace tw::rows {

/// One `value` of a tile.
struct ValueSpec
{
    CellRange range;
    /// The channels that a pixel has ?? for, from red to alpha.
    std::vector<Channel> open;
    bool isSigned = false; ///< It is a number whose top bit is written as a minus sign.
};

/// The cell with the 32 bits of a signed or an unsigned number, if there is one.
std::optional<Cell> cellHolding(std::int64_t number);

/// Reads "7", "0..8", "6..", "#", "A..D", "ff0000", "ff0000..ff0007", "??ff00" or "transparent".
Result<ValueSpec> parseValue(const QString &text, CellCoding coding);

} // namespace tw::rows
