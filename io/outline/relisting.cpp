#include "io/outline/relisting.h"

namespace tw::outline {
namespace {

qsizetype firstLineEndIn(QStringView text)
{
    const qsizetype feed = text.indexOf(u'\n');
    return feed > 0 && text[feed - 1] == u'\r' ? feed - 1 : feed;
}

class Relister
{
public:
    Relister(const Outline &outline, const Sequence &sequence)
        : m_outline(outline), m_sequence(sequence), m_items(sequence.items),
          m_count(static_cast<int>(sequence.items.size()))
    {}

    /// Puts `added` in the place of all that lies between the items `before` and `after`, which
    /// stay. Either may be outside the sequence.
    Replacement between(int before, int after, const std::vector<NewItem> &added)
    {
        const bool isAtStart = before < 0;
        const bool isAtEnd = after == m_count;
        if (isAtStart && isAtEnd && (added.empty() || m_count == 0))
            return wholly(added);
        std::vector<NewItem> items = added;
        if (!isAtStart)
            items.insert(items.begin(), {{}, remarkAfter(before)});
        const std::vector<QString> gaps =
            gapsFor(std::max(before, 0), after, static_cast<int>(items.size()));
        QString text;
        for (std::size_t i = 0; i < items.size(); ++i)
            text += items[i].text + withRemark(gaps[i], items[i].remark, std::max(before, 0));
        return {{isAtStart ? m_items.front().begin : m_items[before].end,
                 isAtEnd ? m_sequence.inside.end : m_items[after].begin},
                text};
    }

    bool hasHomelessComments() const { return !m_homeless.isEmpty(); }

private:
    TextRange gapAfter(int item) const
    {
        return {m_items[item].end,
                item + 1 < m_count ? m_items[item + 1].begin : m_sequence.inside.end};
    }

    QString remarkAfter(int item) const
    {
        return m_outline[remarkIn(m_outline, gapAfter(item))].toString();
    }

    /// Without the item's remark.
    QString ownGapAfter(int item) const
    {
        const TextRange gap = gapAfter(item);
        const TextRange remark = remarkIn(m_outline, gap);
        return m_outline[{gap.begin, remark.begin}].toString().append(
            m_outline[{remark.end, gap.end}]);
    }

    /// Without any comments, or the lines that they stood in.
    QString bareGapAfter(int item) const
    {
        const TextRange gap = gapAfter(item);
        Changes cuts;
        for (TextRange comment : m_outline.commentsIn(gap)) {
            comment.begin = trimmed(m_outline.text(), {gap.begin, comment.begin}).end;
            cuts.push_back({comment, {}});
        }
        return changedText(m_outline, gap, cuts);
    }

    /// The gap ahead of an item has its indent, so that is the one to copy.
    QString gapNear(int item) const
    {
        if (m_count < 2)
            return m_sequence.gap;
        const QString ahead = bareGapAfter(std::clamp(item - 1, 0, m_count - 2));
        const QString behind = bareGapAfter(std::min(item, m_count - 2));
        return ahead.contains(u'\n') && !behind.contains(u'\n') && item + 1 < m_count ? behind
                                                                                      : ahead;
    }

    /// `count` gaps, out of those that follow the items from `first` up to `past`.
    std::vector<QString> gapsFor(int first, int past, int count)
    {
        std::vector<int> kept(past - first);
        std::iota(kept.begin(), kept.end(), first);
        // The last gap leads to the next item. A line end ahead of it is kept if it has none.
        if (count > 0 && count < std::ssize(kept) && past < m_count) {
            const auto breaks = std::find_if(kept.rbegin(), kept.rend() - count + 1, [&](int item) {
                return m_outline[gapAfter(item)].contains(u'\n');
            });
            if (breaks != kept.rend() - count + 1)
                std::swap(*breaks, kept.back());
        }
        if (count < std::ssize(kept)) {
            const auto dropped = kept.begin() + std::max(count - 1, 0);
            const auto stays = kept.end() - std::min(count, 1);
            std::for_each(dropped, stays, [this](int item) { rescueComments(gapAfter(item)); });
            kept.erase(dropped, stays);
        }
        std::vector<QString> gaps(count - kept.size(),
                                  count > std::ssize(kept) ? gapNear(first) : QString());
        for (const int item : kept)
            gaps.push_back(ownGapAfter(item));
        return gaps;
    }

