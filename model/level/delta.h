#pragma once

#include "model/level/level.h"

namespace tw {

/// The difference between two states of a level, holding only what changed.
class Delta
{
public:
    /// What turns `from` into `to`.
    Delta(const Level &from, const Level &to);

    /// Applies it, and becomes the way back. Undo and redo both call this, so they cannot drift.
    void exchange(Level &level);

    /// Makes this way back start where `later` does, without looking at a cell. That works where it
    /// holds the whole of each grid that `later` changes; otherwise this is false.
    bool absorb(const Delta &later);

private:
    struct Run
    {
        std::uint16_t x;
        std::uint16_t y;
        std::uint16_t length;
        Cell cell;
    };
    using Runs = std::vector<Run>;
    /// A whole grid where the size changed, or much of a large one did.
    using GridChange = std::variant<Runs, Grid>;

    static GridChange changeBetween(const Grid &from, const Grid &to);
    static void appendChanges(Runs &runs, Point start, std::span<const Cell> from,
                              std::span<const Cell> to);
    static void exchangeRuns(Grid &grid, Runs &runs);

    std::vector<GridChange> m_grids;
    std::optional<std::vector<Entity>> m_entities;
    std::optional<Fields> m_properties;
    std::optional<FileSet> m_attachments;
    std::shared_ptr<const Notes> m_notes; ///< Null if they stay.
    std::shared_ptr<const Origin> m_origin;
};

} // namespace tw
