#include "io/snakepp/datafile.h"

#include "model/overloaded.h"
#include "model/snakepp/game.h"
#include "model/tr.h"

#include <QRegularExpression>

namespace tw::snakepp {
namespace {

/// The line that sets one property, cut into `lead` + `value` + `remark`.
struct Setting
{
    std::size_t line = 0;
    bool isSeenByGame = false; ///< The game finds this key on it.
    QString lead;
    QString value;
    QString remark;
};

/// The game trims only these.
QString trimmedAsGame(const QString &text)
{
    static const QRegularExpression padding(R"(^[ \t]+|(?<![ \t])[ \t]++$)");
    return QString(text).remove(padding);
}

QString keyLetters(const QString &key)
{
    static const QRegularExpression others("[^a-z]");
    return key.toLower().remove(others);
}

std::optional<Setting> settingOn(const QString &text, const QString &key)
{
    static const QRegularExpression start(
        R"(^[\s\x{a0}\x{feff}\x{200b}"']*+([A-Za-z]++(?:[ _-](?i:speed|length))?)["']?)"
        R"((?:[\s\x{a0}]*+[=:;,]=?[\s\x{a0}]*+|[\s\x{a0}]++))");
    static const QRegularExpression remark(
        R"((?<![\s\x{a0}])[\s\x{a0}]*+(?:#|//|;(?!\s*[-+.\d\[])|$))");
    const QRegularExpressionMatch lead = start.match(text);
    if (!lead.hasMatch() || keyLetters(lead.captured(1)) != keyLetters(key))
        return {};
    const QString rest = text.mid(lead.capturedEnd());
    const qsizetype valueLength = std::max<qsizetype>(0, rest.indexOf(remark));
    const bool isSeen =
        text.count(u'=') == 1
        && trimmedAsGame(text.section(u'=', 0, 0)).compare(key, Qt::CaseInsensitive) == 0;
    return Setting{0, isSeen, lead.captured(), rest.left(valueLength), rest.mid(valueLength)};
}

std::optional<Value> meantValue(const QString &typed, const Value &example)
{
    using Read = std::optional<Value>;
    static const QRegularExpression wrapping(R"(^["']|["']?,*+$)");
    static const QRegularExpression whole(R"(^([+-]?\d+)(?:[.,]0{0,2})?$)");
    const QString text = QString(typed).remove(wrapping).replace(u'\u2212', u'-').toLower();
    const auto boolean = [&](bool) {
        if (QStringList{"true", "yes", "y", "on", "1"}.contains(text))
            return Read(true);
        return QStringList{"false", "no", "n", "off", "0"}.contains(text) ? Read(false) : Read();
    };
    const auto integer = [&](int) { return valueFromText(whole.match(text).captured(1), example); };
    const auto palette = [&](const auto &) { return valueFromText(text, example); };
    return std::visit(Overloaded{boolean, integer, palette}, example);
}

/// What the game makes of the line, or nothing if it fails on it.
std::optional<Value> gameValue(const QString &line, const Setting &setting, const Value &example)
{
    static const QRegularExpression integer(R"(^[+-]?[0-9]+$)");
    static const QRegularExpression palette(R"(^\[(?: *\[ *(?:[-+.0-9eE]++ *){3}\]){4} *\]$)");
    if (!setting.isSeenByGame || !setting.remark.trimmed().isEmpty())
        return {};
    const QString text = trimmedAsGame(line.section(u'=', 1));
    if (std::holds_alternative<bool>(example))
        return text.compare("true", Qt::CaseInsensitive) == 0;
    const QRegularExpression &form = std::holds_alternative<int>(example) ? integer : palette;
    return form.match(text).hasMatch() ? valueFromText(text, example) : std::nullopt;
}

/// The last line on which the game finds the key; failing that, the last that looks meant for it.
std::optional<Setting> findSetting(const TextFile &file, const PropertySpec &spec)
{
    std::optional<Setting> best;
    int bestRank = 0;
    for (std::size_t i = 0; i < file.lines.size(); ++i) {
        std::optional<Setting> setting = settingOn(file.lines[i].text, spec.key);
        if (!setting)
            continue;
        // Without a usable value or a separator, it is a note that begins with the key's name.
        const bool hasSeparator = setting->lead.contains(u'=') || setting->lead.contains(u':');
        const int rank = setting->isSeenByGame                           ? 3
                         : meantValue(setting->value, spec.defaultValue) ? 2
                                                                         : int{hasSeparator};
        if (rank > 0 && rank >= bestRank) {
            setting->line = i;
            best = setting;
            bestRank = rank;
        }
    }
    return best;
}

