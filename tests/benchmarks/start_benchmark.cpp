// Starts a program, and prints the seconds until a Snake++ level is on the screen and the kilobytes
// that it has used 1.5 s later. Arguments: the file of `Xvfb -fbdir`, the program, and its own.

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QFile>
#include <QProcess>
#include <QThread>

#include <cstdio>
#include <span>

namespace {

/// Both editors show the floor in this colour, and a level has far more of it than a palette.
bool showsLevel(std::span<const quint32> screen)
{
    constexpr quint32 floor = 0x05060a;
    constexpr std::size_t stride = 211;
    constexpr std::size_t leastPixels = 20'000;
    std::size_t found = 0;
    for (std::size_t i = 0; i < screen.size(); i += stride)
        found += (screen[i] & 0xffffffU) == floor ? stride : 0;
    return found >= leastPixels;
}

bool waitUntil(std::span<const quint32> screen, bool isShown)
{
    for (const QDeadlineTimer limit(20'000); !limit.hasExpired(); QThread::msleep(1)) {
        if (showsLevel(screen) == isShown)
            return true;
    }
    return false;
}

long long peakKilobytes(const QProcess &process)
{
    QFile status(QString("/proc/%1/status").arg(process.processId()));
    status.open(QIODevice::ReadOnly);
    return QString(status.readAll()).section("VmHWM:", 1).section("kB", 0, 0).toLongLong();
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    QFile file(arguments.value(1));
    if (!file.open(QIODevice::ReadOnly))
        return 1;
    // Four bytes a pixel, counted from the end, since a header of any length comes first.
    const std::size_t count = file.size() / sizeof(quint32);
    const uchar *bytes = file.map(0, file.size()) + file.size() % sizeof(quint32);
    const std::span screen(reinterpret_cast<const quint32 *>(bytes), count);

    QProcess process;
    QElapsedTimer timer;
    if (!waitUntil(screen, false))
        return 1;
    timer.start();
    process.start(arguments.value(2), arguments.mid(3));
    if (!waitUntil(screen, true))
        return 1;
    const double seconds = static_cast<double>(timer.nsecsElapsed()) / 1e9;
    QThread::msleep(1500);
    std::printf("%.4f %lld\n", seconds, peakKilobytes(process));
    process.kill();
    process.waitForFinished();
}
