#include "app/command.h"
#include "app/launch.h"
#include "editor/preferences/language.h"
#include "editor/widgets/theme.h"
#include "model/base/tr.h"

#include <QApplication>
#include <QFile>

#include <csignal>
#include <span>

#include <malloc.h>

namespace {

using namespace tw;

bool hasDisplay()
{
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char *name) { return !qEnvironmentVariableIsEmpty(name); });
}

ExitCode runEditor(int argc, char **argv, const QStringList &arguments, Console &console)
{
    const QApplication application(argc, argv);
    QGuiApplication::setDesktopFileName("tilewright");
    installLanguage(savedLanguage());
    const std::variant<Launch, ExitCode> launch = parseLaunch(arguments, console);
    if (const ExitCode *code = std::get_if<ExitCode>(&launch))
        return *code;
    initialiseTheme();
    openWindows(std::get<Launch>(launch));
    return QApplication::exec() == 0 ? ExitCode::Done : ExitCode::Failed;
}

ExitCode dispatch(int argc, char **argv, Console &console)
{
    QStringList arguments;
    for (const char *argument : std::span(argv, argc))
        arguments.append(QString::fromUtf8(argument));
    const bool asksForText = std::ranges::any_of(arguments, [](const QString &argument) {
        return QStringList{"-h", "--help", "-v", "--version"}.contains(argument);
    });
    if (!findCommand(arguments.value(1)) && !asksForText && hasDisplay())
        return runEditor(argc, argv, arguments, console);

    // What is printed here is read by scripts, so it is English in every locale.
    const QCoreApplication application(argc, argv);
    installLanguage("en");
    if (const Command *command = findCommand(arguments.value(1)))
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
    // A write past a file size limit must fail and be reported, not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
    // With an arena for each thread, each would keep the memory of a large level that it once
    // decoded.
    mallopt(M_ARENA_MAX, 1);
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
