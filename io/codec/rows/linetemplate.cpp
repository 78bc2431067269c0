#include "io/codec/rows/linetemplate.h"

namespace tw::rows {

namespace {

const QRegularExpression &placeholder()
{
    static const QRegularExpression form(R"(\{([\p{L}\p{N}_.-]+)\})");
    return form;
}

/// A `Token` is a value without spaces, which is never empty.
enum class Piece : std::uint8_t { Words, Token, Text };

std::pair<Piece, QString> patternFor(const Value &example)
{
    const QString real = R"([-+]?(?:[0-9]{1,18}+(?:\.[0-9]*+)?|\.[0-9]++))";
    const QString point = real + R"([ \t]*+,[ \t]*+)" + real;
    if (std::holds_alternative<int>(example))
        return {Piece::Token, "([-+]?(?:[12][0-9]{9}|[0-9]{1,9}+))(?![0-9])"};
    if (std::holds_alternative<double>(example))
        return {Piece::Token, u'(' + real + u')'};
    if (std::holds_alternative<Position>(example))
        return {Piece::Token, u'(' + point + u')'};
    if (std::holds_alternative<Path>(example))
        return {Piece::Text, "((?:" + point + R"((?:;[ \t]*+)" + point + ")*+)?)"};
    if (std::holds_alternative<QString>(example))
        return {Piece::Text, R"(([^\r\n]*?))"};
    return {Piece::Token, R"((#?\w++))"};
}

/// Builds the regular expression of a template, piece by piece.
class TemplateForm
{
public:
    explicit TemplateForm(Gaps gaps) : m_gaps(gaps) {}

    void addLine(const QString &line, const Fields &examples)
    {
        m_isNewLine = true;
        qsizetype done = 0;
        for (const QRegularExpressionMatch &name : placeholder().globalMatch(line)) {
            addWords(line.mid(done, name.capturedStart() - done));
            const auto [piece, pattern] = patternFor(examples.at(name.captured(1)));
            add(piece, pattern);
            done = name.capturedEnd();
        }
        addWords(line.mid(done));
        if (m_isNewLine) // an empty line
            add(Piece::Text, {});
    }

    const QString &pattern() const { return m_pattern; }
    bool hasWords() const { return m_hasWords; }

private:
    void addWords(const QString &words)
    {
        static const QRegularExpression gaps(R"([\s,;]+)");
        for (const QString &word : words.split(gaps, Qt::SkipEmptyParts))
            add(Piece::Words, QRegularExpression::escape(word));
        if (words.contains(u';') && !m_last) // as in "; {title}"
            add(Piece::Words, ";");
    }

    void add(Piece piece, const QString &pattern)
    {
        if (m_last == Piece::Token && piece == Piece::Token)
            m_pattern += R"([\s,;|]++)";
        else if (m_last && m_isNewLine)
            m_pattern += QString(m_last == Piece::Text ? R"([ \t]*+)" : R"([ \t,;]*+)")
                         + R"((?>\r\r\n|\r\n|\n|\r))"
                         + (piece == Piece::Text ? R"([ \t]*+)" : R"(\s*+)");
        else if (m_last == Piece::Text && piece == Piece::Text) // an editor may trim a last space
            m_pattern += m_hasWords ? R"((?:[ \t,;]++|(?![^\r\n])))" : R"([ \t,;]++)";
        else if (m_last)
            m_pattern += R"([ \t,;]*+)";
        if (m_gaps == Gaps::Required && m_last && m_last != Piece::Words && piece != Piece::Words)
            m_pattern += R"((?:(?<=[\s,;|])|(?![^\r\n])))";
        m_pattern += pattern;
        m_last = piece;
        m_isNewLine = false;
        m_hasWords = m_hasWords || piece == Piece::Words;
    }

