#include "editor/files/gamecommand.h"

#include "model/base/tr.h"

#include <QDir>
#include <QProcess>
#include <QSettings>
#include <QStandardPaths>

namespace tw {
namespace {

constexpr QLatin1StringView commandsSetting("play/commands");

/// A bare name is looked for among the system's programs, and then in the game's folder. It is
/// never looked for in the folder that Tilewright was started in, as Windows would.
Result<QString> programPath(const QString &name, const QString &folder)
{
    const bool isBare = !QDir::fromNativeSeparators(name).contains(u'/');
    QString path = isBare ? QStandardPaths::findExecutable(name) : QString();
    if (path.isEmpty())
        path = QStandardPaths::findExecutable(name, {folder});
    if (!path.isEmpty())
        return path;
    return Error{.cause = (QFileInfo(QDir(folder), name).isFile()
                               ? Tr::tr("The file \"%1\" is not executable.")
                               : Tr::tr("The program \"%1\" was not found."))
                              .arg(name)};
}

} // namespace

std::vector<GameCommand> GameCommand::accepted()
{
    QSettings settings;
    std::vector<GameCommand> commands(settings.beginReadArray(commandsSetting));
    for (int index = 0; GameCommand & command : commands) {
        settings.setArrayIndex(index++);
        command = {
            settings.value("game").toString(), settings.value("folder").toString(),
            settings.value("words", QProcess::splitCommand(settings.value("command").toString()))
                .toStringList(),
            settings.value("source").toString(), settings.value("suggestion").toStringList()};
    }
    std::erase_if(commands, [](const GameCommand &command) { return command.words.isEmpty(); });
    return commands;
}

std::optional<GameCommand> GameCommand::acceptedBefore() const
{
    std::optional<GameCommand> found;
    for (const GameCommand &other : accepted()) {
        if (other.gameId != gameId || other.folder != folder)
            continue;
        if (other.source == source)
            return other;
        if (other.source.isEmpty() && (source == folder || suggestion.isEmpty()))
            found = other;
    }
    return found;
}

void GameCommand::accept() const
{
    std::vector<GameCommand> commands = accepted();
    std::erase_if(commands, [this](const GameCommand &other) {
        return other.gameId == gameId && other.folder == folder
               && (other.source == source || (other.source.isEmpty() && source == folder));
    });
    if (!words.isEmpty())
        commands.push_back(*this);
    QSettings settings;
    settings.remove(commandsSetting);
    settings.beginWriteArray(commandsSetting);
    for (int index = 0; const GameCommand &command : commands) {
        settings.setArrayIndex(index++);
        settings.setValue("game", command.gameId);
        settings.setValue("folder", command.folder);
        settings.setValue("words", command.words);
        settings.setValue("source", command.source);
        if (!command.suggestion.isEmpty())
            settings.setValue("suggestion", command.suggestion);
    }
    settings.endArray();
}

Result<QStringList> GameCommand::filledFor(const LaunchPoint &point) const
{
    QStringList own = words;
    if (source.isEmpty())
        own.replaceInStrings("{level}", QString::number(point.level));
    else if (const Status sound = checkLaunchWords(own); !sound)
        return sound.error();
    const Result<QString> program = programPath(own.first(), folder);
    if (!program)
        return program.error();
    own.first() = QDir::toNativeSeparators(*program);
    return source.isEmpty() ? own : filledLaunchWords(own, point);
}

} // namespace tw
