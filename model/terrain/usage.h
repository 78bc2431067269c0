#pragma once

#include "model/terrain/brush.h"

namespace tw {

/// How often an author has put each piece of a terrain in each pattern.
class PieceUsage
{
public:
    void add(Neighbours pattern, Cell piece, int count);
    void add(const PieceUsage &other, int times = 1);
    const std::map<Neighbours, std::map<Cell, int>> &counts() const { return m_counts; }

    /// The pieces for each pattern that occurs. One that belongs in another pattern is a slip here
    /// and no variant, so it is left out.
    std::map<Neighbours, PieceChoice> choices() const;
    /// The pattern that a piece is used in most. It must have been used.
    Neighbours homeOf(Cell piece) const;

private:
    std::map<Neighbours, std::map<Cell, int>> m_counts;
};

/// The choice of the known pattern that is most like `pattern`. `known` must not be empty.
const PieceChoice &nearestChoice(const std::map<Neighbours, PieceChoice> &known,
                                 Neighbours pattern);

} // namespace tw
