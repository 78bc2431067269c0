#pragma once

#include "model/bank/bank.h"
#include "model/convert/mapping.h"

namespace tw {

struct ConversionOptions
{
    Mapping mapping;
    /// The source's cell that becomes the top left one; it may lie outside. Without it, the crop
    /// is around the start, and a smaller source is centred.
    std::optional<Point> crop;
    /// For a game whose levels have any size. Without it, all of the source from `crop` on.
    std::optional<Size> size;
    bool completes = true; ///< Whether the game may add what its levels need.
};

struct Conversion
{
    Level level;
    Rect window; ///< The part of the source that the level shows.
    Losses losses;
};

Conversion convert(const Source &source, const ConversionOptions &options);

struct BankConversion
{
    Bank bank;
    Losses losses;
};

/// Levels that are of the wanted game already stay as they are. Fails if one cannot be read.
Result<BankConversion> convert(const Bank &bank, const ConversionOptions &options);
/// A bank of the one converted level.
BankConversion bankOf(const Conversion &conversion);

} // namespace tw
