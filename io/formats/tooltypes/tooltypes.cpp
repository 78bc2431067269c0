#include "io/formats/tooltypes/tooltypes.h"

#include "io/text/textfile.h"
#include "model/base/tr.h"

#include <QRegularExpression>

namespace tw {
namespace {

constexpr QLatin1StringView backOnSelfWord("BACKONSELF");
constexpr int longestQuotation = 60;

QString toolTypeOf(Direction direction)
{
    return QString(wordFor(direction)).toUpper();
}

std::optional<Direction> directionCalled(const QString &word)
{
    const auto found = std::ranges::find(allDirections, word, toolTypeOf);
    return found == allDirections.end() ? std::nullopt : std::optional(*found);
}

/// What follows the `=`, without quotes or a comment. A lone `;` or quote is that key.
QString toolTypeValue(const QString &text)
{
    static const QRegularExpression value(QString::fromUtf8(
        R"(\A(?|["“„](.*?)["”“]|['‘](.*?)['’]|(;)(?= ;|\z)|([^;]*+)) ?(?:;|\z))"));
    return value.match(text.simplified()).captured(1).trimmed();
}

/// A direction that has the same key as `direction`.
std::optional<Direction> rivalOf(const ToolTypes &toolTypes, Direction direction)
{
    for (const Direction other : allDirections) {
        if (other != direction && toolTypes.key(other) == toolTypes.key(direction))
            return other;
    }
    return {};
}

QString clashText(const ToolTypes &toolTypes, Direction direction, Direction rival)
{
    const KeyBinding &key = toolTypes.key(direction);
    return Tr::tr("\"%1\" is bound twice: to %2 and to %3.")
        .arg(amigaNameOf(key).value_or(key.name()), toolTypeOf(rival), toolTypeOf(direction));
}

class ToolTypeReader
{
public:
    Status readLine(const QString &text, int line)
    {
        static const QRegularExpression firstWord(R"(\A([A-Z]+)\b)");
        // Brackets are how an Amiga icon switches a tool type off.
        if (text.isEmpty() || QStringView(u";#(").contains(text.front()))
            return Done{};
        const QString setting = text.section(u';', 0, 0);
        if (!setting.contains(u'=')) {
            const QString word = firstWord.match(setting.toUpper()).captured(1);
            if (!isSetting(word))
                return Done{}; // a title or a remark
            return Error{.cause = Tr::tr("%1 needs \"=\" and a value after it.").arg(word)};
        }
        const QString word = setting.section(u'=', 0, 0).trimmed().toUpper();
        if (word.isEmpty() && text.count(u'=') > 1)
            return Done{}; // a rule of equals signs
        if (!isSetting(word)) {
            return Error{.cause = Tr::tr("\"%1\" is not a setting. There are LEFT, RIGHT, UP, DOWN "
                                         "and BACKONSELF.")
                                      .arg(word.left(longestQuotation))};
        }
        const ToolTypes before = m_result;
        if (const Status set = assign(word, toolTypeValue(text.section(u'=', 1))); !set)
            return set;
        if (const auto [first, isNew] = m_lines.emplace(word, line); !isNew && before != m_result) {
            return Error{
                .cause = Tr::tr("%1 has another value on line %2.").arg(word).arg(first->second)};
        }
        return Done{};
    }

    Result<ToolTypes> finish() const
    {
        if (m_lines.empty())
            return Error{.cause = Tr::tr("The file has no key settings, such as LEFT=a.")};
        for (const Direction direction : allDirections) {
            const std::optional<Direction> rival = rivalOf(m_result, direction);
            if (rival && lineOf(direction) > lineOf(*rival))
                return Error{.line = lineOf(direction),
                             .cause = clashText(m_result, direction, *rival)};
        }
        return m_result;
    }

private:
    static bool isSetting(const QString &word)
    {
        return word == backOnSelfWord || directionCalled(word);
    }

    /// 0 for a direction that is left at its cursor key.
    int lineOf(Direction direction) const
    {
        const auto found = m_lines.find(toolTypeOf(direction));
        return found == m_lines.end() ? 0 : found->second;
    }

    Status assign(const QString &word, const QString &value)
    {
        const QString shown = value.left(longestQuotation);
        if (const std::optional<Direction> direction = directionCalled(word)) {
            const std::optional<KeyBinding> key =
                value.isEmpty() ? ToolTypes().key(*direction) : keyFromAmigaName(value);
            if (!key)
                return Error{.cause = Tr::tr("\"%1\" is not the name of a key.").arg(shown)};
            m_result.key(*direction) = *key;
            return Done{};
        }
        m_result.backOnSelf = value.toUpper() == "TRUE";
        if (!m_result.backOnSelf && !value.isEmpty() && value.toUpper() != "FALSE")
            return Error{.cause = Tr::tr("%1 is TRUE or FALSE, not \"%2\".").arg(word, shown)};
        return Done{};
    }

    ToolTypes m_result;
    std::map<QString, int> m_lines;
};

} // namespace

Result<ToolTypes> readToolTypes(const Blob &file)
{
    const Result<StoredText> text = StoredText::read(file);
    if (!text)
        return text.error();
    ToolTypeReader reader;
    int number = 0;
    for (const QString &line : text->lines()) {
        if (const Status read = reader.readLine(withRawBytesAsLatin1(line).trimmed(), ++number);
            !read)
            return Error{.line = number, .cause = read.error().cause};
    }
    return reader.finish();
}

Result<QByteArray> writeToolTypes(const ToolTypes &toolTypes)
{
    QString text;
    for (const Direction direction :
         {Direction::Left, Direction::Right, Direction::Up, Direction::Down}) {
        const std::optional<QString> name = amigaNameOf(toolTypes.key(direction));
        if (!name) {
            return Error{.cause = Tr::tr("The Amiga has no key like %1. Choose another for %2.")
                                      .arg(toolTypes.key(direction).name(), toolTypeOf(direction))};
        }
        if (const std::optional<Direction> rival = rivalOf(toolTypes, direction))
            return Error{.cause = clashText(toolTypes, *rival, direction)};
        const QString quote = *name == "\"" ? "'" : *name == ";" || *name == "'" ? "\"" : "";
        text += toolTypeOf(direction) + u'=' + quote + *name + quote + u'\n';
    }
    text += backOnSelfWord + QString(toolTypes.backOnSelf ? "=TRUE\n" : "=FALSE\n");
    // Latin-1 is the Amiga's own encoding.
    return QString::fromLatin1(text.toLatin1()) == text ? text.toLatin1() : text.toUtf8();
}

} // namespace tw