    void rescueComments(TextRange gap)
    {
        for (const TextRange comment :
             m_outline.commentsIn({remarkIn(m_outline, gap).end, gap.end}))
            m_homeless += m_outline.lineEnd() + m_outline.indentAt(comment.begin)
                          + m_outline[comment].toString();
    }

    QString withRemark(QString gap, const QString &remark, int near)
    {
        const QString comments = remark + std::exchange(m_homeless, {});
        if (comments.isEmpty())
            return gap;
        if (const qsizetype end = firstLineEndIn(gap); end >= 0)
            return gap.insert(end, comments);
        // After the comma, since the rest of the gap may open a string.
        return gap.insert(gap.contains(u',') ? gap.indexOf(u',') + 1 : gap.size(),
                          comments + m_outline.lineEnd() + m_outline.indentAt(m_items[near].begin));
    }

    /// For a sequence that was empty, or will be.
    Replacement wholly(const std::vector<NewItem> &added)
    {
        const TextRange inside = m_sequence.inside;
        QStringList texts;
        std::ranges::transform(added, std::back_inserter(texts), &NewItem::text);
        if (m_count == 0) {
            const bool followsName = m_outline.syntax() == Syntax::Lisp;
            return {{inside.begin, inside.begin},
                    (followsName ? " " : "") + texts.join(m_sequence.gap)};
        }
        for (int item = 0; item < m_count; ++item)
            rescueComments(gapAfter(item));
        const QString ahead = m_outline[{inside.begin, m_items.front().begin}].toString();
        const QString rest =
            (ahead.trimmed().isEmpty() ? QString() : ahead) + std::exchange(m_homeless, {});
        return {inside, rest.isEmpty() ? rest : rest + m_outline.lineEnd()};
    }

