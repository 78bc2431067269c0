#include "io/platform/process.h"

#include <QCoreApplication>
#include <QOperatingSystemVersion>
#include <QThread>

#include <algorithm>
#include <array>
#include <clocale>
#include <csignal>
#include <span>

#include <sys/resource.h>

#ifdef Q_OS_MACOS
#include <xlocale.h>
#endif
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace tw::sys {
namespace {

constexpr bool isMac = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::MacOS;

} // namespace

void prepareProcess()
{
    // A write past a file size limit must fail and be reported, not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
#ifdef __GLIBC__
    // With an arena for each thread, each would keep the memory of a large level that it once
    // decoded.
    mallopt(M_ARENA_MAX, 1);
#endif
}

QStringList argumentsOf(int argc, char **argv)
{
    QStringList arguments;
    for (const char *argument : std::span(argv, argc))
        arguments.append(QString::fromUtf8(argument));
    return arguments;
}

QString userName()
{
    return qEnvironmentVariable("USER");
}

bool canOpenWindows()
{
    const auto isSet = [](const char *name) { return !qEnvironmentVariableIsEmpty(name); };
    return isMac
           || std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                                  isSet);
}

void prepareToDrawOffScreen()
{
    if (!isMac)
        qputenv("QT_QPA_PLATFORM", "offscreen");
}

void lowerThreadPriority()
{
    // On Linux niceness belongs to the thread. Of Qt's priorities only the idle one has any effect
    // there, and on a busy machine that never runs.
    constexpr int niceness = 10;
    if (isMac)
        QThread::currentThread()->setPriority(QThread::LowPriority);
    else
        setpriority(PRIO_PROCESS, 0, niceness);
}

quint32 keyPlaceOf(quint32 nativeScanCode)
{
    return isMac ? 0 : nativeScanCode;
}

Qt::KeyboardModifiers keyModifiersOf(int key, Qt::KeyboardModifiers modifiers)
{
    // macOS counts the arrow keys as part of the keypad.
    const bool isArrow = key >= Qt::Key_Left && key <= Qt::Key_Down;
    return isMac && isArrow ? modifiers & ~Qt::KeypadModifier : modifiers;
}

QStringList sdlLibraryNames()
{
    if (isMac)
        return {QCoreApplication::applicationDirPath() + "/../Frameworks/libSDL2-2.0.0.dylib",
                "libSDL2-2.0.0.dylib"};
    return {"libSDL2-2.0.so.0"};
}

PlainLocale::PlainLocale()
{
    static auto *const plain = newlocale(LC_ALL_MASK, "C", nullptr);
    m_former = uselocale(plain);
}

PlainLocale::~PlainLocale()
{
    uselocale(static_cast<locale_t>(m_former));
}

} // namespace tw::sys
