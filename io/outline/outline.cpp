#include "io/outline/parsers.h"

namespace tw::outline {

Outline::Outline(QString text, Syntax syntax)
    : m_text(std::move(text)), m_lineEnd(lineEndIn(m_text)), m_syntax(syntax)
{}

Result<Outline> Outline::of(QString text, Syntax syntax)
{
    Outline outline(std::move(text), syntax);
    Status parsed = Done{};
    if (syntax == Syntax::Json) {
        parsed = parseJson(outline);
    } else if (syntax == Syntax::Xml) {
        parsed = parseXml(outline);
    } else if (syntax == Syntax::Text) {
        outline.open(Part::plainText({0, outline.m_text.size()}));
        outline.close();
    } else {
        parseCode(outline);
    }
    if (!parsed)
        return parsed.error();
    return outline;
}

Result<Outline> Outline::ofItem(QString text, Syntax syntax)
{
    if (syntax == Syntax::Xml || syntax == Syntax::Text)
        return of(std::move(text), syntax);
    // A key with its value is no JSON by itself, but it is code.
    Outline outline(std::move(text), syntax);
    parseCode(outline);
    if (const std::vector<const Part *> items = outline.items(outline.top()); items.size() == 1)
        outline.m_top = items.front()->index;
    return outline;
}

std::vector<const Part *> Outline::members(const Part &part) const
{
    std::vector<const Part *> found;
    for (int i = static_cast<int>(part.index) + 1; i < static_cast<int>(part.past);
         i = static_cast<int>(m_parts[i].past))
        found.push_back(&m_parts[i]);
    return found;
}

std::vector<const Part *> Outline::items(const Part &part) const
{
    std::vector<const Part *> found = members(part);
    std::erase_if(found, [](const Part *each) { return each->isAttribute; });
    return found;
}

std::span<const TextRange> Outline::commentsIn(TextRange range) const
{
    return {std::ranges::lower_bound(m_comments, range.begin, {}, &TextRange::begin),
            std::ranges::lower_bound(m_comments, range.end, {}, &TextRange::begin)};
}

bool Outline::isInComment(qsizetype offset) const
{
    const std::span<const TextRange> ahead = commentsIn({0, offset});
    return !ahead.empty() && ahead.back().end > offset;
}

int Outline::lineAt(qsizetype offset) const
{
    return 1 + countLineEnds(QStringView(m_text).first(offset));
}

QString Outline::indentAt(qsizetype offset) const
{
    // A file may be one huge line.
    const qsizetype least = std::max<qsizetype>(offset - 1000, 0);
    qsizetype begin = offset;
    while (begin > least && m_text[begin - 1] != u'\n' && m_text[begin - 1] != u'\r')
        --begin;
    qsizetype end = begin;
    while (end < offset && m_text[end].isSpace())
        ++end;
    return m_text.mid(begin, end - begin);
}

PartIndex Outline::open(Part part)
{
    part.index = static_cast<PartIndex>(m_parts.size());
    part.parent = m_open.empty() ? PartIndex::None : m_open.back();
    m_parts.push_back(part);
    return m_open.emplace_back(part.index);
}

Part &Outline::close()
{
    Part &part = m_parts[static_cast<int>(m_open.back())];
    m_open.pop_back();
    part.past = static_cast<PartIndex>(m_parts.size());
    return part;
}

TextRange trimmed(QStringView text, TextRange range)
{
    while (range.begin < range.end && text[range.end - 1].isSpace())
        --range.end;
    while (range.begin < range.end && text[range.begin].isSpace())
        ++range.begin;
    return range;
}

std::optional<qsizetype> endOfNumbers(QStringView text, qsizetype from)
{
    constexpr int fewest = 16;
    int count = 0;
    for (qsizetype at = from; at < text.size(); ++at) {
        const char16_t next = text[at].unicode();
        const char16_t last = text[at - 1].unicode();
        const bool followsDigit = last >= u'0' && last <= u'9';
        if (next >= u'0' && next <= u'9')
            count += followsDigit ? 0 : 1;
        else if (next == u']' || next == u'}' || next == u')')
            return count >= fewest ? std::optional(at) : std::nullopt;
        else if (next == u'-' ? followsDigit || !text.sliced(at + 1).left(1).toInt()
                              : next != u',' && next > u' ')
            break;
    }
    return {};
}

} // namespace tw::outline
