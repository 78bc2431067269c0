#include "app/command.h"

#include <QCoreApplication>
#include <QFile>

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    QFile out;
    QFile err;
    out.open(stdout, QIODevice::WriteOnly);
    err.open(stderr, QIODevice::WriteOnly | QIODevice::Unbuffered);
    tw::Console console(out, err);
    const QStringList arguments = QCoreApplication::arguments();
    const tw::Command *command = tw::findCommand(arguments.value(1));
    return static_cast<int>(command ? tw::runCommand(*command, arguments.mid(2), console)
                                    : tw::ExitCode::Failed);
}
