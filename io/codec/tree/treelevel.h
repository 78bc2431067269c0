#pragma once

#include "io/codec/tree/gridtext.h"
#include "io/codec/tree/records.h"

namespace tw::tree {

/// A level, and where its values lie in its text. It points into the outline and the form.
struct TreeLevel
{
    /// `ground` has the level's schema, and any cells that another file holds.
    static Result<TreeLevel> read(const Outline &outline, const TreeForm &form, Level ground);

    /// The text with no more changed than it takes to say `meant`. That is changed in what the text
    /// cannot hold and need not: the order of entities from different lists.
    Result<QString> patched(Level &meant) const;

    Problems problems() const;
    /// The lines that say something which the level does not hold.
    QStringList otherText() const;

    const Outline *outline = nullptr;
    const TreeForm *form = nullptr;
    Level level;
    std::vector<std::optional<GridText>> grids; ///< For each layer that is there.
    Records records;
    Point corner; ///< What the records call the level's first cell.
};

std::vector<Found> partsStating(const Outline &outline, const SideForm &side);

/// Whether a part has what a level must have.
bool holdsLevel(const Outline &outline, const Part &part, const TreeForm &form);

/// The lines of the outline's top in which none of the `known` ranges lies.
QStringList textOutside(const Outline &outline, std::vector<TextRange> known);

/// Brings the numbers in a label such as `int map[3][4] =` up to date.
Status restateBounds(const Outline &outline, const Part &array, Size before, Size now,
                     const TreeForm &form, Changes &changes);

} // namespace tw::tree
