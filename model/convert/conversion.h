#pragma once

#include "model/convert/mapping.h"
#include "model/fit/scaling.h"

namespace tw {

struct ConversionOptions
{
    Mapping mapping;
    /// The source's cell that becomes the top left one; it may lie outside. Without it, the crop
    /// is around the start, and a smaller source is centred.
    std::optional<Point> crop;
    /// For a game whose levels have any size. Without it, all of the source from `crop` on.
    std::optional<Size> size;
    bool completes = true; ///< Whether the game may add what its levels need. A fit always does.
    /// Scales the source to the game's size, or to `size`, where it would else be cropped or
    /// padded.
    bool fits = false;
    /// For pictures: the pixels from one cell to the next, and the corner of any one cell. What is
    /// not given is sought in each picture.
    std::optional<int> cell = 1;
    std::optional<Point> offset;
    /// For pictures: each colour becomes the nearest tile, even in a game that could keep it.
    bool snaps = false;
    /// For pictures. Otherwise light colours are wall, as in a level's own picture.
    bool hasDarkWalls = false;
};

struct Conversion
{
    Level level;
    Rect window; ///< The part of the source that the level shows.
    Losses losses;
    std::optional<Scaling> scaling; ///< If it was fitted.
};

Conversion convert(const FlatMap &source, const ConversionOptions &options);

/// A name that the game's files cannot hold is passed over, as it is not worth stopping for.
void nameUnlessNamed(Level &level, const QString &name);

/// The options' mapping, with the rules that their other choices stand for: dark walls, and what
/// makes a fitted level playable. A rule that the mapping has already stays.
Mapping withImpliedRules(const FlatMap &source, const ConversionOptions &options);

/// Whether a picture looks like ink on paper, and not like a level's own picture.
bool seemsToHaveDarkWalls(const FlatMap &source);

} // namespace tw
