#include "io/formats/snakepp/datafile.h"

#include "model/base/tr.h"
#include "model/games/snakepp/game.h"

#include <QRegularExpression>

#include <set>

namespace tw::snakepp {
namespace {

/// Something was typed there, and it is not known what it means.
bool isUnread(const Setting &setting)
{
    return !setting.meant && !setting.typed.isEmpty();
}

QString expectation(const Value &example)
{
    if (std::holds_alternative<bool>(example))
        return Tr::tr("true or false");
    return std::holds_alternative<int>(example) ? Tr::tr("a whole number")
                                                : Tr::tr("twelve numbers");
}

void readProperty(const QStringList &lines, const FieldSpec &spec,
                  const std::optional<Setting> &setting, DataReading &reading)
{
    constexpr qsizetype longestQuote = 40;
    reading.properties[spec.key] = spec.defaultValue;
    if (!setting) {
        reading.problems.push_back(
            {.code = "bad-value",
             .message = Tr::tr("%1 is missing; the default stands in for it.").arg(spec.key)});
        return;
    }
    const int line = static_cast<int>(setting->line) + 1;
    const std::optional<Value> &meant = setting->meant;
    if (!meant) {
        reading.problems.push_back(
            {.code = "bad-value",
             .message =
                 Tr::tr("%1 must be %2, not \"%3\". The editor shows the default in its place.")
                     .arg(spec.key, expectation(spec.defaultValue),
                          setting->typed.left(longestQuote)),
             .line = line,
             .outlivesSave = isUnread(*setting)});
        return;
    }
    reading.properties[spec.key] = *meant;
    if (gameValue(lines, *setting, spec.defaultValue) != meant) {
        reading.problems.push_back(
            {.code = "game-misreads",
             .message =
                 Tr::tr("The game cannot read this line as it is typed. It needs \"%1 = %2\".")
                     .arg(spec.key, valueToText(*meant)),
             .line = line});
    }
}

/// Puts `value` in the place of the lines of `setting`.
void rewriteSetting(TextPatch &patch, const Setting &setting, const QString &key,
                    const Value &value)
{
    const bool keepsLead =
        setting.isSeenByGame && setting.lead.contains(QRegularExpression(R"(=[ \t]*\z)"));
    // The game fails on a remark after a value, but not on a line of its own.
    patch.splice(setting.line, 0, setting.remarks);
    patch.splice(setting.line, setting.lineCount,
                 {(keepsLead ? setting.lead : key + " = ") + valueToText(value)});
}

bool isReadableEncoding(const StoredText &file)
{
    return file.isUtf8() && !file.hasBom;
}

} // namespace

bool looksLikeData(const StoredText &stored)
{
    const QStringList lines = stored.withoutZeroBytes().lines();
    return std::ranges::any_of(game().schema().properties, [&](const FieldSpec &spec) {
        return findSetting(lines, spec).has_value();
    });
}

DataReading readData(const StoredText &stored)
{
    const StoredText file = stored.withoutZeroBytes();
    DataReading reading;
    if (const Status resolved = requireNoConflict(file.text); !resolved) {
        reading.problems.push_back({.code = unreadableCode,
                                    .message = resolved.error().cause,
                                    .line = resolved.error().line,
                                    .outlivesSave = true});
    }
    if (!isReadableEncoding(file)) {
        reading.problems.push_back(
            {.code = "game-misreads",
             .message =
                 !file.isUtf8()
                     ? Tr::tr("The game cannot read UTF-16 text.")
                     : Tr::tr("The game cannot read text that starts with a byte-order mark."),
             .line = 1});
    }
    const QStringList lines = file.lines();
    std::set<qsizetype> understood;
    for (const FieldSpec &spec : game().schema().properties) {
        const std::optional<Setting> setting = findSetting(lines, spec);
        readProperty(lines, spec, setting, reading);
        if (!setting || isUnread(*setting))
            continue;
        reading.otherText += setting->remarks;
        for (qsizetype i = 0; i < setting->lineCount; ++i)
            understood.insert(setting->line + i);
    }
    for (qsizetype i = 0; i < lines.size(); ++i) {
        if (!understood.contains(i) && !QStringView(lines[i]).trimmed().isEmpty())
            reading.otherText.append(lines[i]);
    }
    std::ranges::transform(reading.otherText, reading.otherText.begin(), legible);
    return reading;
}

QByteArray withDefaultOn(int line, const StoredText &original)
{
    const StoredText file = original.withoutZeroBytes();
    TextPatch patch = file.patch("\n");
    for (const FieldSpec &spec : game().schema().properties) {
        const std::optional<Setting> setting = findSetting(file.lines(), spec);
        if (setting && setting->line + 1 == line)
            rewriteSetting(patch, *setting, spec.key, spec.defaultValue);
    }
    return file.encodeAsUtf8(patch.text());
}

QByteArray writeData(const Fields &properties, const StoredText &original)
{
    StoredText file = original.withoutZeroBytes();
    // Files joined by a shell can hold several byte-order marks.
    if (!isReadableEncoding(file))
        file = {file.text.remove(QChar::ByteOrderMark)};
    const QStringList lines = file.lines();
    TextPatch patch = file.patch("\n");
    for (const FieldSpec &spec : game().schema().properties) {
        const Value &value = properties.at(spec.key);
        const std::optional<Setting> setting = findSetting(lines, spec);
        if (!setting)
            patch.splice(lines.size(), 0, {spec.key + " = " + valueToText(value)});
        else if (isUnread(*setting)
                     ? value != spec.defaultValue
                     : setting->meant != value || gameValue(lines, *setting, value) != value)
            rewriteSetting(patch, *setting, spec.key, value);
    }
    // The game's own files have no line end at their end.
    const QByteArray bytes = file.encode(patch.text()).chopped(lines.isEmpty() ? 1 : 0);
    // Raw bytes at the start may spell another mark.
    const StoredText again = StoredText::decode(bytes);
    return isReadableEncoding(again) ? bytes : writeData(properties, again);
}

} // namespace tw::snakepp
