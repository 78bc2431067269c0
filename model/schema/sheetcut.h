#pragma once

#include "model/base/geometry.h"

namespace tw {

/// How a sheet is cut into pictures of one size. Lengths are in pixels, and a *place* is a
/// picture's column and row.
struct SheetCut
{
    Size size{16, 16};
    int margin = 0;  ///< Before the first column and row.
    int spacing = 0; ///< Between pictures.

    friend constexpr bool operator==(const SheetCut &, const SheetCut &) = default;

    constexpr Size pitch() const { return {size.width + spacing, size.height + spacing}; }
    /// How many columns and rows of whole pictures a sheet of that size has.
    constexpr Size placesIn(Size sheet) const
    {
        return {std::max(0, sheet.width - margin + spacing) / pitch().width,
                std::max(0, sheet.height - margin + spacing) / pitch().height};
    }
    constexpr Rect partAt(Point place) const
    {
        return {{margin + place.x * pitch().width, margin + place.y * pitch().height}, size};
    }
    /// A pixel between two pictures counts for the one before it.
    constexpr Point placeOf(Point pixel) const
    {
        return {(pixel.x - margin) / pitch().width, (pixel.y - margin) / pitch().height};
    }
};

} // namespace tw
