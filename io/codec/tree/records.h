#pragma once

#include "io/codec/tree/values.h"
#include "model/level/level.h"

namespace tw::tree {

/// One thing in a list.
struct Record
{
    const RecordForm *form = nullptr; ///< Null if the description has no such kind.
    Found found;
    /// In cells, with y downwards, but from the file's own origin. A link is the file's number.
    /// Without a form, `kind` is the file's word for it.
    Entity entity;
    std::optional<TextRange> formula; ///< The code that gives its place, if that is no number.
};

struct Records
{
    std::vector<Record> all; ///< In the order of the text.
    std::vector<Part> unused;
};

Records readRecords(const Outline &outline, const TreeForm &form, const Schema &schema);

/// The entities among them, as a level holds them whose first cell is the records' `corner`.
Entities entitiesOf(const Records &records, Point corner, const Schema &schema);

/// Where a level's cells lay and lie, in the terms of `Record::entity`.
struct Corners
{
    Point before;
    Point now;
};

/// Makes the records, which were read as `before`, say the entities and the listed tiles of
/// `level`. It puts the level's entities in the order in which they will read back.
Status patchRecords(const Outline &outline, const TreeForm &form, const Records &records,
                    const Level &before, Level &level, Corners corners, outline::ListEditor &lists,
                    Changes &changes);

// For the reader and the writer.

/// Reads and changes the values of one record.
class RecordText
{
public:
    RecordText(const Outline &outline, const Part &part, const RecordForm &form,
               const TreeForm &tree, const Schema &schema);

    /// Nothing if it has no place.
    std::optional<Record> read();
    /// Changes the values that differ.
    Status change(const Entity &before, const Entity &now, ValueWriter &writer) const;
    /// After `read`: the text with default values, if it holds more than the description names.
    QString unnamedRest() const;

private:
    std::optional<double> numberAt(const Place &place, Record &record);
    double fileValue(const Entity &entity, const Place &place) const;

    const Outline &m_outline;
    const Part &m_part;
    const RecordForm &m_form;
    const TreeForm &m_tree;
    const EntityKind *m_kind;
    std::vector<std::pair<Part, Value>> m_known; ///< Each with its default.
};

/// A record's text by itself.
struct LoneRecord
{
    static Result<LoneRecord> of(const QString &text, const RecordForm &form, Syntax syntax);

    Outline outline;
    Found found;
};

/// Gets an entity, the key of a link, and the entities that the link counts through. Entities go by
/// their places in `forms`.
using LinkVisitor =
    std::function<void(std::size_t, const QString &, const std::vector<std::size_t> &)>;
void forEachLink(const std::vector<const RecordForm *> &forms, const Schema &schema,
                 const LinkVisitor &visit);

} // namespace tw::tree
