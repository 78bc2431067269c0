#include "model/game/launchwords.h"

#include "model/base/tr.h"

#include <QRegularExpression>

#include <map>

namespace tw {
namespace {

const QRegularExpression &launchPlaceholder()
{
    static const QRegularExpression form(R"(\{(level|name|file|x|y)\})");
    return form;
}

/// Whether the word at `index` is the script of a shell, as in `sh -c "game {name}"`.
bool isShellScript(const QStringList &words, qsizetype index)
{
    static const QRegularExpression unixShell(R"((?i)(?:\A|[/\\])(?:ba|da|z|k|fi)?sh(?:\.exe)?\z)");
    static const QRegularExpression scriptOption(R"(\A-[a-z]*c\z)");
    static const QRegularExpression windowsShell(
        R"((?i)(?:\A|[/\\])(?:cmd|powershell|pwsh)(?:\.exe)?\z)");
    const QStringList before = words.first(index);
    return (before.first().contains(windowsShell) && !before.contains("-File", Qt::CaseInsensitive))
           || (!before.filter(unixShell).isEmpty() && before.last().contains(scriptOption));
}

/// Windows gives a batch file to cmd.exe, for which there is no safe way to quote.
Status checkForBatchFile(const QString &program, const QString &value)
{
    static const QRegularExpression batchFile(R"((?i)\.(?:bat|cmd)[. ]*\z)");
    static const QRegularExpression special(R"([^\p{L}\p{N}\p{M} _./+-])");
    const QRegularExpressionMatch found = special.match(value);
    if (!program.contains(batchFile) || !found.hasMatch())
        return Done{};
    return Error{.cause =
                     Tr::tr("A batch file would misread the %1 in \"%2\". Rename the level, or "
                            "start the game's program itself.")
                         .arg(found.captured(), value)};
}

} // namespace

Status checkLaunchWords(const QStringList &words)
{
    if (words.value(0).trimmed().isEmpty())
        return Error{.cause = Tr::tr("The command must begin with a program.")};
    if (words.first().contains(launchPlaceholder()))
        return Error{.cause = Tr::tr("A placeholder cannot be part of the program's name.")};
    for (qsizetype i = 1; i < words.size(); ++i) {
        if ((words[i].contains("{name}") || words[i].contains("{file}")) && isShellScript(words, i))
            return Error{.cause = Tr::tr("A shell would read {name} or {file} as code. Pass it to "
                                         "the game as an argument of its own.")};
    }
    return Done{};
}

Result<QStringList> filledLaunchWords(const QStringList &words, const LaunchPoint &point)
{
    if (const Status sound = checkLaunchWords(words); !sound)
        return sound.error();
    const std::map<QString, QString> values{
        {"level", QString::number(point.level)},
        {"name", QString(point.name).remove(QChar::Null)},
        {"file", point.file.startsWith(u'-') ? "./" + point.file : point.file},
        {"x", QString::number(point.cell.x)},
        {"y", QString::number(point.cell.y)}};
    QStringList filled;
    for (const QString &word : words) {
        QString text;
        qsizetype done = 0;
        for (const QRegularExpressionMatch &match : launchPlaceholder().globalMatch(word)) {
            const QString &value = values.at(match.captured(1));
            if (const Status plain = checkForBatchFile(words.first(), value); !plain)
                return plain.error();
            text += word.mid(done, match.capturedStart() - done) + value;
            done = match.capturedEnd();
        }
        text += word.mid(done);
        const bool mayBeOption = !words.first(filled.size()).contains("--");
        if (mayBeOption && text.startsWith(u'-') && !word.startsWith(u'-'))
            return Error{.cause = Tr::tr("The game would take \"%1\" for an option. Rename the "
                                         "level, or write it like this: --name={name}")
                                      .arg(text)};
        filled.append(text);
    }
    return filled;
}

} // namespace tw
