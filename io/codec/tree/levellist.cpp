#include "io/codec/tree/levellist.h"

#include "io/codec/rows/levelform.h"
#include "io/codec/tree/treelevel.h"
#include "io/format/namepattern.h"
#include "model/base/tr.h"

#include <QFileInfo>

namespace tw::tree {
namespace {

using outline::NewItem;
using outline::PartIndex;

/// Where the short comment above a level begins. Code that is commented out is not the level's.
qsizetype startWithComments(const Outline &outline, qsizetype begin)
{
    static const QRegularExpression code(R"([\[\]{}"]|\n.*\n.*\n)");
    constexpr std::size_t most = 3;
    const std::span<const TextRange> comments = outline.commentsIn({0, begin});
    qsizetype start = begin;
    for (std::size_t count = 1; count <= comments.size(); ++count) {
        const TextRange comment = comments[comments.size() - count];
        if (start - comment.end > 200)
            break;
        const QStringView gap = outline[{comment.end, start}];
        const qsizetype line = comment.begin - outline.indentAt(comment.begin).size();
        const bool beginsLine = line > 0 && outline.text()[line - 1] == u'\n'
                                && outline[{line, comment.begin}].trimmed().isEmpty();
        if (!gap.trimmed().isEmpty() || gap.count(u'\n') > (count == 1 ? 2 : 1)
            || (line > 0 && !beginsLine))
            break;
        if (count > most || line == 0 || code.match(outline[comment]).hasMatch())
            return begin;
        start = comment.begin;
    }
    return start;
}

QRegularExpression wholeWord(const QString &word)
{
    return QRegularExpression(R"(\b)" + QRegularExpression::escape(word) + R"(\b)");
}

/// Puts `now` in the places of `old`, and leaves alone those at both ends that are the same.
void exchangeItems(const std::vector<Part> &old, std::vector<NewItem> now,
                   outline::ListEditor &lists)
{
    const auto isSame = [&](std::size_t i, std::size_t j) {
        const NewItem item = lists.itemOf(old[i]);
        return item.text == now[j].text && item.remark == now[j].remark;
    };
    std::size_t same = 0;
    while (same < std::min(old.size(), now.size())
           && isSame(old.size() - 1 - same, now.size() - 1 - same))
        ++same;
    const std::size_t oldCount = old.size() - same;
    const std::size_t count = now.size() - same;
    for (std::size_t i = 0; i < std::max(oldCount, count); ++i) {
        if (i < oldCount && i < count && isSame(i, i))
            continue;
        if (i < oldCount)
            lists.remove(old[i]);
        if (i < count && oldCount == 0)
            lists.addBefore(old.front(), std::move(now[i]));
        else if (i < count)
            lists.addAfter(old[std::min(i, oldCount - 1)], std::move(now[i]));
    }
}

} // namespace

LevelList::LevelList(const Outline &outline, const TreeForm &form)
    : m_outline(outline), m_form(form),
      m_levels(form.each.allIn(outline, outline.top(), Place::Reach::NextMatch))
{
    std::erase_if(m_levels,
                  [&](const Found &each) { return !holdsLevel(outline, each.part, form); });
    for (Found &level : m_levels)
        level.part.whole.begin = startWithComments(outline, level.part.whole.begin);
}

bool LevelList::setsSize() const
{
    static const QRegularExpression bounds(
        R"(\]\s*+\[\s*+\w|;\s*+\w++\s*+\]\s*+;|\[\s*+\w++\s*+,)");
    if (m_outline.syntax() != Syntax::C || m_levels.empty()
        || m_levels[0].part.parent == PartIndex::None)
        return false;
    const Part &list = m_outline[m_levels[0].part.parent];
    return bounds.match(m_outline[{list.whole.begin, list.inside.begin}]).hasMatch();
}

TextRange LevelList::labelOf(const Found &level) const
{
    return m_form.each.isPath() ? level.part.key : level.number;
}

QStringList LevelList::relabel(std::vector<NewItem> &levels, const QStringList &old) const
{
    const QString &first = old.first();
    bool countsUp = first.contains(QRegularExpression(R"(\d)"));
    for (int i = 0; countsUp && i < old.size(); ++i)
        countsUp = old[i] == nameCountedOn(first, i);
    const bool areDistinct = QSet<QString>(old.begin(), old.end()).size() == old.size();
    QStringList labels;
    QSet<QString> taken;
    QSet<QString> reserved(old.begin(), old.end());
    for (int i = 0; i < std::ssize(levels); ++i) {
        QString &text = levels[i].text;
        const bool isSame = i < old.size() && text == m_outline[m_levels[i].part.whole];
        const Result<Outline> own =
            isSame || first.isEmpty() ? Error() : Outline::ofItem(text, m_form.syntax);
        const std::vector<Found> found = !own ? std::vector<Found>()
                                         : m_form.each.isPath()
                                             ? std::vector<Found>{{own->top()}}
                                             : m_form.each.allIn(*own, own->top());
        const TextRange label = found.empty() ? TextRange() : labelOf(found.front());
        QString name = label.end > label.begin ? label.in(text).toString() : old.value(i);
        if (countsUp)
            name = nameCountedOn(first, i);
        else if (areDistinct && !name.isEmpty() && taken.contains(name))
            name = rows::freeNameLike(name, reserved);
        if (isSame && name != old[i]) {
            const Found &level = m_levels[i];
            text = changedText(m_outline, level.part.whole, {{labelOf(level), name}});
        } else if (label.end > label.begin) {
            text = replaced(text, {{label, name}});
        }
        reserved.insert(name);
        taken.insert(name);
        labels.append(name);
    }
    return labels;
}

