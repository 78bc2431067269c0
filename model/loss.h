#pragma once

#include "model/problem.h"

namespace tw {

/// One line of the report that comes before a conversion or an export is written.
struct Loss
{
    enum class Kind : std::uint8_t { Dropped, Changed, Added };

    Kind kind = Kind::Dropped;
    QString what; ///< For people: "the attachment music.wav".
    std::int64_t count = 1;
    std::optional<Slot> slot;
    std::vector<Point> places; ///< The first few, where it concerns cells.
};

using Losses = std::vector<Loss>;

} // namespace tw
