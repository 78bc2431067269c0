#pragma once

#include "io/codec/tree/treeform.h"
#include "io/outline/relisting.h"

namespace tw::tree {

/// The levels of a file that has many.
class LevelList
{
public:
    LevelList(const Outline &outline, const TreeForm &form);

    /// Each with the comments above it.
    const std::vector<Found> &levels() const { return m_levels; }
    /// Whether the code round them sets the size of all, as `int levels[3][8][8]` does.
    bool setsSize() const;

    /// The file with these levels in place of its own. Names that count up stay in order, and a
    /// list of just the levels' names follows them.
    Result<QString> with(std::vector<outline::NewItem> levels) const;

private:
    /// The variable or key of a level, or the number in the text that it begins with.
    TextRange labelOf(const Found &level) const;
    QStringList relabel(std::vector<outline::NewItem> &levels, const QStringList &old) const;
    void reregister(const QStringList &old, const QStringList &now, outline::ListEditor &lists,
                    Changes &changes) const;
    void recount(const Part &list, qsizetype before, qsizetype now, Changes &changes) const;

    const Outline &m_outline;
    const TreeForm &m_form;
    std::vector<Found> m_levels;
};

/// The text of a level without the comments above it and beside its rows, for a new one.
QString withoutRemarks(const QString &level, Syntax syntax);

/// Code that is called after its file, such as `class Level1`, is called after the other.
QString renamedForFile(const QString &text, Syntax syntax, const QString &file,
                       const QString &other);

} // namespace tw::tree
