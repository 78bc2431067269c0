#include "io/codec/rows/enclosure.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace tw::rows {

namespace {

/// What is never closed can only lie round the others, so each parent moves up as its child does.
std::vector<Nest> withoutUnclosed(const std::vector<Nest> &nests)
{
    std::vector<Nest> closed;
    for (std::size_t i = 0; i < nests.size(); ++i) {
        const auto &[range, inside, parent] = nests[i];
        const bool hasParent = parent && nests[*parent].range.end >= 0;
        if (range.end >= 0)
            closed.push_back(
                {range, inside,
                 hasParent ? std::optional(*parent - (i - closed.size())) : std::nullopt});
    }
    return closed;
}

} // namespace

std::vector<Nest> nestsIn(QStringView text, Enclosure kind, std::span<const TextRange> skipped)
{
    // In each, the first group opens and the second closes. All else is passed over.
    static const QRegularExpression code(
        R"(([\[{(])|([\]})])|"(?:[^"\\\r\n]++|\\.)*+"|'(?:[^'\\\r\n]++|\\.)*+')"
        R"(|(?://|--(?!\[\[)|#)[^\r\n]*+|(?s:/\*.*?(?:\*/|\z)|--\[\[.*?(?:\]\]|\z)))");
    static const QRegularExpression markup(
        R"((<\w(?:[^<>"]++|"[^"<]*+")*+(?<!/)>)|(</[^<>]*+>)|(?s:<!--.*?(?:-->|\z)))");
    QString masked = text.toString();
    for (const TextRange range : skipped)
        std::fill(masked.begin() + range.begin, masked.begin() + range.end, u' ');
    std::vector<Nest> nests;
    std::optional<std::size_t> open;
    for (const QRegularExpressionMatch &token :
         (kind == Enclosure::Tags ? markup : code).globalMatch(masked)) {
        if (token.hasCaptured(1)) {
            nests.push_back({{token.capturedStart(), -1}, token.capturedEnd(), open});
            open = nests.size() - 1;
        } else if (token.hasCaptured(2) && open) {
            nests[*open].range.end = token.capturedEnd();
            open = nests[*open].parent;
        }
    }
    return withoutUnclosed(nests);
}

TextRange cellsOfRows(const RowSyntax &syntax, QStringView text, std::span<const TextRange> rows)
{
    const auto cellsOf = [&](TextRange row) {
        const std::vector<Field> fields =
            syntax.fields(row.in(text), StrayWords::Alike, RowSyntax::mostFieldsInRow);
        const TextRange part = fields.empty()
                                   ? syntax.bodyOf(row.in(text)).range
                                   : TextRange{fields.front().range.begin, fields.back().range.end};
        return TextRange{row.begin + part.begin, row.begin + part.end};
    };
    return {cellsOf(rows.front()).begin, cellsOf(rows.back()).end};
}

Enclosure enclosureOf(const RowSyntax &syntax, QStringView text, std::span<const TextRange> rows)
{
    if (rows.empty())
        return Enclosure::None;
    const Wrapping wrapping = syntax.bodyOf(rows.front().in(text)).wrapping;
    if (wrapping == Wrapping::Tags)
        return Enclosure::Tags;
    // Brackets in a title are no code. Those of code open last in their line, or in a row's own.
    static const QRegularExpression opening(R"((?m)[\[{(]\s*+(?:(?://|/\*|--|#).*)?\r?$)");
    const TextRange cells = cellsOfRows(syntax, text, rows);
    const bool mayBeCode = bracketsOpenedBy(TextRange{rows.front().begin, cells.begin}.in(text)) > 0
                           || opening.match(text.first(rows.front().begin)).hasMatch();
    if (!mayBeCode)
        return Enclosure::None;
    const bool isBare = !syntax.hasSeparators() && wrapping == Wrapping::None;
    const auto holdsCells = [&](const Nest &nest) { return nest.holds(cells); };
    return std::ranges::any_of(
               nestsIn(text, Enclosure::Brackets, rows.first(isBare ? rows.size() : 0)), holdsCells)
               ? Enclosure::Brackets
               : Enclosure::None;
}

bool isCodeComment(QStringView line)
{
    const QStringView start = line.trimmed();
    return std::ranges::any_of(std::array<QStringView, 5>{u"//", u"/*", u"--", u"#", u"<!--"},
                               [&](QStringView sign) { return start.startsWith(sign); });
}

QString toXml(const QString &text)
{
    QString escaped;
    for (const uint character : text.toHtmlEscaped().toUcs4())
        escaped += character < 0x80 ? QString(QChar(character)) : QString("&#%1;").arg(character);
    return escaped;
}

QString fromXml(QStringView text)
{
    QXmlStreamReader reader("<a>" + text.toString() + "</a>");
    const QString plain = reader.readNextStartElement() ? reader.readElementText() : QString();
    return reader.hasError() ? text.toString() : plain;
}

} // namespace tw::rows