    Gaps m_gaps;
    QString m_pattern;
    std::optional<Piece> m_last;
    bool m_isNewLine = false;
    bool m_hasWords = false;
};

} // namespace

std::optional<int> LineTemplate::Match::number(const QString &name, QStringView text) const
{
    const auto found = values.lower_bound(name);
    return !values.contains(name) ? std::nullopt : std::optional(found->second.in(text).toInt());
}

void LineTemplate::Match::patch(TextPatch &patch, const Fields &before, const Fields &after) const
{
    for (const auto &[name, place] : values) {
        if (!before.contains(name) || before.at(name) != after.at(name))
            patch.replace(place,
                          (lackingSpace.contains(name) ? " " : "") + valueToText(after.at(name)));
    }
}

LineTemplate::LineTemplate(QStringList lines, Fields examples, const QString &noText, Gaps gaps)
    : m_lines(std::move(lines)), m_names(namesIn(m_lines)), m_examples(std::move(examples))
{
    for (const QString &name : std::as_const(m_names))
        m_examples.emplace(name, 0);
    TemplateForm form(gaps);
    for (const QString &line : std::as_const(m_lines))
        form.addLine(line, m_examples);
    m_hasFixedText = form.hasWords();
    m_beginsWithText = m_lines.value(0).trimmed() == u'{' + m_names.value(0) + u'}'
                       && form.pattern().startsWith("([^");
    const bool isSecondEmpty = m_lines.size() > 1 && m_lines[1].trimmed().isEmpty();
    const bool isGuarded = m_beginsWithText && !isSecondEmpty && !noText.isEmpty();
    const auto options = QRegularExpression::CaseInsensitiveOption;
    m_wholeLines = QRegularExpression(
        R"((?<![^\r\n])(?!(?<=\r)\r?\n))" + (isGuarded ? "(?!" + noText + u')' : QString())
            + R"([ \t]*+)" + form.pattern() + R"([ \t,;]*+(?>\r\r\n|\r\n|\n|\r|\z))",
        options);
    m_atStart = QRegularExpression(R"(\A\s*+)" + form.pattern(), options);
}

QStringList LineTemplate::namesIn(const QStringList &lines)
{
    QStringList names;
    for (const QRegularExpressionMatch &name : placeholder().globalMatch(lines.join(u'\n')))
        names.append(name.captured(1));
    return names;
}

std::optional<LineTemplate::Match> LineTemplate::matchOf(const QRegularExpression &form,
                                                         QStringView text, TextRange part) const
{
    constexpr qsizetype farthest = 65536;
    if (isEmpty())
        return {};
    const QRegularExpressionMatch found = form.match(part.in(text).left(farthest));
    if (!found.hasMatch())
        return {};
    const auto rangeOf = [&](int group) {
        return TextRange{part.begin + found.capturedStart(group),
                         part.begin + found.capturedEnd(group)};
    };
    Match match{rangeOf(0)};
    for (int i = 0; i < m_names.size(); ++i) {
        const TextRange value = match.values.emplace(m_names[i], rangeOf(i + 1))->second;
        if (value.begin == value.end && value.begin > 0 && !text[value.begin - 1].isSpace()
            && m_lines.join(u'\n').contains(" {" + m_names[i] + u'}'))
            match.lackingSpace.append(m_names[i]);
    }
    return match;
}

std::optional<LineTemplate::Match> LineTemplate::find(QStringView text, TextRange part) const
{
    return matchOf(m_wholeLines, text, part);
}

std::optional<LineTemplate::Match> LineTemplate::findAtStart(QStringView text) const
{
    return matchOf(m_atStart, text, {0, text.size()});
}

std::vector<qsizetype> LineTemplate::everyStart(const QString &text) const
{
    std::vector<qsizetype> starts;
    for (const QRegularExpressionMatch &found : m_wholeLines.globalMatch(text))
        starts.push_back(found.capturedStart());
    return starts;
}

Fields LineTemplate::valuesOf(const Match &match, QStringView text) const
{
    Fields values;
    for (const auto &[name, place] : match.values) {
        if (const std::optional<Value> value =
                valueFromText(place.in(text).toString(), m_examples.at(name)))
            values.emplace(name, *value);
    }
    return values;
}

QStringList LineTemplate::filled(const Fields &values) const
{
    QStringList lines;
    for (const QString &line : m_lines) {
        TextPatch patch(line);
        for (const QRegularExpressionMatch &name : placeholder().globalMatch(line))
            patch.replace({name.capturedStart(), name.capturedEnd()},
                          valueToText(values.at(name.captured(1))));
        lines.append(patch.text());
    }
    return lines;
}

} // namespace tw::rows
