#pragma once

#include "io/codec/tree/treeform.h"
#include "io/outline/relisting.h"

/// Single values at their places: a level's properties and size, and a record's fields.
namespace tw::tree {

/// The string or word that holds a value like `example`. In plain text, a number is the first word.
std::optional<Part> valuePartAt(const Outline &outline, const Part &owner, const Place &place,
                                const Value &example);
/// Nothing if it is of another type, or is code. A link is the number that the file has.
std::optional<Value> valueOf(const Outline &outline, const Part &part, const Value &example);

/// Changes the values of one level or record.
class ValueWriter
{
public:
    ValueWriter(const Outline &outline, outline::ListEditor &lists, Changes &changes)
        : m_outline(outline), m_lists(lists), m_changes(changes)
    {}

    /// A value that is missing is added in the form of the one beside it.
    Status put(const Part &owner, const Place &place, const Value &value);
    void replace(const Part &part, const Value &value);

private:
    Replacement respelled(const Part &part, const Value &value) const;
    Status add(const Part &owner, const Place &place, const Value &value);

    const Outline &m_outline;
    outline::ListEditor &m_lists;
    Changes &m_changes;
};

/// Gives a part another key, tag or class.
void rename(const Outline &outline, const Part &part, TextRange name, const QString &other,
            Changes &changes);

} // namespace tw::tree
