#include "io/codec/rows/collection.h"

namespace tw::rows {

namespace {

/// Of the nests round a file's only board, the innermost that is an item of a list.
std::size_t itemRoundLoneBoard(QStringView text, Enclosure kind, const std::vector<Nest> &nests,
                               std::size_t innermost)
{
    std::size_t item = innermost;
    const auto isValueOfKey = [&](const Nest &nest) {
        const QStringView ahead = text.first(nest.range.begin).trimmed();
        return ahead.endsWith(u':') || ahead.endsWith(u'=');
    };
    while (kind == Enclosure::Brackets && nests[item].parent && isValueOfKey(nests[item]))
        item = *nests[item].parent;
    return nests[item].parent ? item : innermost;
}

/// For each board, the outermost nest that holds no other.
std::optional<std::vector<std::size_t>> itemsRound(QStringView text, Enclosure kind,
                                                   const std::vector<Nest> &nests,
                                                   const std::vector<TextRange> &boards)
{
    std::vector<std::size_t> items;
    for (std::size_t i = 0; i < boards.size(); ++i) {
        const auto after = std::ranges::upper_bound(nests, boards[i].begin, {}, &Nest::inside);
        std::optional<std::size_t> nest;
        if (after != nests.begin())
            nest = after - nests.begin() - 1;
        while (nest && !nests[*nest].holds(boards[i]))
            nest = nests[*nest].parent;
        const auto isOwn = [&](std::optional<std::size_t> each) {
            return each && (i == 0 || nests[*each].range.begin > boards[i - 1].end)
                   && (i + 1 == boards.size() || nests[*each].range.end < boards[i + 1].begin);
        };
        if (!isOwn(nest))
            return {};
        while (boards.size() > 1 && isOwn(nests[*nest].parent))
            nest = nests[*nest].parent;
        items.push_back(boards.size() > 1 ? *nest : itemRoundLoneBoard(text, kind, nests, *nest));
    }
    return items;
}

qsizetype pastSpaces(QStringView text, qsizetype at)
{
    while (at < text.size() && text[at].isSpace())
        ++at;
    return at;
}

/// An item has its label and the comments right above it, as far back as `least`.
qsizetype startOfItem(QStringView text, qsizetype opening, qsizetype least)
{
    qsizetype start = opening;
    while (start > least && !QStringView(u",\r\n").contains(text[start - 1]))
        --start;
    while (start > least && text[start - 1] != u',') {
        const qsizetype above = lineAbove(text, start);
        const QStringView line = TextRange{above, start}.in(text).trimmed();
        const bool isWholeComment =
            line.startsWith(u"/*") || line.startsWith(u"<!--")
                ? line.endsWith(u"*/") || line.endsWith(u"-->")
                : isCodeComment(line) && (!line.startsWith(u'#') || line.startsWith(u"# "));
        if (pastSpaces(text, above) < least
            || !(isWholeComment || line.endsWith(u'=') || line.endsWith(u':')))
            break;
        start = above;
    }
    return pastSpaces(text, std::max(start, least));
}

/// An item has its comma, a comment in the same line, and the spaces after those.
qsizetype endOfItem(const QString &text, qsizetype closed)
{
    static const QRegularExpression rest(
        R"([ \t]*+[,;]?[ \t]*+(?:(?://|--|#)[^\r\n]*+|/\*[^\r\n]*?\*/|<!--[^\r\n]*?-->)?\s*+)");
    return rest
        .match(text, closed, QRegularExpression::NormalMatch,
               QRegularExpression::AnchorAtOffsetMatchOption
                   | QRegularExpression::DontCheckSubjectStringMatchOption)
        .capturedEnd();
}

/// The brackets of an item itself, which follow any in its label.
TextRange bracketsOfItem(const QString &item)
{
    TextRange last;
    for (const Nest &nest : nestsIn(item, Enclosure::Brackets))
        last = nest.parent ? last : nest.range;
    return last;
}

} // namespace

std::optional<Collection> splitList(const QString &text, Enclosure kind,
                                    const std::vector<TextRange> &boards)
{
    const std::vector<Nest> nests = nestsIn(text, kind);
    const std::optional<std::vector<std::size_t>> items = itemsRound(text, kind, nests, boards);
    if (!items)
        return {};
    const std::optional<std::size_t> list = nests[items->front()].parent;
    Collection collection{.enclosure = kind};
    qsizetype done = 0;
    for (const std::size_t index : *items) {
        const Nest &item = nests[index];
        const qsizetype start = startOfItem(
            text, item.range.begin, std::max(done, item.parent ? nests[*item.parent].inside : 0));
        const QString ahead = text.mid(done, start - done);
        if (collection.levels.isEmpty())
            collection.preamble = ahead;
        collection.between.append(collection.levels.isEmpty() ? QString() : ahead);
        done = endOfItem(text, item.range.end);
        collection.levels.append(text.mid(start, done - start));
        const bool lacksComma =
            kind == Enclosure::Brackets && list && index != items->back()
            && !TextRange{item.range.end, done}.in(text).trimmed().startsWith(u',');
        collection.isFixed = collection.isFixed || item.parent != list || lacksComma;
    }
    collection.epilogue = text.mid(done);
    // A lone level that is a whole JSON file has no list to put another in.
    collection.isFixed =
        collection.isFixed
        || (!list && !labelOfItem(collection.levels.first()) && items->size() == 1);
    return collection;
}

bool endsInComma(const QString &item)
{
    return QStringView(item).sliced(bracketsOfItem(item).end).trimmed().startsWith(u',');
}

QString withComma(const QString &item, bool isWanted)
{
    if (endsInComma(item) == isWanted)
        return item;
    const qsizetype end = bracketsOfItem(item).end;
    return isWanted ? QString(item).insert(end, u',')
                    : QString(item).remove(item.indexOf(u',', end), 1);
}

std::optional<TextRange> labelOfItem(const QString &item)
{
    static const QRegularExpression label(
        R"((?m)(?|^[ \t]*+[\w.]*+\[(\d++)\]|(\w++)["']?(?:\s*+\[\w*+\]|["']?\])*+)\s*+[=:][^=:\r\n]*+\s*+\z)");
    const QRegularExpressionMatch match = label.match(item.left(bracketsOfItem(item).begin));
    const QStringView lastLine = QStringView(item).sliced(
        item.lastIndexOf(u'\n', std::max<qsizetype>(match.capturedStart(1), 0)) + 1);
    if (!match.hasMatch() || isCodeComment(lastLine))
        return {};
    return TextRange{match.capturedStart(1), match.capturedEnd(1)};
}

} // namespace tw::rows
