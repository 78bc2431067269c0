#include "app/command.h"

#include "io/disk/writer.h"
#include "io/games/shipped.h"
#include "io/platform/system.h"
#include "model/base/tr.h"

#include <QDir>
#include <QRegularExpression>

namespace tw {
namespace {

/// Moves the plain arguments behind a "--", so that a value such as -1 is not taken for an option.
QStringList withValuesLast(const QStringList &words, const QList<QCommandLineOption> &options)
{
    static const QRegularExpression option(R"(\A(--[a-z]|-[hl][0-9]*\z))");
    const auto awaitsValue = [&](const QString &word) {
        return std::ranges::any_of(options, [&](const QCommandLineOption &each) {
            return !each.valueName().isEmpty() && each.names().contains(word.section(u'-', -1));
        });
    };
    QStringList front;
    QStringList values;
    qsizetype i = 0;
    for (; i < words.size() && words[i] != "--"; ++i) {
        const bool isOption = words[i].contains(option);
        (isOption ? front : values).append(words[i]);
        if (isOption && awaitsValue(words[i]))
            front.append(words.value(++i));
    }
    return front + QStringList{"--"} + values + words.mid(i + 1);
}

} // namespace

QString typedPath(const QString &word)
{
    return sys::throughLinks(QDir::fromNativeSeparators(word));
}

QStringList withTypedPaths(QStringList words, const QList<QCommandLineOption> &options)
{
    const auto takesText = [&](const QString &word) {
        return std::ranges::any_of(options, [&](const QCommandLineOption &option) {
            return word == "--" + option.names().constLast()
                   && (option.valueName() == "TEXT" || option.valueName().startsWith("NAME"));
        });
    };
    for (qsizetype i = 0; i < words.size(); ++i) {
        if (takesText(words[i])) {
            ++i;
        } else if (!takesText(words[i].section(u'=', 0, 0))) {
            const qsizetype start = words[i].startsWith("--") ? words[i].indexOf(u'=') + 1 : 0;
            words[i] = words[i].left(start) + typedPath(words[i].mid(start));
        }
    }
    return words;
}

ExitCode runCommand(const Command &command, const QStringList &arguments, Console &console)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    parser.addOptions(command.options);
    parser.addOption({{"h", "help"}, Tr::tr("Shows this help.")});
    const QString usage =
        Tr::tr("Usage: tilewright %1 %2 [options]").arg(command.name, command.usage);

    QStringList words = command.takesValues ? withValuesLast(arguments, command.options)
                                            : withTypedPaths(arguments, command.options);
    words.prepend(command.name);
    if (!parser.parse(words))
        return console.fail({.cause = parser.errorText() + u'\n' + usage});
    if (parser.isSet("help")) {
        console.print(usage + u'\n' + parser.helpText().section(u'\n', 1).trimmed());
        if (!command.details.isEmpty())
            console.print("\n  " + command.details.join("\n  "));
        return ExitCode::Done;
    }
    const qsizetype count = parser.positionalArguments().size();
    if (count < command.fewestArguments || count > command.mostArguments) {
        const QString cause = count < command.fewestArguments
                                  ? Tr::tr("An argument is missing.")
                                  : Tr::tr("There are too many arguments.");
        return console.fail({.cause = cause + u'\n' + usage});
    }
    if (parser.positionalArguments().mid(0, command.takesValues ? 1 : count).contains(QString()))
        return console.fail({.cause = Tr::tr("An argument is empty.") + u'\n' + usage});
    shippedGames();
    const ExitCode code = command.run(parser, console);
    for (const QString &line : takeRollbackReport())
        console.note(line);
    return code;
}

} // namespace tw
