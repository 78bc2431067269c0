#include "io/text/textrange.h"

#include <algorithm>

namespace tw {

namespace {

qsizetype endOfLineFrom(QStringView text, qsizetype from)
{
    return std::find_if(text.begin() + from, text.end(),
                        [](QChar c) { return c == u'\n' || c == u'\r'; })
           - text.begin();
}

} // namespace

qsizetype nextLineAt(QStringView text, qsizetype end)
{
    // A file that has been through two conversions to CRLF has two CRs.
    for (const QStringView longer : {QStringView(u"\r\r\n"), QStringView(u"\r\n")}) {
        if (text.sliced(end).startsWith(longer))
            return end + longer.size();
    }
    return std::min(end + 1, text.size());
}

std::vector<TextRange> linesIn(QStringView text, TextRange part)
{
    const QStringView head = text.first(part.end);
    std::vector<TextRange> lines;
    for (qsizetype at = part.begin; at < part.end; at = nextLineAt(head, lines.back().end))
        lines.push_back({at, endOfLineFrom(head, at)});
    return lines;
}

QString lineEndIn(QStringView text)
{
    const qsizetype end = endOfLineFrom(text, 0);
    return end == text.size() ? "\n" : TextRange{end, nextLineAt(text, end)}.in(text).toString();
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

QString replaced(QStringView text, std::vector<Replacement> replacements)
{
    std::ranges::stable_sort(replacements, {},
                             [](const Replacement &each) { return each.range.begin; });
    QString result;
    qsizetype done = 0;
    for (const auto &[range, other] : replacements) {
        result.append(TextRange{done, std::max(done, range.begin)}.in(text)).append(other);
        done = std::max(done, range.end);
    }
    return result.append(text.sliced(done));
}

} // namespace tw
