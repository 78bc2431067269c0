#include "io/formats/scheme/schemefile.h"

#include <QRegularExpression>

namespace tw::scheme {
namespace {

bool isBlank(QStringView line)
{
    return line.trimmed().isEmpty();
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

SchemeFile::SchemeFile(StoredText stored) : m_stored(std::move(stored)), m_lines(m_stored.lines())
{
    for (std::size_t at = 0; at < size();) {
        const Keyword *keyword = findKeyword(line(at));
        if (!keyword) {
            ++at;
            continue;
        }
        const QStringList value = lines(at + 1, lineCount(keyword->kind));
        m_pairs.push_back({keyword, at, parseLines(keyword->kind, value)});
        at = m_pairs.back().end();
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
    return m_lines.mid(static_cast<qsizetype>(first), count);
}

QString SchemeFile::spliced(std::size_t first, std::size_t count, const QStringList &lines) const
{
    TextPatch changes = patch();
    changes.splice(first, count, lines);
    return changes.text();
}

QString SchemeFile::with(const Keyword &keyword, const Setting &setting) const
{
    const auto last = std::find_if(m_pairs.rbegin(), m_pairs.rend(),
                                   [&](const Pair &pair) { return pair.keyword == &keyword; });
    if (last == m_pairs.rend())
        return withAppended(keyword, setting);
    const QStringList present = lines(last->line + 1, lineCount(keyword.kind));
    const auto *colour = std::get_if<Colour>(&setting);
    const Setting spelt = colour ? speltLike(*colour, present.value(0)) : setting;
    if (saysAlready(*last, setting) || saysAlready(*last, spelt))
        return m_stored.text;
    QStringList wanted = linesOf(spelt);
    for (qsizetype i = 0; i < present.size(); ++i) {
        const auto number = parseLines(Kind::Number, {present[i]});
        if (number && settingText(number->setting) == wanted[i])
            wanted[i] = present[i];
    }
    const std::optional<IntendedValue> meant =
        last->value ? std::nullopt : intendedValue(*this, *last);
    if (meant)
        return spliced(last->line + 1, meant->lines, wanted + meant->remarks);
    return spliced(last->line + 1, present.size(),
                   wanted + stillSkipped(present.mid(valueLinesAmong(present, *last))));
}

QString SchemeFile::withAppended(const Keyword &keyword, const Setting &setting) const
{
    // A last keyword that lacks its value lines would take the new keyword for one of them.
    const std::size_t firstFree =
        std::max(m_pairs.empty() ? 0 : m_pairs.back().end(),
                 size() + (size() > 0 && !isBlank(m_lines.last()) ? 1 : 0));
    const QStringList blanks(static_cast<qsizetype>(firstFree - size()));
    return spliced(size(), 0, blanks + QStringList{keyword.name} + linesOf(setting));
}

QString SchemeFile::without(const Keyword &keyword) const
{
    TextPatch changes = patch();
    std::size_t firstFree = 0;
    for (const Pair &pair : m_pairs) {
        std::size_t first = pair.line;
        std::size_t end = std::min(pair.end(), size());
        if (pair.keyword == &keyword) {
            const QStringList taken = lines(first + 1, lineCount(keyword.kind));
            // One blank line goes with it, so that setting and unsetting leaves no trace.
            if (first > firstFree && isBlank(line(first - 1)))
                --first;
            else if (first == 0 && end < size() && isBlank(line(end)))
                ++end;
            changes.splice(first, end - first,
                           stillSkipped(taken.mid(valueLinesAmong(taken, pair))));
        }
        firstFree = end;
    }
    return changes.text();
}

} // namespace tw::scheme
