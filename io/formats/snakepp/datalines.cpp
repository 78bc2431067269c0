#include "io/formats/snakepp/datafile.h"
#include "model/base/overloaded.h"
#include "model/base/spelling.h"

#include <QRegularExpression>

namespace tw::snakepp {
namespace {

/// How well a line suits a key. Of equals, the last line counts.
enum class Fit : std::uint8_t { None, UnreadValue, MisspeltKey, IntendedValue, SeenByGame };

/// The game trims only spaces and tabs.
QString trimmedAsGame(const QString &text)
{
    static const QRegularExpression padding(R"(^[ \t]+|(?<![ \t])[ \t]++$)");
    return QString(text).remove(padding);
}

/// Cuts a remark off `text`, and gives that.
QString takeRemark(QString &text)
{
    static const QRegularExpression remark(
        R"((?<![\s\x{a0}])[\s\x{a0}]*+(?:#|//|;(?!\s*[-+.\d\[])|$))");
    const qsizetype length = std::max<qsizetype>(0, text.indexOf(remark));
    return std::exchange(text, text.left(length)).mid(length).trimmed();
}

/// Takes off a unit or words after a value: "12 tiles/s", "true (for now)". Not "7 or 8".
QString takeUnit(QString &text)
{
    static const QRegularExpression unit(
        R"(\A(?:[-+]?[\d.,]*\d(?=[\s(]|\p{L}{2})|(?i:true|false)\b|\w+(?=\s*\()|.*\]))"
        R"([\s\x{a0},]*+(\(.*|(?:[-\p{Pd}]\s)?\p{L}\D*)\z)");
    const QRegularExpressionMatch match = unit.match(text);
    if (!match.hasMatch())
        return {};
    text = text.left(match.capturedStart(1)).trimmed();
    return "# " + match.captured(1);
}

std::optional<Value> meantValue(const QString &typed, const Value &example)
{
    using Read = std::optional<Value>;
    static const QRegularExpression wrapping(
        R"(^["'\x{201c}\x{201e}]|["'\x{201d}\x{201c}]?[,.]*+$)");
    static const QRegularExpression whole(R"(^([+-]?\d+)(?:[.,]0{0,2})?$)");
    const QString text = withPlainDashes(typed.trimmed()).remove(wrapping).toLower();
    const auto boolean = [&](bool) {
        if (QStringList{"true", "yes", "y", "on", "1"}.contains(text))
            return Read(true);
        return QStringList{"false", "no", "n", "off", "0"}.contains(text) ? Read(false) : Read();
    };
    const auto integer = [&](int) { return valueFromText(whole.match(text).captured(1), example); };
    const auto palette = [&](const auto &) { return valueFromText(text, example); };
    return std::visit(Overloaded{boolean, integer, palette}, example);
}

/// Reads the value that begins with `text`, taking in the lines below for as long as it goes on.
void readValue(const QStringList &lines, QString text, const Value &example, Setting &setting)
{
    static const QRegularExpression bracketsAlone(R"(\A\s*[\])}][\s\])},;]*\z)");
    constexpr qsizetype mostLines = 24;
    const bool allowsUnit = setting.lead.contains(u'=') || setting.lead.contains(u':');
    QStringList remarks{takeRemark(text)};
    setting.typed = text;
    setting.isBare = remarks.first().isEmpty();
    setting.remarks = remarks;
    const qsizetype end = std::min(lines.size(), setting.line + mostLines);
    for (qsizetype next = setting.line + 1;; ++next) {
        QString bare = text;
        const QString unit = allowsUnit ? takeUnit(bare) : QString();
        setting.meant = meantValue(bare, example);
        if (setting.meant) {
            while (next < end && lines[next].contains(bracketsAlone))
                ++next;
            setting.lineCount = next - setting.line;
            setting.remarks = remarks << unit;
            break;
        }
        const bool goesOn =
            std::holds_alternative<CosinePalette>(example) || text.trimmed().isEmpty();
        if (next == end || !goesOn)
            break;
        QString more = lines[next];
        remarks.append(takeRemark(more));
        text += u' ' + more;
    }
    setting.remarks.removeIf([](const QString &remark) { return remark.size() < 2; });
}

std::pair<Fit, Setting> settingOn(const QStringList &lines, qsizetype line, const FieldSpec &spec)
{
    static const QRegularExpression start(
        R"(^[\s\x{a0}\x{feff}\x{200b}"']*+([A-Za-z]++(?:[ _-](?i:speed|length))?)["']?)"
        R"((?:[\s\x{a0}]*+[=:;,]=?[\s\x{a0}]*+|[\s\x{a0}]++|$))");
    const QString &text = lines[line];
    const QRegularExpressionMatch lead = start.match(text);
    const QString key = lettersOf(lead.captured(1));
    const QString wanted = spec.key.toLower();
    const bool isKey = key == wanted;
    if (!isKey && !isMisspelling(key, wanted) && "snake" + key != wanted)
        return {};
    Setting setting{.line = line, .lead = lead.captured()};
    setting.isSeenByGame =
        text.count(u'=') == 1
        && trimmedAsGame(text.section(u'=', 0, 0)).compare(spec.key, Qt::CaseInsensitive) == 0;
    readValue(lines, text.mid(lead.capturedEnd()), spec.defaultValue, setting);
    if (setting.isSeenByGame)
        return {Fit::SeenByGame, setting};
    if (setting.meant)
        return {isKey ? Fit::IntendedValue : Fit::MisspeltKey, setting};
    // Without a usable value or a separator, it is a note that begins with the key's name.
    const bool hasSeparator = setting.lead.contains(u'=') || setting.lead.contains(u':');
    return {isKey && hasSeparator ? Fit::UnreadValue : Fit::None, setting};
}

} // namespace

std::optional<Value> gameValue(const QStringList &lines, const Setting &setting,
                               const Value &example)
{
    static const QRegularExpression integer(R"(^[+-]?[0-9]+$)");
    static const QRegularExpression palette(R"(^\[(?: *\[ *(?:[-+.0-9eE]++ *){3}\]){4} *\]$)");
    if (!setting.isSeenByGame || !setting.isBare || setting.lineCount > 1)
        return {};
    const QString text = trimmedAsGame(lines[setting.line].section(u'=', 1));
    if (std::holds_alternative<bool>(example))
        return text.compare("true", Qt::CaseInsensitive) == 0;
    const QRegularExpression &form = std::holds_alternative<int>(example) ? integer : palette;
    return form.match(text).hasMatch() ? valueFromText(text, example) : std::nullopt;
}

std::optional<Setting> findSetting(const QStringList &lines, const FieldSpec &spec)
{
    std::optional<Setting> best;
    Fit bestFit = Fit::None;
    for (qsizetype line = lines.size(); line-- > 0 && bestFit != Fit::SeenByGame;) {
        if (lines[line].isEmpty())
            continue;
        if (const auto [fit, setting] = settingOn(lines, line, spec); fit > bestFit) {
            best = setting;
            bestFit = fit;
        }
    }
    return best;
}

} // namespace tw::snakepp
