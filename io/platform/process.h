#pragma once

#include <QStringList>

/// What a running program needs from its system and Qt does not offer. io/disk/system.h has the
/// same for files. Both are implemented once in posix/ and once in windows/.
namespace tw::sys {

/// Call it first in `main`.
void prepareProcess();
/// The command line in Unicode, before there is a `QCoreApplication` to ask.
QStringList argumentsOf(int argc, char **argv);
/// Empty if the system does not say.
QString userName();

bool canOpenWindows();
/// Lets the next `QGuiApplication` draw text where no window can be opened.
void prepareToDrawOffScreen();

void lowerThreadPriority();

/// Where a key lies, as the X11 key code that `KeyBinding` goes by. Zero if that is not known.
quint32 keyPlaceOf(quint32 nativeScanCode);
/// A key event's modifiers, with `Qt::KeypadModifier` only for keys on the keypad.
Qt::KeyboardModifiers keyModifiersOf(int key, Qt::KeyboardModifiers modifiers);

/// What to give `QLibrary` in order to load SDL 2, best first.
QStringList sdlLibraryNames();

/// While it lives, the C library compares texts and writes numbers on this thread as in the "C"
/// locale, whatever the user's is.
class PlainLocale
{
public:
    PlainLocale();
    ~PlainLocale();
    Q_DISABLE_COPY_MOVE(PlainLocale)

private:
    [[maybe_unused]] void *m_former = nullptr;
};

} // namespace tw::sys
