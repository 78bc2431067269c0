#include "io/formats/described/draft/textguess.h"
#include "model/base/spelling.h"

#include <QRegularExpression>

namespace tw::described {

namespace {

/// The last so many lines ahead of each level, made into one pattern.
class HeaderMatcher
{
public:
    HeaderMatcher(const std::vector<const GuessedBoard *> &levels, qsizetype count)
        : m_levels(levels)
    {
        for (qsizetype back = count; back > 0; --back) {
            QStringList lines;
            for (const GuessedBoard *level : levels)
                lines.append(level->before[level->before.size() - back].trimmed());
            m_guess.lines.append(patternOf(lines));
        }
    }

    const HeaderGuess &guess() const { return m_guess; }
    bool hasSize() const { return m_names.contains("width") || m_names.contains("height"); }
    /// Whether each level begins with the very same words.
    bool startsWithMark() const
    {
        const QString &first = m_guess.lines.first();
        return !first.contains(u'{')
               && std::ranges::any_of(first, [](QChar c) { return c.isLetter(); });
    }

private:
    QString patternOf(const QStringList &lines)
    {
        static const QRegularExpression number(R"((?<![\d.])-?\d{1,9}(?![\d.]))");
        const QStringList words = lines.first().split(number);
        std::vector<std::vector<int>> columns(words.size() - 1);
        for (const QString &line : lines) {
            if (line.split(number) != words || line.contains(u'{'))
                return textPattern(lines);
            auto found = number.globalMatch(line);
            for (std::vector<int> &column : columns)
                column.push_back(found.next().captured().toInt());
        }
        QString pattern = words.first();
        for (std::size_t i = 0; i < columns.size(); ++i)
            pattern += u'{' + numberName(columns[i], lettersOf(words[static_cast<qsizetype>(i)]))
                       + u'}' + words[static_cast<qsizetype>(i) + 1];
        return pattern;
    }

    QString textPattern(const QStringList &lines)
    {
        static const QRegularExpression label(R"(\A[A-Za-z][\w ]*[:=] ?)");
        const QString start = label.match(lines.first()).captured();
        const bool isLabelled =
            !start.isEmpty() && std::ranges::all_of(lines, [&](const QString &line) {
                return line.startsWith(start.trimmed());
            });
        return (isLabelled ? start : QString()) + u'{'
               + freshName(isLabelled ? lettersOf(start) : "line") + u'}';
    }

    QString numberName(const std::vector<int> &values, const QString &label)
    {
        const auto isAll = [&](int Size::*side) {
            return std::ranges::equal(values, m_levels, {}, {}, [side](const GuessedBoard *level) {
                return level->size().*side;
            });
        };
        const bool saysHeight = label.contains("height") || label.contains("row") || label == "h";
        const bool isHeight = isAll(&Size::height) && !m_names.contains("height");
        if (isAll(&Size::width) && !m_names.contains("width") && !(saysHeight && isHeight))
            return m_names.emplace_back("width");
        if (isHeight)
            return m_names.emplace_back("height");
        return m_guess.numbers
            .emplace_back(freshName(label.isEmpty() ? "number" : label.left(32)), values.front())
            .first;
    }

    QString freshName(const QString &word)
    {
        const bool isTaken = word == "line" || word == "number" || isMisspelling(word, "width")
                             || isMisspelling(word, "height") || word == "width"
                             || word == "height";
        QString name =
            isTaken || m_names.contains(word) ? word + "-" + QString::number(++m_count) : word;
        m_names.append(name);
        return name;
    }

    const std::vector<const GuessedBoard *> &m_levels;
    HeaderGuess m_guess;
    QStringList m_names;
    int m_count = 0;
};

} // namespace

QStringList guessFooter(const std::vector<const GuessedBoard *> &boards)
{
    QStringList footer = boards.size() > 1 ? boards.front()->after : QStringList();
    for (const GuessedBoard *board : boards)
        footer.resize(std::ranges::mismatch(footer, board->after).in1 - footer.begin());
    return footer;
}

HeaderGuess guessHeader(const std::vector<const GuessedBoard *> &levels, bool isCollection)
{
    constexpr qsizetype longest = 16;
    const auto [fewest, most] = std::ranges::minmax(
        levels, {}, [](const GuessedBoard *level) { return level->before.size(); });
    for (qsizetype count = std::min(fewest->before.size(), longest); count > 0; --count) {
        const HeaderMatcher matcher(levels, count);
        const QString &first = matcher.guess().lines.first();
        const bool isWhole = !isCollection && count == most->before.size();
        if (first.isEmpty() || first.startsWith(u';') || first.startsWith("//")
            || first.startsWith(u'#'))
            continue;
        if ((matcher.hasSize() && (isWhole || !first.startsWith("{line")))
            || (levels.size() > 1 && (isWhole || (isCollection && matcher.startsWithMark()))))
            return matcher.guess();
    }
    return {};
}

} // namespace tw::described
