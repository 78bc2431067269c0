#include "io/platform/childprocess.h"

#include <QProcess>

#include <csignal>

#include <unistd.h>

namespace tw::sys {
namespace {

void signalGroupOf(const QProcess &process, int number)
{
    // Until it has started, it has no group of its own.
    if (const auto id = static_cast<pid_t>(process.processId()); id > 0 && kill(-id, number) != 0)
        kill(id, number);
}

} // namespace

void prepareChild(QProcess &process)
{
    process.setChildProcessModifier([] {
        setsid();
        // What outlives a launcher, or Tilewright, must not die of printing to nobody.
        std::signal(SIGPIPE, SIG_IGN);
    });
}

void askChildToEnd(QProcess &process)
{
    signalGroupOf(process, SIGTERM);
}

void killChild(QProcess &process)
{
    signalGroupOf(process, SIGKILL);
}

} // namespace tw::sys
