#pragma once

#include <QString>

#include <optional>

namespace tw {

/// The keys that a `Qt::Key` cannot tell apart, by X11 key code (evdev's plus 8), which is what
/// Qt gives as the native scan code under X11 and Wayland. `sys::keyPlaceOf` gives it on every
/// system.
enum class ScanCode : std::uint8_t {
    Any = 0,
    LeftShift = 50,
    RightIso = 51, ///< Beside Return.
    RightShift = 62,
    LeftAlt = 64,
    LeftIso = 94, ///< Beside Left Shift.
    RightAlt = 108,
    LeftMeta = 133,
    RightMeta = 134,
};

/// One key of the keyboard, with no modifiers.
struct KeyBinding
{
    Qt::Key key = Qt::Key_unknown;
    bool isKeypad = false;
    ScanCode scanCode = ScanCode::Any; ///< If it is given, it decides, in every layout.

    static KeyBinding at(ScanCode scanCode);
    /// The key that a user has just pressed in order to bind it.
    static KeyBinding fromEvent(int key, Qt::KeyboardModifiers modifiers, quint32 nativeScanCode);
    static std::optional<KeyBinding> fromText(const QString &text);

    /// Whether an event is of this key, whatever else is held and with Num Lock on or off.
    bool matches(int eventKey, Qt::KeyboardModifiers modifiers, quint32 nativeScanCode) const;
    /// What a typewriter key types without Shift; empty for any other key.
    QString character() const;
    /// For people: "Left Shift", "Numeric 4", "A".
    QString name() const;
    /// For settings, never translated: "Shift@50", "Num+4", "A".
    QString text() const;

    friend bool operator==(const KeyBinding &, const KeyBinding &) = default;
};

/// What a US keyboard has in that place.
std::optional<Qt::Key> usKeyAt(quint32 nativeScanCode);
/// Whether the key types a letter of another alphabet, such as Russian.
bool isBeyondLatin(int key);

} // namespace tw
