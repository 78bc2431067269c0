#include "editor/files/realgame.h"

#include "editor/files/commandfield.h"
#include "editor/files/installflow.h"
#include "editor/widgets/controls.h"
#include "io/formats/registry.h"
#include "io/install/gamefolder.h"
#include "model/base/tr.h"
#include "model/game/game.h"

#include <QDir>
#include <QProcess>
#include <QSettings>
#include <QStandardPaths>
#include <QVBoxLayout>

namespace tw {

namespace {

constexpr QLatin1StringView commandsSetting("play/commands");

/// Levels that lie in a game's own folder are played in that game. Empty for any others.
QString gameFolderAround(const BankDocument &document)
{
    if (!document.descriptionPath().isEmpty())
        return QFileInfo(document.descriptionPath()).absolutePath();
    const Format *own = installedFormatOf(*document.game());
    if (!own || own->info().gameFolder.isEmpty())
        return {};
    const QString levels = QFileInfo(document.path()).absoluteFilePath() + u'/';
    const qsizetype at =
        levels.lastIndexOf(u'/' + own->info().gameFolder.section(u'/', 0, 0) + u'/');
    return at > 0 && findLevelFolder(*document.game(), levels.left(at)) ? levels.left(at)
                                                                        : QString();
}

/// Never the folder that Tilewright happens to have been started in.
QString folderToRunIn(const BankDocument &document, const QString &chosen)
{
    for (const QString &folder :
         {chosen, gameFolderAround(document), RealGame::saved(*document.game()).folder}) {
        if (QFileInfo(folder).isDir())
            return QFileInfo(folder).canonicalFilePath();
    }
    return QDir(document.location().folder).canonicalPath();
}

/// Asks unless one has been accepted for that folder. Empty if the user gives none.
QString commandFor(QWidget *window, const Game &game, const QString &folder, int level)
{
    for (const GameCommand &command : GameCommand::accepted()) {
        if (command.gameId == game.id() && command.folder == folder)
            return command.line;
    }
    QDialog dialog(window);
    dialog.setWindowTitle(Tr::tr("Run in the Real Game"));
    auto *field =
        new CommandField(Tr::tr("Command"), RealGame::saved(game).command, QString::number(level));
    field->setMinimumWidth(scaledWithText(dialog, 480));
    QLabel *question = plainLabel(Tr::tr("The command that starts %1 in this folder:\n%2")
                                      .arg(game.name(), QDir::toNativeSeparators(folder)));
    question->setWordWrap(true);
    auto *column = new QVBoxLayout(&dialog);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addWidget(question);
    column->addWidget(field);
    column->addWidget(hintLabel(Tr::tr("{level} stands for the level's number, as in: "
                                       "java -jar snake.jar -d -l {level}")));
    column->addWidget(dialogButtons(dialog, Tr::tr("Run")));
    if (dialog.exec() != QDialog::Accepted)
        return {};
    GameCommand{game.id(), folder, field->command()}.accept();
    return field->command();
}

/// Windows does not look for a program in the folder that it is to run in.
QString programPath(const QString &name, const QString &folder)
{
    const QString beside = QStandardPaths::findExecutable(name, {QDir(folder).absolutePath()});
    return beside.isEmpty() || !QStandardPaths::findExecutable(name).isEmpty() ? name : beside;
}

} // namespace

RealGame RealGame::saved(const Game &game)
{
    const QSettings settings;
    const QString group = "games/" + game.id();
    return {settings.value(group + "/folder").toString(),
            settings.value(group + "/command").toString()};
}

void RealGame::save(const Game &game) const
{
    QSettings settings;
    settings.beginGroup("games/" + game.id());
    settings.setValue("folder", folder);
    settings.setValue("command", command);
}

std::vector<GameCommand> GameCommand::accepted()
{
    QSettings settings;
    std::vector<GameCommand> commands(settings.beginReadArray(commandsSetting));
    for (int index = 0; GameCommand & command : commands) {
        settings.setArrayIndex(index++);
        command = {settings.value("game").toString(), settings.value("folder").toString(),
                   settings.value("command").toString()};
    }
    return commands;
}

void GameCommand::accept() const
{
    std::vector<GameCommand> commands = accepted();
    std::erase_if(commands, [this](const GameCommand &other) {
        return other.gameId == gameId && other.folder == folder;
    });
    if (!line.isEmpty())
        commands.push_back(*this);
    QSettings settings;
    settings.remove(commandsSetting);
    settings.beginWriteArray(commandsSetting);
    for (int index = 0; const GameCommand &command : commands) {
        settings.setArrayIndex(index++);
        settings.setValue("game", command.gameId);
        settings.setValue("folder", command.folder);
        settings.setValue("command", command.line);
    }
    settings.endArray();
}

void runRealGame(QWidget *window, const BankDocument &document, const QString &gameFolder)
{
    const Game &game = *document.game();
    const QString folder = folderToRunIn(document, gameFolder);
    const std::optional<Slot> slot = updateInstalledCopy(window, document, folder);
    if (!slot)
        return;
    const int level =
        *slot == document.focus().slot
            ? numberInGame(document.bank(), *slot, document.format(), document.location())
            : numberOf(*slot);
    const QStringList words =
        wordsOfCommand(commandFor(window, game, folder, level), QString::number(level));
    if (words.isEmpty())
        return;
    QProcess process;
    process.setProgram(programPath(words.first(), folder));
    process.setArguments(words.mid(1));
    process.setWorkingDirectory(folder);
    if (!process.startDetached())
        showError(window, Tr::tr("The game could not be started."),
                  {.file = words.first(), .cause = process.errorString()});
}

} // namespace tw
