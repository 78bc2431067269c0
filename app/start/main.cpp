#include "app/commands/commands.h"
#include "app/start/launch.h"
#include "editor/preferences/language.h"
#include "editor/widgets/theme.h"
#include "io/platform/process.h"
#include "model/base/tr.h"

#include <QApplication>
#include <QFile>

namespace {

using namespace tw;

ExitCode runEditor(int argc, char **argv, const QStringList &arguments, Console &console)
{
    const QApplication application(argc, argv);
    QGuiApplication::setDesktopFileName("tilewright");
    installLanguage(savedLanguage.get());
    const std::variant<Launch, ExitCode> launch = parseLaunch(arguments, console);
    if (const ExitCode *code = std::get_if<ExitCode>(&launch))
        return *code;
    initialiseTheme();
    takeOpenRequests(*qApp);
    openWindows(std::get<Launch>(launch));
    return QApplication::exec() == 0 ? ExitCode::Done : ExitCode::Failed;
}

ExitCode dispatch(int argc, char **argv, Console &console)
{
    const QStringList arguments = sys::argumentsOf(argc, argv);
    const bool asksForText = std::ranges::any_of(arguments, [](const QString &argument) {
        return QStringList{"-h", "--help", "-v", "--version"}.contains(argument);
    });
    const Command *command = findCommand(arguments.value(1));
    if (!command && !asksForText && sys::canOpenWindows())
        return runEditor(argc, argv, arguments, console);

    // What is printed here is read by scripts, so it is English in every locale.
    const bool needsFonts = command && !command->optionNeedingFonts.isEmpty()
                            && arguments.contains("--" + command->optionNeedingFonts);
    if (needsFonts)
        sys::prepareToDrawOffScreen();
    const std::unique_ptr<QCoreApplication> application =
        needsFonts ? std::make_unique<QGuiApplication>(argc, argv)
                   : std::make_unique<QCoreApplication>(argc, argv);
    installLanguage("en");
    if (command)
        return runCommand(*command, arguments.mid(2), console);
    const std::variant<Launch, ExitCode> launch = parseLaunch(arguments, console);
    if (const ExitCode *code = std::get_if<ExitCode>(&launch))
        return *code;
    return console.fail(
        {.cause = Tr::tr("The editor needs a display. See --help for the commands that do not.")});
}

} // namespace

int main(int argc, char **argv)
{
    sys::prepareProcess();
    QCoreApplication::setOrganizationName("tilewright");
    QCoreApplication::setApplicationName("tilewright");
    QCoreApplication::setApplicationVersion(TILEWRIGHT_VERSION);

    QFile out;
    QFile err;
    out.open(stdout, QIODevice::WriteOnly);
    err.open(stderr, QIODevice::WriteOnly | QIODevice::Unbuffered);
    Console console(out, err);
    const ExitCode code = dispatch(argc, argv, console);
    if (console.hasFailed() || !out.flush() || std::ferror(stdout) != 0)
        return static_cast<int>(
            console.fail({.cause = Tr::tr("The output could not be written.")}));
    return static_cast<int>(code);
}