void LevelList::recount(const Part &list, qsizetype before, qsizetype now, Changes &changes) const
{
    static const QRegularExpression first(
        R"(\A[^\[]*+\[\s*+(\d++)\s*+[\],]|;\s*+(\d++)\s*+\]\s*+=)");
    const TextRange label{list.whole.begin, list.inside.begin};
    const QRegularExpressionMatch match = first.match(m_outline[label]);
    const int group = match.lastCapturedIndex();
    if (m_outline.syntax() == Syntax::C && group > 0 && !m_outline[list.key].endsWith(u']')
        && match.capturedView(group).toInt() == before)
        changes.push_back(
            {{label.begin + match.capturedStart(group), label.begin + match.capturedEnd(group)},
             QString::number(now)});
}

void LevelList::reregister(const QStringList &old, const QStringList &now,
                           outline::ListEditor &lists, Changes &changes) const
{
    const QSet<QString> before(old.begin(), old.end());
    const QSet<QString> after(now.begin(), now.end());
    for (const Part &list : m_outline.parts()) {
        const bool mayBeIt =
            list.shape == Shape::List && !m_outline[list.value].endsWith(u')')
            && static_cast<int>(list.past) - static_cast<int>(list.index) - 1 == old.size();
        std::vector<Part> items;
        QStringList names;
        for (const Part *item : mayBeIt ? m_outline.items(list) : std::vector<const Part *>()) {
            items.push_back(*item);
            names.append(m_outline[item->whole].toString());
        }
        if (!mayBeIt || QSet<QString>(names.begin(), names.end()) != before)
            continue;
        // One that has an order of its own keeps it.
        QStringList wanted = names == old ? QStringList() : names;
        wanted.removeIf([&](const QString &name) { return !after.contains(name); });
        std::ranges::copy_if(now, std::back_inserter(wanted), [&](const QString &name) {
            return names == old || !before.contains(name);
        });
        std::vector<NewItem> others;
        for (const QString &name : std::as_const(wanted))
            others.push_back(before.contains(name) ? lists.itemOf(items[names.indexOf(name)])
                                                   : NewItem{name});
        exchangeItems(items, others, lists);
        recount(list, old.size(), now.size(), changes);
    }
}

Result<QString> LevelList::with(std::vector<NewItem> levels) const
{
    std::vector<Part> parts;
    std::vector<TextRange> loose;
    QStringList old;
    for (const Found &level : m_levels) {
        parts.push_back(level.part);
        loose.push_back(level.part.whole);
        old.append(m_outline[labelOf(level)].toString());
    }
    for (NewItem &level : levels)
        level.text = withLineEnds(level.text, m_outline.lineEnd());
    const QStringList now = relabel(levels, old);
    Changes changes;
    outline::ListEditor lists(m_outline);
    lists.addLooseParts(loose);
    if (parts.front().parent != PartIndex::None)
        recount(m_outline[parts.front().parent], old.size(), now.size(), changes);
    exchangeItems(parts, std::move(levels), lists);
    const bool areVariables =
        isCode(m_form.syntax) && !old.first().isEmpty() && !old.first().front().isDigit();
    if (areVariables && old != now)
        reregister(old, now, lists, changes);
    lists.finish(changes);
    QString text = replaced(m_outline.text(), std::move(changes));
    const QSet<QString> after(now.begin(), now.end());
    for (const QString &name : areVariables ? old : QStringList()) {
        if (!after.contains(name) && text.contains(wholeWord(name)))
            return Error{.cause = Tr::tr("Other code in the file uses the name %1, which would "
                                         "be gone. Take it out there first.")
                                      .arg(name)};
    }
    return text;
}

QString withoutRemarks(const QString &level, Syntax syntax)
{
    const Result<Outline> outline = Outline::ofItem(level, syntax);
    if (!outline)
        return level;
    Changes cuts{{{0, outline->top().whole.begin}, {}}};
    for (const TextRange comment : outline->commentsIn(outline->top().whole))
        cuts.push_back({{outline::trimmed(level, {0, comment.begin}).end, comment.end}, {}});
    return replaced(level, cuts);
}

QString renamedForFile(const QString &text, Syntax syntax, const QString &file,
                       const QString &other)
{
    static const QRegularExpression numbered(R"(\A([^\W\d]\w*?)(\d++)\z)");
    const QRegularExpressionMatch from = numbered.match(QFileInfo(file).baseName());
    const QRegularExpressionMatch to = numbered.match(QFileInfo(other).baseName());
    if (!isCode(syntax) || !from.hasMatch() || from.captured(1) != to.captured(1))
        return text;
    // Only a name that the file declares. Any other may be a way to the next level.
    const QRegularExpression declared(R"((?i)\b(?:class|struct|object|function|def)\s++()"
                                      + from.captured() + R"()\b|\b()" + from.captured()
                                      + R"()(?:\s*+\[\w*+\])*+\s*+=(?!=))");
    const QRegularExpressionMatch match = declared.match(text);
    const QString name = match.captured(match.lastCapturedIndex());
    return name.isEmpty() ? text
                          : QString(text).replace(wholeWord(name), name.left(from.capturedLength(1))
                                                                       + to.captured(2));
}

} // namespace tw::tree
