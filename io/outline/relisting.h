#pragma once

#include "io/outline/outline.h"

#include <map>
#include <set>

/// Adding items to the lists of a text and taking them out, in the style that each list has.
namespace tw::outline {

/// The text of `range`, with changes that lie in it.
QString changedText(const Outline &outline, TextRange range, Changes changes);

struct NewItem
{
    QString text;
    QString remark; ///< A comment for the end of its line, with the spaces ahead of it.
};

/// Items with gaps between them. A gap has whatever parts two items: commas, spaces, or the quotes
/// and brackets of two rows.
struct Sequence
{
    std::vector<TextRange> items;
    TextRange inside; ///< The items, and the space round them.
    QString gap;      ///< For a sequence that has none to copy.
};

struct SequenceEdit
{
    std::set<int> removed;
    /// By the item that they follow; -1 is ahead of all.
    std::map<int, std::vector<NewItem>> added;
};

/// The items that stay are not touched, so they can have changes of their own. A comment at the end
/// of an item's line goes with the item, and any other stays.
void relist(const Outline &outline, const Sequence &sequence, const SequenceEdit &edit,
            Changes &changes);

/// That comment, for an item that ends at `gap.begin`; an empty range if it has none.
TextRange remarkIn(const Outline &outline, TextRange gap);
/// What stands between two items of that list.
QString gapOf(const Outline &outline, const Part &list);

/// Collects such edits for any parts of an outline.
class ListEditor
{
public:
    explicit ListEditor(const Outline &outline) : m_outline(outline) {}

    /// Parts that were found by the text round them make a list with the lines between them. They
    /// must all be named here first.
    void addLooseParts(const std::vector<TextRange> &parts);
    /// The part as an item to put elsewhere.
    NewItem itemOf(const Part &part) const;
    void remove(const Part &part);
    void addBefore(const Part &part, NewItem item);
    void addAfter(const Part &part, NewItem item);
    /// To the end of a list, or of plain text.
    void append(const Part &list, NewItem item);

    void finish(Changes &changes) const;

private:
    struct Edited
    {
        Sequence sequence;
        SequenceEdit edit;
    };

    Edited &listAt(PartIndex index);
    /// The list that holds the part, and its place there.
    std::pair<Edited *, int> placeOf(const Part &part);

    const Outline &m_outline;
    std::vector<TextRange> m_loose;
    std::map<PartIndex, Edited> m_lists;
};

} // namespace tw::outline
