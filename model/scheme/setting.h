#pragma once

#include "model/base/result.h"
#include "model/scheme/colour.h"

#include <QJsonValue>
#include <QStringList>

namespace tw::scheme {

/// In the order of the alternatives of `Setting`.
enum class Kind : std::uint8_t { Colour, Number, Vector };

/// Red, green and blue, with no range.
using Vector = std::array<double, 3>;
/// The value of a keyword.
using Setting = std::variant<Colour, double, Vector>;

Kind kindOf(const Setting &setting);
/// How many lines a value takes in a file.
int lineCount(Kind kind);
/// What a value of the kind looks like, for a message.
QString exampleOf(Kind kind);

/// Spaces do not count anywhere in a scheme.
QString withoutSpaces(QString text);

struct ParsedSetting
{
    Setting setting;
    bool isClamped = false; ///< A colour channel was outside 0-255.
};

/// A number as the game reads one.
std::optional<double> parseDecimal(const QString &line);
/// Reads the value lines of a file; nothing if they are not of that kind.
std::optional<ParsedSetting> parseLines(Kind kind, const QStringList &lines,
                                        decltype(&parseDecimal) readNumber = parseDecimal);
QStringList linesOf(const Setting &setting);

/// Reads `RGB: r, g, b`, `HSV: h, s, v`, a number or `x,y,z`. It refuses what is out of range.
Result<Setting> settingFromText(Kind kind, const QString &text);
/// One line that `settingFromText` reads back exactly.
QString settingText(const Setting &setting);
/// A number or three; a colour is given as RGB.
QJsonValue settingJson(const Setting &setting);

} // namespace tw::scheme
