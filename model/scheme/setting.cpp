#include "model/scheme/setting.h"

#include "model/base/overloaded.h"
#include "model/base/tr.h"

#include <QJsonArray>
#include <QLocale>
#include <QRegularExpression>

namespace tw::scheme {
namespace {

std::optional<ParsedSetting> parseColour(const QString &line)
{
    static const QRegularExpression colour(
        R"(\A(RGB|HSV):([+-]?[0-9]++),([+-]?[0-9]++),([+-]?[0-9]++)\z)");
    const QRegularExpressionMatch match = colour.match(withoutSpaces(line));
    if (!match.hasMatch())
        return {};
    bool isClamped = false;
    const auto channel = [&](int group) {
        const double given = match.captured(group).toDouble(); // infinite if it overflows
        isClamped = isClamped || given < 0 || given > 255;
        return static_cast<std::uint8_t>(std::clamp(given, 0.0, 255.0));
    };
    const Colour parsed{match.captured(1) == "RGB" ? Notation::Rgb : Notation::Hsv, channel(2),
                        channel(3), channel(4)};
    return ParsedSetting{parsed, isClamped};
}

QString decimalText(double number)
{
    return number == 0 ? "0" : QString::number(number, 'f', QLocale::FloatingPointShortest);
}

QString colourText(Colour colour)
{
    return QString(colour.notation == Notation::Rgb ? "RGB: %1, %2, %3" : "HSV: %1, %2, %3")
        .arg(int{colour.first})
        .arg(int{colour.second})
        .arg(int{colour.third});
}

} // namespace

Kind kindOf(const Setting &setting)
{
    return static_cast<Kind>(setting.index());
}

int lineCount(Kind kind)
{
    return kind == Kind::Vector ? 3 : 1;
}

QString exampleOf(Kind kind)
{
    if (kind == Kind::Colour)
        return Tr::tr("a colour, such as \"RGB: 30, 0, 30\" or \"HSV: 225, 190, 255\"");
    return kind == Kind::Number ? Tr::tr("a number, such as 50 or 0.25") : Tr::tr("three numbers");
}

QString withoutSpaces(QString text)
{
    text.removeIf([](QChar character) { return character.isSpace(); });
    return text;
}

std::optional<double> parseDecimal(const QString &line)
{
    static const QRegularExpression decimal(R"(\A[+-]?(?:[0-9]++\.?[0-9]*+|\.[0-9]++)\z)");
    const QString text = withoutSpaces(line);
    bool fits = false;
    const double number = text.toDouble(&fits);
    return fits && decimal.match(text).hasMatch() ? std::optional(number) : std::nullopt;
}

std::optional<ParsedSetting> parseLines(Kind kind, const QStringList &lines,
                                        decltype(&parseDecimal) readNumber)
{
    if (lines.size() != lineCount(kind))
        return {};
    if (kind == Kind::Colour)
        return parseColour(lines.first());
    Vector numbers{};
    for (qsizetype i = 0; i < lines.size(); ++i) {
        const std::optional<double> number = readNumber(lines[i]);
        if (!number)
            return {};
        numbers[i] = *number;
    }
    return ParsedSetting{kind == Kind::Number ? Setting(numbers[0]) : Setting(numbers)};
}

QStringList linesOf(const Setting &setting)
{
    return std::visit(Overloaded{[](Colour colour) { return QStringList{colourText(colour)}; },
                                 [](double number) { return QStringList{decimalText(number)}; },
                                 [](const Vector &v) {
                                     return QStringList{decimalText(v[0]), decimalText(v[1]),
                                                        decimalText(v[2])};
                                 }},
                      setting);
}

Result<Setting> settingFromText(Kind kind, const QString &text)
{
    const auto parsed =
        parseLines(kind, kind == Kind::Vector ? text.split(u',') : QStringList{text.toUpper()});
    if (!parsed)
        return Error{.cause = Tr::tr("\"%1\" is not %2.").arg(text.trimmed(), exampleOf(kind))};
    if (parsed->isClamped)
        return Error{.cause = Tr::tr("\"%1\" has a channel outside 0 to 255.").arg(text)};
    return parsed->setting;
}

QString settingText(const Setting &setting)
{
    return linesOf(setting).join(u',');
}

QJsonValue settingJson(const Setting &setting)
{
    return std::visit(
        Overloaded{[](Colour colour) {
                       const Pixel rgb = colour.rgb();
                       return QJsonValue(QJsonArray{rgb.red, rgb.green, rgb.blue});
                   },
                   [](double number) { return QJsonValue(number); },
                   [](const Vector &v) { return QJsonValue(QJsonArray{v[0], v[1], v[2]}); }},
        setting);
}

} // namespace tw::scheme
