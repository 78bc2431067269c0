#pragma once

#include "model/terrain/survey.h"

namespace tw {

/// A guess at which values are one terrain, and how well the pattern of their neighbours then
/// explains which of them stands in a cell. Changing the guess for one value costs only the blocks
/// that have that value, so many guesses can be tried.
class Grouping
{
public:
    enum class Part : std::uint8_t {
        None,
        Joined, ///< The pieces run up to it as to one of their own, as a wall does to a door.
        Piece,
    };

    /// At first nothing has a part.
    Grouping(std::vector<Survey::Block> blocks, std::size_t kindCount);

    Part partOf(Kind kind) const { return m_parts[indexOf(kind)]; }
    void setPart(Kind kind, Part part);
    void setOutside(Part part);
    const std::vector<Kind> &pieces() const { return m_pieces; }
    std::vector<Kind> kinds() const;

    /// How much the patterns tell of the pieces, summed over all cells, less a price for each
    /// pairing of the two that has to be remembered.
    double merit() const;
    /// What `merit` would be with another part for one kind.
    double meritWith(Kind kind, Part part);
    /// Joins or parts what is no piece, and each side of the level, where that clearly helps.
    /// `never` is left alone.
    void findJoins(std::optional<Kind> never);

    Neighbours patternIn(const Survey::Block &block) const;
    /// Calls `visit(block)` for the blocks that have `kind` in their middle.
    template<typename Visitor>
    void forEachBlockOf(Kind kind, Visitor visit) const
    {
        for (const Mention &mention : m_mentions[indexOf(kind)]) {
            if (m_blocks[mention.block].middle == kind)
                visit(m_blocks[mention.block]);
        }
    }
    /// The blocks that have been touched so far, as a measure of time that is the same everywhere.
    std::int64_t work() const { return m_work; }

private:
    /// A block that has a kind, and as which of its neighbours.
    struct Mention
    {
        std::uint32_t block = 0;
        std::uint8_t places = 0;
    };

    std::vector<Survey::Block> m_blocks;
    std::vector<std::uint8_t> m_belonging; ///< For each block, the neighbours that have a part.
    std::vector<std::vector<Mention>> m_mentions;
    std::vector<Part> m_parts;
    std::vector<Kind> m_pieces;
    /// For each kind, piece or not, its cells by their pattern's place in `allPatterns`.
    std::vector<std::array<int, 47>> m_counts;
    std::int64_t m_work = 0;
};

} // namespace tw
