#include "io/text/textpatch.h"

#include <algorithm>

namespace tw {
namespace {

/// Where line ends are mixed, a CR and an empty line's LF that meet would be read as one.
void appendApart(QString &text, QStringView piece)
{
    if (text.endsWith(u'\r') && piece.startsWith(u'\n'))
        text += u'\r';
    text += piece;
}

} // namespace

QString replaced(QStringView text, std::vector<Replacement> replacements)
{
    std::ranges::stable_sort(replacements, {}, [](const Replacement &each) {
        return std::pair(each.range.begin, each.range.end);
    });
    QString result;
    qsizetype done = 0;
    for (const auto &[range, other] : replacements) {
        if (range.begin < done)
            continue;
        appendApart(result, TextRange{done, range.begin}.in(text));
        appendApart(result, other);
        done = range.end;
    }
    appendApart(result, text.sliced(done));
    return result;
}

TextPatch::TextPatch(QString text, const QString &fallbackEnd, DoubledCr rule)
    : m_text(std::move(text)), m_usualEnd(lineEndIn(m_text, fallbackEnd, rule)), m_rule(rule)
{}

void TextPatch::findLines()
{
    if (!m_lines.empty())
        return;
    m_lines = linesIn(m_text, {0, m_text.size()}, m_rule);
    m_hasAddedEnd = !m_lines.empty() && m_lines.back().end == m_text.size();
    if (m_hasAddedEnd)
        m_text += m_usualEnd;
    m_lines.push_back({m_text.size(), m_text.size()});
}

std::size_t TextPatch::lineAt(qsizetype offset)
{
    findLines();
    return std::ranges::upper_bound(m_lines, offset, {}, &TextRange::begin) - m_lines.begin() - 1;
}

void TextPatch::splice(std::size_t first, std::size_t count, const QStringList &lines)
{
    findLines();
    const std::size_t end = first + count;
    if (end >= m_lines.size())
        return;
    QString text;
    for (std::size_t next = first; const QString &line : lines) {
        next = std::min(next + 1, end);
        appendApart(text += line,
                    next == 0 ? QStringView(m_usualEnd)
                              : TextRange{m_lines[next - 1].end, m_lines[next].begin}.in(m_text));
    }
    replace({m_lines[first].begin, m_lines[end].begin}, text);
}

QString TextPatch::text() const
{
    QString result = replaced(m_text, m_changes);
    if (m_hasAddedEnd)
        result.chop(lineEndAbove(result, result.size(), m_rule));
    return result;
}

} // namespace tw
