#include "io/formats/snakepp/datafile.h"

#include "io/formats/snakepp/datalines.h"
#include "model/base/tr.h"
#include "model/games/snakepp/game.h"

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

void readProperty(const TextFile &file, const PropertySpec &spec,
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
    if (gameValue(file, *setting, spec.defaultValue) != meant) {
        reading.problems.push_back(
            {.code = "game-misreads",
             .message =
                 Tr::tr("The game cannot read this line as it is typed. It needs \"%1 = %2\".")
                     .arg(spec.key, valueToText(*meant)),
             .line = line});
    }
}

void writeProperty(TextFile &file, const PropertySpec &spec, const Value &value, UnreadText unread)
{
    const QString plain = spec.key + " = " + valueToText(value);
    const std::optional<Setting> setting = findSetting(file, spec);
    if (!setting) {
        file.insert(file.lines.size(), plain, "\n");
        return;
    }
    if (unread == UnreadText::Keep && isUnread(*setting) && value == spec.defaultValue)
        return;
    if (gameValue(file, *setting, value) == value && setting->meant == value)
        return;
    const auto first = file.lines.begin() + static_cast<std::ptrdiff_t>(setting->line);
    const auto last = first + static_cast<std::ptrdiff_t>(setting->lineCount) - 1;
    last->text = setting->isSeenByGame && trimmedAsGame(setting->lead).endsWith(u'=')
                     ? setting->lead + valueToText(value)
                     : plain;
    file.lines.erase(first, last);
    // The game fails on a remark after a value, but not on a line of its own.
    for (qsizetype i = 0; i < setting->remarks.size(); ++i)
        file.insert(setting->line + i, setting->remarks[i], "\n");
}

bool isUnreadableEncoding(TextEncoding encoding)
{
    return encoding == TextEncoding::Utf8WithBom || encoding == TextEncoding::Wide;
}

} // namespace

bool looksLikeData(const TextFile &stored)
{
    const TextFile file = stored.withoutZeroBytes();
    return std::ranges::any_of(game().info().properties, [&](const PropertySpec &spec) {
        return findSetting(file, spec).has_value();
    });
}

DataReading readData(const TextFile &stored)
{
    const TextFile file = stored.withoutZeroBytes();
    DataReading reading;
    if (const Status resolved = requireNoConflict(file.text()); !resolved) {
        reading.problems.push_back({.code = unreadableCode,
                                    .message = resolved.error().cause,
                                    .line = resolved.error().line,
                                    .outlivesSave = true});
    }
    if (isUnreadableEncoding(file.encoding)) {
        reading.problems.push_back(
            {.code = "game-misreads",
             .message =
                 file.encoding == TextEncoding::Wide
                     ? Tr::tr("The game cannot read UTF-16 text.")
                     : Tr::tr("The game cannot read text that starts with a byte-order mark."),
             .line = 1});
    }
    std::set<std::size_t> understood;
    for (const PropertySpec &spec : game().info().properties) {
        const std::optional<Setting> setting = findSetting(file, spec);
        readProperty(file, spec, setting, reading);
        if (!setting || isUnread(*setting))
            continue;
        reading.otherText += setting->remarks;
        for (std::size_t i = 0; i < setting->lineCount; ++i)
            understood.insert(setting->line + i);
    }
    for (std::size_t i = 0; i < file.lines.size(); ++i) {
        if (!understood.contains(i) && !QStringView(file.lines[i].text).trimmed().isEmpty())
            reading.otherText.append(file.lines[i].text);
    }
    std::ranges::transform(reading.otherText, reading.otherText.begin(), legible);
    return reading;
}

QByteArray withDefaultOn(int line, TextFile original)
{
    original = original.withoutZeroBytes();
    for (const PropertySpec &spec : game().info().properties) {
        const std::optional<Setting> setting = findSetting(original, spec);
        if (setting && std::cmp_equal(setting->line + 1, line)) {
            writeProperty(original, spec, spec.defaultValue, UnreadText::Replace);
            break;
        }
    }
    return original.encode();
}

QByteArray writeData(const Properties &properties, TextFile original)
{
    return writeData(properties, std::move(original), UnreadText::Replace);
}

QByteArray writeData(const Properties &properties, TextFile original, UnreadText unread)
{
    original = original.withoutZeroBytes();
    if (isUnreadableEncoding(original.encoding)) {
        // Files joined by a shell can hold several byte-order marks.
        original =
            TextFile::decode(StoredText().encode(original.text().remove(QChar::ByteOrderMark)));
    }
    const bool isNew = original.lines.empty();
    for (const PropertySpec &spec : game().info().properties)
        writeProperty(original, spec, properties.at(spec.key), unread);
    if (isNew) // as the game's own files are
        original.lines.back().end.clear();
    const QByteArray bytes = original.encode();
    // Raw bytes at the start may spell another mark.
    const TextFile again = TextFile::decode(bytes);
    return isUnreadableEncoding(again.encoding) ? writeData(properties, again, unread) : bytes;
}

} // namespace tw::snakepp
