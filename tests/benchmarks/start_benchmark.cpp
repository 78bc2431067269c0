// Starts a program, and prints the seconds until a Snake++ level is on the screen and the kilobytes
// that it has used 1.5 s later. Arguments: the file of `Xvfb -fbdir`, the program, and its own.
// With `--title WORD` in place of the file, it waits for a shown window with that word in its
// title.

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QFile>
#include <QProcess>
#include <QThread>

#include <cstdio>
#include <span>

#include <X11/Xlib.h>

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

bool showsTitle(Display *display, const QByteArray &word)
{
    Window root = 0;
    Window parent = 0;
    Window *windows = nullptr;
    unsigned count = 0;
    XQueryTree(display, DefaultRootWindow(display), &root, &parent, &windows, &count);
    const bool isThere = std::ranges::any_of(std::span(windows, count), [&](Window window) {
        XWindowAttributes attributes{};
        Atom type = 0;
        int format = 0;
        unsigned long length = 0;
        unsigned long rest = 0;
        unsigned char *title = nullptr;
        XGetWindowProperty(display, window, XInternAtom(display, "_NET_WM_NAME", False), 0, 256,
                           False, AnyPropertyType, &type, &format, &length, &rest, &title);
        const bool isNamed = title && QByteArray(reinterpret_cast<char *>(title)).contains(word);
        XFree(title);
        return isNamed && XGetWindowAttributes(display, window, &attributes)
               && attributes.map_state == IsViewable;
    });
    XFree(windows);
    return isThere;
}

bool waitUntil(const std::function<bool()> &isShown, bool wanted)
{
    for (const QDeadlineTimer limit(20'000); !limit.hasExpired(); QThread::msleep(1)) {
        if (isShown() == wanted)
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
    QStringList arguments = QCoreApplication::arguments();
    QFile file(arguments.value(1));
    std::function<bool()> isShown;
    if (arguments.value(1) == "--title") {
        XSetErrorHandler(
            [](Display *, XErrorEvent *) { return 0; }); // a window may go while it is asked
        isShown = [display = XOpenDisplay(nullptr), word = arguments.takeAt(2).toUtf8()] {
            return showsTitle(display, word);
        };
    } else if (file.open(QIODevice::ReadOnly)) {
        // Four bytes a pixel, counted from the end, since a header of any length comes first.
        const std::size_t count = file.size() / sizeof(quint32);
        const uchar *bytes = file.map(0, file.size()) + file.size() % sizeof(quint32);
        isShown = [screen = std::span(reinterpret_cast<const quint32 *>(bytes), count)] {
            return showsLevel(screen);
        };
    } else {
        return 1;
    }

    QProcess process;
    QElapsedTimer timer;
    if (!waitUntil(isShown, false))
        return 1;
    timer.start();
    process.start(arguments.value(2), arguments.mid(3));
    if (!waitUntil(isShown, true))
        return 1;
    const double seconds = static_cast<double>(timer.nsecsElapsed()) / 1e9;
    QThread::msleep(1500);
    std::printf("%.4f %lld\n", seconds, peakKilobytes(process));
    process.kill();
    process.waitForFinished();
}