    const Outline &m_outline;
    const Sequence &m_sequence;
    const std::vector<TextRange> &m_items;
    int m_count;
    QString m_homeless; ///< The comments of gaps that are gone, each after a line end.
};

} // namespace

QString changedText(const Outline &outline, TextRange range, Changes changes)
{
    for (Replacement &change : changes)
        change.range = {change.range.begin - range.begin, change.range.end - range.begin};
    return replaced(outline[range], std::move(changes));
}

TextRange remarkIn(const Outline &outline, TextRange gap)
{
    const std::span<const TextRange> comments = outline.commentsIn(gap);
    if (comments.empty() || outline[{gap.begin, comments.front().end}].contains(u'\n')
        || firstLineEndIn(outline[{comments.front().end, outline.text().size()}].left(2)) != 0)
        return {gap.begin, gap.begin};
    return {trimmed(outline.text(), {gap.begin, comments.front().begin}).end, comments.front().end};
}

void relist(const Outline &outline, const Sequence &sequence, const SequenceEdit &edit,
            Changes &changes)
{
    Relister relister(outline, sequence);
    const int count = static_cast<int>(sequence.items.size());
    std::vector<NewItem> added;
    for (int item = -1, kept = -1; item <= count; ++item) {
        if (item >= 0 && !edit.removed.contains(item)) {
            if (!added.empty() || item > kept + 1 || relister.hasHomelessComments())
                changes.push_back(relister.between(kept, item, std::exchange(added, {})));
            kept = item;
        }
        if (const auto more = edit.added.find(item); more != edit.added.end())
            added.insert(added.end(), more->second.begin(), more->second.end());
    }
}

QString gapOf(const Outline &outline, const Part &list)
{
    const std::vector<const Part *> items = outline.items(list);
    const qsizetype first = items.empty() ? list.inside.begin : items.front()->whole.begin;
    const bool isTop = list.index == PartIndex::Top && list.inside.begin == 0;
    const bool hasCommas = outline.syntax() != Syntax::Xml && outline.syntax() != Syntax::Lisp
                           && !isTop
                           && (items.empty() || !outline[items.front()->whole].endsWith(u';'));
    const bool breaks = isTop || outline[{list.inside.begin, first}].contains(u'\n');
    return (hasCommas ? "," : "") + (breaks ? outline.lineEnd() + outline.indentAt(first) : " ");
}

void ListEditor::addLooseParts(const std::vector<TextRange> &parts)
{
    m_loose.insert(m_loose.end(), parts.begin(), parts.end());
}

ListEditor::Edited &ListEditor::listAt(PartIndex index)
{
    const auto [entry, isNew] = m_lists.try_emplace(index);
    Sequence &sequence = entry->second.sequence;
    if (isNew && index != PartIndex::None) {
        const Part &list = m_outline[index];
        sequence = {{}, list.inside, gapOf(m_outline, list)};
        std::ranges::transform(m_outline.items(list), std::back_inserter(sequence.items),
                               &Part::whole);
    } else if (isNew) {
        sequence = {{}, {0, m_outline.text().size()}, m_outline.lineEnd()};
        std::ranges::sort(m_loose, {}, &TextRange::begin);
        qsizetype done = 0;
        const auto addOthersUpTo = [&](qsizetype end) {
            if (const TextRange other = trimmed(m_outline.text(), {done, end});
                other.end > other.begin)
                sequence.items.push_back(other);
        };
        for (const TextRange part : m_loose) {
            if (part.begin < done)
                continue;
            addOthersUpTo(part.begin);
            done = sequence.items.emplace_back(part).end;
        }
        addOthersUpTo(m_outline.text().size());
    }
    return entry->second;
}

std::pair<ListEditor::Edited *, int> ListEditor::placeOf(const Part &part)
{
    Edited &list = listAt(part.parent);
    std::vector<TextRange> &items = list.sequence.items;
    const auto item = std::ranges::lower_bound(items.begin(), items.end() - (items.empty() ? 0 : 1),
                                               part.whole.end, {}, &TextRange::end);
    // A level takes the comments above it along.
    if (item != items.end())
        item->begin = std::min(item->begin, part.whole.begin);
    return {&list, static_cast<int>(item - items.begin())};
}

NewItem ListEditor::itemOf(const Part &part) const
{
    const bool hasNext = part.parent != PartIndex::None && part.past < m_outline[part.parent].past;
    const qsizetype next = part.parent == PartIndex::None ? part.whole.end
                           : hasNext                      ? m_outline[part.past].whole.begin
                                                          : m_outline[part.parent].inside.end;
    return {m_outline[part.whole].toString(),
            m_outline[remarkIn(m_outline, {part.whole.end, std::max(next, part.whole.end)})]
                .toString()};
}

void ListEditor::remove(const Part &part)
{
    const auto [list, place] = placeOf(part);
    list->edit.removed.insert(place);
}

void ListEditor::addBefore(const Part &part, NewItem item)
{
    const auto [list, place] = placeOf(part);
    list->edit.added[place - 1].push_back(std::move(item));
}

void ListEditor::addAfter(const Part &part, NewItem item)
{
    const auto [list, place] = placeOf(part);
    list->edit.added[place].push_back(std::move(item));
}

void ListEditor::append(const Part &list, NewItem item)
{
    Edited &edited = listAt(list.shape == Shape::List ? list.index : PartIndex::None);
    edited.edit.added[static_cast<int>(edited.sequence.items.size()) - 1].push_back(
        std::move(item));
}

void ListEditor::finish(Changes &changes) const
{
    for (const auto &[index, list] : m_lists) {
        relist(m_outline, list.sequence, list.edit, changes);
        if (index == PartIndex::None || m_outline.syntax() != Syntax::Xml
            || !m_outline[m_outline[index].value].endsWith(u"/>"))
            continue;
        // An element that closed itself gets an end tag.
        const Part &element = m_outline[index];
        changes.back().range.end = element.value.end;
        changes.back().text =
            u'>' + changes.back().text + "</" + m_outline[element.name].toString() + u'>';
    }
}

} // namespace tw::outline
