#include "io/platform/childprocess.h"

#include <QProcess>

namespace tw::sys {

void prepareChild(QProcess &) {}

void askChildToEnd(QProcess &process)
{
    process.terminate();
}

void killChild(QProcess &process)
{
    process.kill();
}

} // namespace tw::sys