QString expectation(const Value &example)
{
    if (std::holds_alternative<bool>(example))
        return Tr::tr("true or false");
    return std::holds_alternative<int>(example) ? Tr::tr("a whole number")
                                                : Tr::tr("twelve numbers");
}

void readProperty(const TextFile &file, const PropertySpec &spec, DataReading &reading)
{
    constexpr qsizetype longestQuote = 40;
    reading.properties[spec.key] = spec.defaultValue;
    const std::optional<Setting> setting = findSetting(file, spec);
    if (!setting) {
        reading.problems.push_back(
            {.code = "bad-value",
             .message = Tr::tr("%1 is missing; the default stands in for it.").arg(spec.key)});
        return;
    }
    const int line = static_cast<int>(setting->line) + 1;
    const std::optional<Value> meant = meantValue(setting->value, spec.defaultValue);
    if (!meant) {
        reading.problems.push_back(
            {.code = "bad-value",
             .message = Tr::tr("%1 must be %2, not \"%3\"; the default stands in for it.")
                            .arg(spec.key, expectation(spec.defaultValue),
                                 setting->value.left(longestQuote)),
             .line = line});
        return;
    }
    reading.properties[spec.key] = *meant;
    if (gameValue(file.lines[setting->line].text, *setting, spec.defaultValue) != meant) {
        reading.problems.push_back(
            {.code = "game-misreads",
             .message =
                 Tr::tr("The game cannot read this line as it is typed. It needs \"%1 = %2\".")
                     .arg(spec.key, valueToText(*meant)),
             .line = line});
    }
}

void writeProperty(TextFile &file, const PropertySpec &spec, const Value &value)
{
    const QString plain = spec.key + " = " + valueToText(value);
    const std::optional<Setting> setting = findSetting(file, spec);
    if (!setting) {
        file.insert(file.lines.size(), plain, "\n");
        return;
    }
    QString &text = file.lines[setting->line].text;
    if (gameValue(text, *setting, value) == value && meantValue(setting->value, value) == value)
        return;
    text = setting->isSeenByGame && trimmedAsGame(setting->lead).endsWith(u'=')
               ? setting->lead + valueToText(value)
               : plain;
    // The game fails on a remark after a value, but not on a line of its own.
    if (const QString remark = setting->remark.trimmed(); remark.size() > 1)
        file.insert(setting->line, remark, "\n");
}

bool isUnreadableEncoding(TextEncoding encoding)
{
    return encoding == TextEncoding::Utf8WithBom || encoding == TextEncoding::Wide;
}

} // namespace

bool looksLikeData(const TextFile &file)
{
    return std::ranges::any_of(game().info().properties, [&](const PropertySpec &spec) {
        return findSetting(file, spec).has_value();
    });
}

DataReading readData(const TextFile &file)
{
    DataReading reading;
    if (isUnreadableEncoding(file.encoding)) {
        reading.problems.push_back(
            {.code = "game-misreads",
             .message =
                 file.encoding == TextEncoding::Wide
                     ? Tr::tr("The game cannot read UTF-16 text.")
                     : Tr::tr("The game cannot read text that starts with a byte-order mark."),
             .line = 1});
    }
    for (const PropertySpec &spec : game().info().properties)
        readProperty(file, spec, reading);
    return reading;
}

QByteArray writeData(const Properties &properties, TextFile original)
{
    const bool isNew = original.lines.empty();
    if (isUnreadableEncoding(original.encoding))
        original.encoding = TextEncoding::Utf8;
    for (const PropertySpec &spec : game().info().properties)
        writeProperty(original, spec, properties.at(spec.key));
    if (isNew) // as the game's own files are
        original.lines.back().end.clear();
    const QByteArray bytes = original.encode();
    if (!isUnreadableEncoding(TextFile::decode(bytes).encoding))
        return bytes;
    // Files joined by a shell can hold several byte-order marks, or UTF-16 after UTF-8.
    const QString plain = original.text().remove(QChar::Null).remove(QChar::ByteOrderMark);
    return writeData(properties, TextFile::decode(plain.toUtf8()));
}

} // namespace tw::snakepp
