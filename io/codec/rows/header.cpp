#include "io/codec/rows/header.h"

namespace tw::described {

namespace {

const QRegularExpression &placeholder()
{
    static const QRegularExpression form(R"(\{([\p{L}\p{N}_.-]+)\})");
    return form;
}

enum class Piece : std::uint8_t { Words, Number, Text };

/// Builds the regular expression of a header, piece by piece.
class HeaderForm
{
public:
    explicit HeaderForm(const GameInfo &info) : m_info(info) {}

    void addLine(const QString &line)
    {
        m_isNewLine = true;
        qsizetype done = 0;
        for (auto found = placeholder().globalMatch(line); found.hasNext();) {
            const QRegularExpressionMatch name = found.next();
            addWords(line.mid(done, name.capturedStart() - done));
            addValue(name.captured(1));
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
        for (const QString &word : words.split(gaps, Qt::SkipEmptyParts)) {
            add(Piece::Words, QRegularExpression::escape(word));
            m_hasWords = true;
        }
        if (words.contains(u';') && !m_last) { // as in "; {title}"
            add(Piece::Words, ";");
            m_hasWords = true;
        }
    }

    void addValue(const QString &name)
    {
        const auto property = std::ranges::find(m_info.schema.properties, name, &FieldSpec::key);
        if (property == m_info.schema.properties.end()
            || std::holds_alternative<int>(property->defaultValue))
            add(Piece::Number, "([-+]?[0-9]{1,9}+)(?![0-9])");
        else if (std::holds_alternative<double>(property->defaultValue))
            add(Piece::Number, R"(([-+]?(?:[0-9]{1,18}+(?:\.[0-9]*+)?|\.[0-9]++)))");
        else
            add(Piece::Text, R"(([^\r\n]*?))");
    }

    void add(Piece piece, const QString &pattern)
    {
        if (m_last == Piece::Number && piece == Piece::Number)
            m_pattern += R"([\s,;|]++)";
        else if (m_last && m_isNewLine)
            m_pattern += QString(m_last == Piece::Text ? R"([ \t]*+)" : R"([ \t,;]*+)")
                         + R"((?>\r\r\n|\r\n|\n|\r))"
                         + (piece == Piece::Text ? R"([ \t]*+)" : R"(\s*+)");
        else if (m_last)
            m_pattern +=
                m_last == Piece::Text && piece == Piece::Text ? R"([ \t,;]++)" : R"([ \t,;]*+)";
        m_pattern += pattern;
        m_last = piece;
        m_isNewLine = false;
    }

    const GameInfo &m_info;
    QString m_pattern;
    std::optional<Piece> m_last;
    bool m_isNewLine = false;
    bool m_hasWords = false;
};

/// A text alone in the first line could be any line. One with an empty line below it is not taken
/// if it is itself empty, or is the last row or the footer of the level before.
QString notEndOfLastLevel(const TextForm &text, const GameInfo &info)
{
    QString characters = info.schema.grids.front().coding == CellCoding::Number ? "0-9\\-" : "";
    for (const GridSpec &grid : info.schema.grids) {
        for (const TileKind &tile : grid.tiles) {
            if (grid.coding == CellCoding::Character)
                characters += QString(R"(\x{%1}\x{%2})")
                                  .arg(bitsOf(tile.cell), 0, 16)
                                  .arg(bitsOf(tile.alias), 0, 16);
        }
    }
    QStringList forms{u'[' + characters + R"( \t,;|]*+)"};
    std::ranges::transform(text.footer, std::back_inserter(forms),
                           [](const QString &line) { return QRegularExpression::escape(line); });
    return "(?!(?-i:" + forms.join(u'|') + R"()(?:(?>\r\r\n|\r\n|\n|\r)[ \t]*+){2}))";
}

} // namespace

std::optional<QStringView> Header::Match::value(const QString &name, QStringView text) const
{
    const auto found = std::ranges::find(values, name, &std::pair<QString, TextRange>::first);
    return found == values.end() ? std::nullopt : std::optional(found->second.in(text));
}

Header::Header(const TextForm &text, const GameInfo &info)
    : m_lines(text.header), m_names(namesIn(m_lines))
{
    HeaderForm form(info);
    for (const QString &line : m_lines)
        form.addLine(line);
    m_hasFixedText = form.hasWords();
    const auto options = QRegularExpression::CaseInsensitiveOption;
    const QString padding =
        m_lines.value(m_lines.size() - 1).endsWith(u'}') && form.pattern().endsWith("*?))")
            ? R"([ \t]*+)"
            : R"([ \t,;]*+)";
    const QString first = m_lines.value(0).trimmed();
    m_beginsWithText = first == u'{' + m_names.value(0) + u'}' && form.pattern().startsWith("([^");
    const bool isSecondEmpty = m_lines.size() > 1 && m_lines[1].trimmed().isEmpty();
    const QString lineStart =
        R"((?<![^\r\n])(?!(?<=\r)\r?\n))"
        + (m_beginsWithText && !isSecondEmpty ? notEndOfLastLevel(text, info) : QString());
    m_wholeLines = QRegularExpression(lineStart + R"([ \t]*+)" + form.pattern() + padding
                                          + R"((?>\r\r\n|\r\n|\n|\r|\z))",
                                      options);
    m_atStart = QRegularExpression(R"(\A\s*+)" + form.pattern(), options);
}

QStringList Header::namesIn(const QStringList &lines)
{
    QStringList names;
    for (auto found = placeholder().globalMatch(lines.join(u'\n')); found.hasNext();)
        names.append(found.next().captured(1));
    return names;
}

std::optional<Header::Match> Header::matchOf(const QRegularExpression &form,
                                             const QString &text) const
{
    constexpr qsizetype farthest = 65536;
    const QRegularExpressionMatch found =
        isEmpty() ? QRegularExpressionMatch() : form.match(text.left(farthest));
    if (!found.hasMatch())
        return {};
    Match match{{found.capturedStart(), found.capturedEnd()}};
    for (int i = 0; i < m_names.size(); ++i)
        match.values.emplace_back(m_names[i],
                                  TextRange{found.capturedStart(i + 1), found.capturedEnd(i + 1)});
    return match;
}

std::optional<Header::Match> Header::find(const QString &text) const
{
    return matchOf(m_wholeLines, text);
}

std::optional<Header::Match> Header::findAtStart(const QString &text) const
{
    return matchOf(m_atStart, text);
}

std::vector<qsizetype> Header::everyStart(const QString &text) const
{
    std::vector<qsizetype> starts;
    for (auto found = m_wholeLines.globalMatch(text); found.hasNext();)
        starts.push_back(found.next().capturedStart());
    return starts;
}

QString Header::filled(const std::function<QString(const QString &)> &valueOf,
                       const QString &lineEnd) const
{
    const QString form = isEmpty() ? QString() : m_lines.join(lineEnd) + lineEnd;
    std::vector<Replacement> values;
    for (auto found = placeholder().globalMatch(form); found.hasNext();) {
        const QRegularExpressionMatch name = found.next();
        values.push_back({{name.capturedStart(), name.capturedEnd()}, valueOf(name.captured(1))});
    }
    return replaced(form, values);
}

} // namespace tw::described
