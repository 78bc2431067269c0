#pragma once

#include "model/compare/kinship.h"

namespace tw {

/// Flips and quarter turns, one after the other.
using Turn = std::vector<Transform>;

/// The simplest account of how one sheet was made from another: it was turned, lines were inserted
/// and deleted, and cells were painted.
struct Alignment
{
    Turn turn;
    /// False if another turn, or none, accounts for it about as well. Then `turn` is empty.
    bool isTurnSure = true;
    LinePairings lines; ///< From those of the turned sheet.
    Kinship kinship = Kinship::Same;
    int cost = 0; ///< See `strokeCost`.

    bool keepsShape() const
    {
        return turn.empty() && std::ranges::all_of(lines, &Pairing::isUnmoved);
    }
    /// Where a cell of the turned sheet goes.
    Point placeOf(Point cell) const
    {
        return {lines[Sheet::Columns].placeOf(cell.x), lines[Sheet::Rows].placeOf(cell.y)};
    }
};

Alignment align(const Sheet &before, const Sheet &after);

/// `hint` was found on sheets that show more than these. Gives it if it accounts for these with no
/// more paint and no more gaps than `own` does.
std::optional<Alignment> ifAsSimple(Alignment hint, const Alignment &own, const Sheet &before,
                                    const Sheet &after);

/// With its unsure and its repeated rows paired as a text diff would, if that agrees about all the
/// others.
Alignment withRowsAsText(Alignment alignment, const Sheet &before, const Sheet &after);

} // namespace tw
