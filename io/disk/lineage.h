#pragma once

#include "io/format/format.h"

namespace tw {

/// A level's own folder, or else its own file; "" is the whole folder of the bank.
QString placeOfLevel(const Format &format, const Location &location, const Bank &bank, Slot slot);

/// Which level each file of a save belongs to. It tells an edit from a level that takes another's
/// place, and says where a level's other things must go when it moves.
///
/// A file that lies in no place, such as a collection, counts as edited.
struct Lineage
{
    /// From each place on one side of the save to that of the same level on the other. None means
    /// that the level is not there.
    using Places = std::map<QString, std::optional<QString>>;

    Places before; ///< By the places that the levels will have.
    Places after;  ///< By the places that they had.

    /// For a save in place that turns the files of `saved` into those of `next`.
    static Lineage of(const Format &format, const Location &location, const Bank &saved,
                      const Bank &next);
    /// For levels that have nothing to do with those that were there.
    static Lineage ofNewLevels() { return {{{QString(), {}}}, {}}; }

    /// Where a file was, or will be, if it goes with its level. Nothing if the level is new, or
    /// gone.
    std::optional<QString> formerPathOf(const QString &path) const;
    std::optional<QString> laterPathOf(const QString &path) const;
    /// Whether `path` was inside a level's folder, which is not the same as being that folder.
    bool wasInsideLevel(const QString &path) const;
};

} // namespace tw
