#include "app/start/launch.h"

#include "app/arguments.h"
#include "app/commands/commands.h"
#include "editor/jobs/job.h"
#include "editor/widgets/eventfilter.h"
#include "editor/window/mainwindow.h"
#include "model/base/tr.h"

#include <QApplication>
#include <QFileOpenEvent>

namespace tw {
namespace {

QString helpText()
{
    QStringList lines{
        Tr::tr("Usage: tilewright [PATH...] [--play] [--level N]"),
        Tr::tr("       tilewright COMMAND ...   (COMMAND --help says more)"),
        {},
        Tr::tr("Opens levels, banks or colour schemes in the editor; with --play, in play-test."),
        {},
        Tr::tr("Commands, which need no display:")};
    for (const Command &command : allCommands())
        lines.append(QString("  %1 %2").arg(command.name, -8).arg(command.summary));
    return lines.join(u'\n');
}

/// What would stop a tester's launch is said on the terminal, where a script can see it.
Status checkLaunch(const Launch &launch, const QCommandLineParser &parser)
{
    for (const QString &path : launch.paths) {
        if (!QFileInfo::exists(path))
            return Error{.file = path,
                         .cause = Tr::tr("There is no such file, folder or command.")};
    }
    if (launch.plays && !launch.paths.isEmpty()) {
        if (const Result<Level> level = chosenLevel(openWhole(launch.paths.first()), parser);
            !level)
            return level.error();
    }
    return Done{};
}

void openRequested(const QString &path)
{
    for (QWidget *widget : QApplication::topLevelWidgets()) {
        auto *window = qobject_cast<MainWindow *>(widget);
        const Document *open = window ? window->context().workspace.document() : nullptr;
        if (open && QFileInfo(open->path()) == QFileInfo(path)) {
            window->raise();
            window->activateWindow();
            return;
        }
    }
    MainWindow::create()->context().files.open(path);
}

} // namespace

std::variant<Launch, ExitCode> parseLaunch(const QStringList &arguments, Console &console)
{
    QCommandLineParser parser;
    parser.addOptions({QCommandLineOption("play"), levelOption(),
                       QCommandLineOption(QStringList{"d", "debug"}),
                       QCommandLineOption(QStringList{"h", "help"}),
                       QCommandLineOption(QStringList{"v", "version"})});
    if (!parser.parse(withTypedPaths(arguments, {})))
        return console.fail({.cause = parser.errorText()});
    if (parser.isSet("help") || parser.isSet("version")) {
        console.print(parser.isSet("help")
                          ? helpText()
                          : "tilewright " + QCoreApplication::applicationVersion());
        return ExitCode::Done;
    }
    Launch launch{.paths = parser.positionalArguments(), .plays = parser.isSet("play")};
    if (parser.isSet("level")) {
        const Result<Slot> slot = parseSlot(parser.value("level"));
        if (!slot)
            return console.fail(slot.error());
        launch.slot = *slot;
    }
    if (const Status possible = checkLaunch(launch, parser); !possible)
        return console.fail(possible.error());
    return launch;
}

void openWindows(const Launch &launch)
{
    auto *first = new MainWindow;
    first->setAttribute(Qt::WA_DeleteOnClose);
    const WindowContext &context = first->context();
    // A tester who asked for play is not held up; the work waits for the next start.
    const bool hasRecovered = !launch.plays && first->offerRecovery();
    if (!hasRecovered && launch.paths.isEmpty())
        first->openUsual();
    for (const QString &path : launch.paths) {
        if (Document *open = context.workspace.document(); !open)
            context.files.open(path);
        else if (QFileInfo(open->path()) != QFileInfo(path))
            MainWindow::create()->context().files.open(path);
    }
    if (BankDocument *bank = context.workspace.bank();
        bank && launch.slot && numberOf(*launch.slot) <= bank->capacity())
        bank->setSlot(*launch.slot);
    first->show();
    if (launch.plays && context.workspace.level())
        context.actions["test.play"]->trigger();
}

void takeOpenRequests(QObject &owner)
{
    new EventFilter(QCoreApplication::instance(), &owner, [&owner](QObject *, QEvent &event) {
        if (event.type() != QEvent::FileOpen)
            return false;
        whenNotWaiting(
            &owner, [path = static_cast<QFileOpenEvent &>(event).file()] { openRequested(path); });
        return true;
    });
}

} // namespace tw
