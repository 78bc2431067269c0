#include "io/scheme/meant.h"

#include <QRegularExpression>

#include <cmath>

namespace tw::scheme {
namespace {

/// Without a comment after the value, or a full stop or the like.
QString bareValue(QString line)
{
    static const QRegularExpression tail(R"((?://|(?<=\s)#|[;(]?(?<=[\s;(])\p{L}{2}).*\z)");
    static const QRegularExpression closing(R"([\s;,.]+\z)");
    return line.replace(QChar(0x2212), u'-').trimmed().remove(tail).remove(closing);
}

std::optional<Setting> colourMeant(const QString &line)
{
    static const QRegularExpression hex(R"(\A(?:RGB\s*:?\s*)?#([0-9A-F]{6})\z)");
    static const QRegularExpression loose(
        R"(\A(RGB|HSV)[\s:;=(]*([+-]?\d+)[\s,;]+([+-]?\d+)[\s,;]+([+-]?\d+)\s*\)?\z)");
    if (const auto match = hex.match(line.trimmed().toUpper()); match.hasMatch())
        return Colour::of(pixelOf(Cell{match.captured(1).toUInt(nullptr, 16)}));
    const QRegularExpressionMatch match = loose.match(bareValue(line).toUpper());
    const QString strict = match.captured(1) + u':' + match.capturedTexts().mid(2).join(u',');
    const std::optional<ParsedSetting> parsed = parseLines(Kind::Colour, {strict});
    return parsed ? std::optional(parsed->setting) : std::nullopt;
}

std::optional<double> numberMeant(const QString &line)
{
    static const QRegularExpression perhapsThousands(R"(\A[+-]?[1-9]\d{0,2},\d{3}\z)");
    QString text = withoutSpaces(bareValue(line));
    if (perhapsThousands.match(text).hasMatch())
        return {};
    bool isNumber = false;
    const double number = text.replace(u',', u'.').toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::optional<Setting> settingMeant(Kind kind, const QStringList &parts)
{
    if (parts.size() != lineCount(kind))
        return {};
    if (kind == Kind::Colour)
        return colourMeant(parts.first());
    Vector numbers{};
    for (qsizetype i = 0; i < parts.size(); ++i) {
        const std::optional<double> number = numberMeant(parts[i]);
        if (!number)
            return {};
        numbers[i] = *number;
    }
    return kind == Kind::Number ? Setting(numbers[0]) : Setting(numbers);
}

} // namespace

std::optional<Meant> valueMeant(const SchemeFile &file, const Pair &pair)
{
    constexpr int mostLines = 8;
    constexpr int longestLine = 200;
    const Kind kind = pair.keyword->kind;
    QStringList parts;
    std::size_t used = 0;
    for (const QString &line : file.lines(pair.line + 1, mostLines)) {
        ++used;
        if (line.size() > longestLine)
            return {};
        if (line.trimmed().isEmpty())
            continue;
        const bool isVectorInOneLine =
            kind == Kind::Vector && parts.isEmpty() && line.count(u',') == 2;
        parts += isVectorInOneLine ? line.split(u',') : QStringList{line};
        if (parts.size() == lineCount(kind))
            break;
    }
    const std::optional<Setting> setting = settingMeant(kind, parts);
    return setting ? std::optional(Meant{*setting, used}) : std::nullopt;
}

} // namespace tw::scheme
