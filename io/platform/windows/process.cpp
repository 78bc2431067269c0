#include "io/platform/process.h"

#include "model/play/keybinding.h"

#include <QSettings>
#include <qt_windows.h>

#include <cstdio>
#include <cstdlib>
#include <span>

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

namespace tw::sys {

void prepareProcess()
{
    // Commands print the same bytes as on other systems: UTF-8, and no carriage returns.
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    // In a file or a pipe, warnings would otherwise come last.
    std::setvbuf(stderr, nullptr, _IONBF, 0);
    // The console outlives the program, so it gets its code page back.
    static const UINT usualCodePage = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8))
        std::atexit([] { SetConsoleOutputCP(usualCodePage); });
    // Without a console window, Qt would send its messages to the debugger.
    qputenv("QT_FORCE_STDERR_LOGGING", "1");
    // For compiled patterns Qt keeps a thread_local, which MinGW frees before it runs its
    // destructor. A worker that had used one could crash as it ends, and hang the program's exit.
    qputenv("QT_ENABLE_REGEXP_JIT", "0");
    // A file can be copied and mended by hand more easily than the registry.
    QSettings::setDefaultFormat(QSettings::IniFormat);
}

QStringList argumentsOf(int, char **)
{
    // `argv` is in a code page that lacks most letters.
    int count = 0;
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &count);
    QStringList arguments;
    for (const wchar_t *argument : std::span(wide, count))
        arguments.append(QString::fromWCharArray(argument));
    LocalFree(wide);
    return arguments;
}

QString userName()
{
    return qEnvironmentVariable("USERNAME");
}

bool canOpenWindows()
{
    return true;
}

void prepareToDrawOffScreen() {}

void lowerThreadPriority()
{
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
}

quint32 keyPlaceOf(quint32 nativeScanCode)
{
    // Up to F12, Linux numbers its keys as the keyboard does, and X11 adds 8.
    constexpr quint32 lastPlainKey = 0x58;
    if (nativeScanCode <= lastPlainKey)
        return nativeScanCode == 0 ? 0 : nativeScanCode + 8;
    // The others have a prefix, which Qt gives as 0x100 or, in later versions, as 0xe000.
    switch (nativeScanCode & 0xffU) {
    case 0x38:
        return static_cast<quint32>(ScanCode::RightAlt);
    case 0x5b:
        return static_cast<quint32>(ScanCode::LeftMeta);
    case 0x5c:
        return static_cast<quint32>(ScanCode::RightMeta);
    default:
        return nativeScanCode | 0x100U; // past every X11 code, so that it matches no place
    }
}

Qt::KeyboardModifiers keyModifiersOf(int, Qt::KeyboardModifiers modifiers)
{
    return modifiers;
}

QStringList sdlLibraryNames()
{
    return {"SDL2.dll"};
}

// Qt calls `setlocale` only on Unix, so here the C library never leaves the "C" locale.
PlainLocale::PlainLocale() = default;
PlainLocale::~PlainLocale() = default;

} // namespace tw::sys
