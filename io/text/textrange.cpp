#include "io/text/textrange.h"

#include <algorithm>

namespace tw {

namespace {

bool isLineEnd(QChar character)
{
    return character == u'\n' || character == u'\r';
}

qsizetype endOfLineFrom(QStringView text, qsizetype from)
{
    return std::find_if(text.begin() + from, text.end(), isLineEnd) - text.begin();
}

} // namespace

qsizetype nextLineAt(QStringView text, qsizetype end, DoubledCr rule)
{
    const QStringView rest = text.sliced(end);
    if (rule == DoubledCr::OneEnd && rest.startsWith(u"\r\r\n"))
        return end + 3;
    return std::min(end + (rest.startsWith(u"\r\n") ? 2 : 1), text.size());
}

qsizetype lineEndAbove(QStringView text, qsizetype lineBegin, DoubledCr rule)
{
    const QStringView above = text.first(lineBegin);
    if (above.endsWith(u"\r\n"))
        return rule == DoubledCr::OneEnd && above.endsWith(u"\r\r\n") ? 3 : 2;
    return !above.isEmpty() && isLineEnd(above.back()) ? 1 : 0;
}

qsizetype lineAbove(QStringView text, qsizetype lineBegin)
{
    const QStringView above = text.first(lineBegin - lineEndAbove(text, lineBegin));
    return above.rend() - std::find_if(above.rbegin(), above.rend(), isLineEnd);
}

std::vector<TextRange> linesIn(QStringView text, TextRange part, DoubledCr rule)
{
    const QStringView head = text.first(part.end);
    std::vector<TextRange> lines;
    for (qsizetype at = part.begin; at < part.end; at = nextLineAt(head, lines.back().end, rule))
        lines.push_back({at, endOfLineFrom(head, at)});
    return lines;
}

QString lineEndIn(QStringView text, const QString &fallback, DoubledCr rule)
{
    const qsizetype end = endOfLineFrom(text, 0);
    return end == text.size() ? fallback
                              : TextRange{end, nextLineAt(text, end, rule)}.in(text).toString();
}

int countLineEnds(QStringView text)
{
    int count = 0;
    for (qsizetype at = endOfLineFrom(text, 0); at < text.size();
         at = endOfLineFrom(text, nextLineAt(text, at)))
        ++count;
    return count;
}

QString withLineEnds(QStringView text, const QString &lineEnd)
{
    QString result;
    for (const TextRange line : linesIn(text, {0, text.size()}))
        result.append(line.in(text)).append(line.end < text.size() ? lineEnd : QString());
    return result;
}

} // namespace tw
