#include "io/formats/scheme/schemefile.h"

#include "io/formats/scheme/intendedvalue.h"

#include <QRegularExpression>

namespace tw::scheme {
namespace {

bool isBlank(const TextLine &line)
{
    return line.text.trimmed().isEmpty();
}

void appendLine(TextFile &text, const QString &line)
{
    text.insert(text.lines.size(), line, "\r\n");
}

/// `colour` as it should stand on a line that now holds `present`, which may be a bad value.
Colour speltLike(Colour colour, const QString &present)
{
    const QString start = withoutSpaces(present).left(3).toUpper();
    if (start == "HSV")
        return colour.speltIn(Notation::Hsv);
    return start == "RGB" ? colour.speltIn(Notation::Rgb) : colour;
}

bool saysAlready(const Pair &pair, const Setting &setting)
{
    if (!pair.value || pair.value->isClamped)
        return false;
    // Many HSV triples give one colour, so the one in the file stays if it gives the one asked for.
    if (const auto *colour = std::get_if<Colour>(&setting);
        colour && colour->notation == Notation::Rgb) {
        return std::get<Colour>(pair.value->setting).rgb() == colour->rgb();
    }
    return pair.value->setting == setting;
}

/// Whether a line in a value's place is a value, if a bad one, and not a remark. A lone word, such
/// as "red", counts only directly below the keyword.
bool triesToBeAValue(const QString &line, bool isFirst)
{
    static const QRegularExpression numbers(R"(\A\s*(?:RGB|HSV)?[^\p{L}]*\d[^\p{L}]*\z)",
                                            QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression word(R"(\A\s*\w*\s*\z)");
    const bool isComment = line.contains("//") || line.contains(" #") || line.startsWith("# ");
    return !isComment && !findKeyword(line)
           && (line.contains(numbers) || (isFirst && line.contains(word)));
}

/// How many of the lines that a keyword takes are its value.
qsizetype valueLinesAmong(const QStringList &taken, const Pair &pair)
{
    qsizetype count = 0;
    while (count < taken.size() && (pair.value || triesToBeAValue(taken[count], count == 0)))
        ++count;
    return count;
}

/// Where a value is missing, the game takes the next keyword for it. Once the value is there or the
/// pair is gone, that keyword would set something, so it becomes a remark.
QStringList stillSkipped(QStringList lines)
{
    for (QString &line : lines) {
        if (findKeyword(line))
            line.prepend("// ");
    }
    return lines;
}

} // namespace

SchemeFile::SchemeFile(TextFile text) : m_text(std::move(text))
{
    for (std::size_t line = 0; line < m_text.lines.size();) {
        const Keyword *keyword = findKeyword(m_text.lines[line].text);
        if (!keyword) {
            ++line;
            continue;
        }
        const QStringList value = lines(line + 1, lineCount(keyword->kind));
        m_pairs.push_back({keyword, line, parseLines(keyword->kind, value)});
        line = m_pairs.back().end();
    }
}

const Pair *SchemeFile::winner(const Keyword &keyword) const
{
    const auto last = std::find_if(m_pairs.rbegin(), m_pairs.rend(), [&](const Pair &pair) {
        return pair.keyword == &keyword && pair.value;
    });
    return last == m_pairs.rend() ? nullptr : &*last;
}

QStringList SchemeFile::lines(std::size_t first, int count) const
{
    QStringList found;
    for (std::size_t i = first; i < m_text.lines.size() && found.size() < count; ++i)
        found.append(m_text.lines[i].text);
    return found;
}

TextFile SchemeFile::with(const Keyword &keyword, const Setting &setting) const
{
    const auto last = std::find_if(m_pairs.rbegin(), m_pairs.rend(),
                                   [&](const Pair &pair) { return pair.keyword == &keyword; });
    if (last == m_pairs.rend())
        return withAppended(keyword, setting);
    const QStringList present = lines(last->line + 1, lineCount(keyword.kind));
    const auto *colour = std::get_if<Colour>(&setting);
    const Setting spelt = colour ? speltLike(*colour, present.value(0)) : setting;
    if (saysAlready(*last, setting) || saysAlready(*last, spelt))
        return m_text;
    QStringList wanted = linesOf(spelt);
    for (qsizetype i = 0; i < present.size(); ++i) {
        const auto number = parseLines(Kind::Number, {present[i]});
        if (number && settingText(number->setting) == wanted[i])
            wanted[i] = present[i];
    }
    const std::optional<IntendedValue> meant =
        last->value ? std::nullopt : intendedValue(*this, *last);
    TextFile text = m_text;
    if (meant)
        spliceLines(text, last->line + 1, meant->lines, wanted + meant->remarks);
    else
        spliceLines(text, last->line + 1, present.size(),
                    wanted + stillSkipped(present.mid(valueLinesAmong(present, *last))));
    return text;
}

TextFile SchemeFile::withAppended(const Keyword &keyword, const Setting &setting) const
{
    TextFile text = m_text;
    // A last keyword that lacks its value lines would take the new keyword for one of them.
    const std::size_t firstFree = m_pairs.empty() ? 0 : m_pairs.back().end();
    while (text.lines.size() < firstFree || (!text.lines.empty() && !isBlank(text.lines.back())))
        appendLine(text, {});
    spliceLines(text, text.lines.size(), 0, QStringList{keyword.name} + linesOf(setting));
    return text;
}

TextFile SchemeFile::without(const Keyword &keyword) const
{
    TextFile text = m_text;
    for (std::size_t i = m_pairs.size(); i-- > 0;) {
        if (m_pairs[i].keyword != &keyword)
            continue;
        std::size_t first = m_pairs[i].line;
        std::size_t end = std::min(m_pairs[i].end(), m_text.lines.size());
        const QStringList taken = lines(first + 1, static_cast<int>(end - first - 1));
        const QStringList kept = stillSkipped(taken.mid(valueLinesAmong(taken, m_pairs[i])));
        // One blank line goes with it, so that setting and unsetting leaves no trace.
        if (first > (i == 0 ? 0 : m_pairs[i - 1].end()) && isBlank(text.lines[first - 1]))
            --first;
        else if (first == 0 && end < text.lines.size() && isBlank(text.lines[end]))
            ++end;
        spliceLines(text, first, end - first, kept);
    }
    return text;
}

void spliceLines(TextFile &text, std::size_t first, std::size_t count, const QStringList &lines)
{
    spliceAll(text, {{first, count, lines}});
}

void spliceAll(TextFile &text, const std::vector<Splice> &splices)
{
    const QString usualEnd = text.lineEnd("\r\n");
    const bool lacksFinalEnd = !text.lines.empty() && text.lines.back().end.isEmpty();
    if (lacksFinalEnd)
        text.lines.back().end = usualEnd;
    const std::vector<TextLine> old = std::exchange(text.lines, {});
    std::size_t next = 0;
    const auto copyUpTo = [&](std::size_t end) {
        for (; next < end; ++next)
            text.lines.push_back(old[next]);
    };
    for (const auto &[first, count, lines] : splices) {
        if (first < next || first + count > old.size())
            continue;
        copyUpTo(first);
        for (const QString &line : lines)
            text.lines.push_back({line, next < first + count ? old[next++].end : usualEnd});
        next = first + count;
    }
    copyUpTo(old.size());
    if (lacksFinalEnd && !text.lines.empty())
        text.lines.back().end.clear();
    // Where line ends are mixed, a CR and a blank line's LF that have met would be read as one.
    for (std::size_t i = 1; i < text.lines.size(); ++i) {
        TextLine &line = text.lines[i];
        if (line.text.isEmpty() && line.end == "\n" && text.lines[i - 1].end == "\r")
            line.end = "\r\n";
    }
}

} // namespace tw::scheme
