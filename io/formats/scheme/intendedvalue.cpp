#include "io/formats/scheme/schemefile.h"
#include "model/base/spelling.h"

#include <QRegularExpression>

#include <cmath>

namespace tw::scheme {
namespace {

/// Cuts a comment or a unit off a value, and gives it as a comment; empty if there is none.
QString takeTail(QString &line)
{
    static const QRegularExpression tail(
        R"((?://|(?<=\s)#(?![0-9a-fA-F]{6}\b)|[;(]?(?<=[\s;(\d])(?!(?i:RGB|HSV))\p{L}{2}|%).*\z)");
    line = line.trimmed();
    const QRegularExpressionMatch match = tail.match(line);
    if (!match.hasMatch())
        return {};
    line.truncate(match.capturedStart());
    const QString words = match.captured();
    return words.startsWith("//") || words.startsWith(u'#') ? words : "// " + words;
}

/// Without a full stop or the like.
QString bareValue(const QString &line)
{
    static const QRegularExpression closing(R"([\s;,.]+\z)");
    return withPlainDashes(line).trimmed().remove(closing);
}

std::optional<ParsedSetting> colourMeant(const QString &line)
{
    static const QRegularExpression hex(R"(\A(?:RGB\s*:?\s*)?#([0-9A-F]{6})\z)");
    static const QRegularExpression loose(
        R"(\A(RGB|HSV)[\s:;=(]*([+-]?\d+)[\s,;]+([+-]?\d+)[\s,;]+([+-]?\d+)\s*\)?\z)");
    if (const auto match = hex.match(line.trimmed().toUpper()); match.hasMatch())
        return ParsedSetting{Colour::of(pixelOf(Cell{match.captured(1).toUInt(nullptr, 16)}))};
    const QRegularExpressionMatch match = loose.match(bareValue(line).toUpper());
    const QString strict = match.captured(1) + u':' + match.capturedTexts().mid(2).join(u',');
    return parseLines(Kind::Colour, {strict});
}

std::optional<double> numberMeant(const QString &line)
{
    static const QRegularExpression perhapsThousands(R"(\A[+-]?[1-9]\d{0,2},\d{3}\z)");
    static const QRegularExpression severalNumbers(R"(\d,?\s+\d)");
    QString text = withoutSpaces(bareValue(line));
    if (perhapsThousands.match(text).hasMatch() || line.contains(severalNumbers))
        return {};
    bool isNumber = false;
    const double number = text.replace(u',', u'.').toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

/// Three numbers on one line, however they are separated; or else just the line.
QStringList numbersOn(const QString &line)
{
    static const QRegularExpression wideSeparator(R"(\s*;\s*|,?\s+)");
    for (const QStringList &parts : {line.split(u','), bareValue(line).split(wideSeparator)}) {
        if (parts.size() == lineCount(Kind::Vector))
            return parts;
    }
    return {line};
}

std::optional<ParsedSetting> settingMeant(Kind kind, QStringList parts)
{
    if (kind == Kind::Colour)
        return colourMeant(parts.join(u' '));
    if (kind == Kind::Vector && parts.size() == 1)
        parts = numbersOn(parts.first());
    return parseLines(kind, parts, numberMeant);
}

constexpr int mostValueLines = 8;
constexpr int longestValueLine = 200;

/// Takes as many of `lines` as it needs.
std::optional<IntendedValue> valueIn(Kind kind, const QStringList &lines)
{
    QStringList parts;
    QStringList remarks;
    for (qsizetype used = 0; used < lines.size() && lines[used].size() <= longestValueLine;) {
        QString line = lines[used++];
        if (findKeyword(line))
            break;
        if (const QString tail = takeTail(line); !tail.isEmpty())
            remarks.append(tail);
        if (line.trimmed().isEmpty())
            continue;
        parts.append(line);
        if (const std::optional<ParsedSetting> parsed = settingMeant(kind, parts))
            return IntendedValue{parsed->setting, static_cast<std::size_t>(used), remarks,
                                 parsed->isClamped};
    }
    return {};
}

} // namespace

std::optional<IntendedValue> intendedValue(const SchemeFile &file, const Pair &pair)
{
    return valueIn(pair.keyword->kind, file.lines(pair.line + 1, mostValueLines));
}

std::optional<CrowdedKeyword> crowdedKeyword(const SchemeFile &file, std::size_t line)
{
    static const QRegularExpression nameEnd(R"([:=#;,(\t]|//|\s(?=(?i:RGB|HSV)\b|[-+.]?\d))");
    static const QRegularExpression separator(R"(\A[\s:=,]*)");
    const QString &text = file.line(line);
    std::optional<CrowdedKeyword> found;
    // The longest name wins: "Smiley 1 RGB: ..." has an end before its 1 too.
    for (auto ends = nameEnd.globalMatch(text.left(longestValueLine)); ends.hasNext();) {
        const qsizetype end = ends.next().capturedStart();
        const QString name = withoutSpaces(text.left(end));
        const auto keyword = std::ranges::find_if(allKeywords(), [&](const Keyword &known) {
            return known.name.size() >= name.size()
                   && known.name.startsWith(name.left(1), Qt::CaseInsensitive)
                   && name.compare(withoutSpaces(known.name), Qt::CaseInsensitive) == 0;
        });
        const QString rest = text.mid(end);
        if (keyword == allKeywords().end() || rest.trimmed().isEmpty())
            continue;
        const QStringList lines =
            QStringList{QString(rest).remove(separator)} + file.lines(line + 1, mostValueLines);
        found = {&*keyword, valueIn(keyword->kind, lines)};
    }
    return found;
}

} // namespace tw::scheme
