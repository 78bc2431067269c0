#include "model/play/keybinding.h"

#include "model/base/tr.h"

#include <QMetaEnum>
#include <QRegularExpression>

#include <map>

namespace tw {
namespace {

struct PlacedKey
{
    Qt::Key key;
    const char *name;
};

const std::map<ScanCode, PlacedKey> &placedKeys()
{
    using enum ScanCode;
    static const std::map<ScanCode, PlacedKey> keys{
        {LeftShift, {Qt::Key_Shift, QT_TRANSLATE_NOOP("Tr", "Left Shift")}},
        {RightShift, {Qt::Key_Shift, QT_TRANSLATE_NOOP("Tr", "Right Shift")}},
        {LeftAlt, {Qt::Key_Alt, QT_TRANSLATE_NOOP("Tr", "Left Alt")}},
        {RightAlt, {Qt::Key_Alt, QT_TRANSLATE_NOOP("Tr", "Right Alt")}},
        {LeftMeta, {Qt::Key_Meta, QT_TRANSLATE_NOOP("Tr", "Left Meta")}},
        {RightMeta, {Qt::Key_Meta, QT_TRANSLATE_NOOP("Tr", "Right Meta")}},
        {LeftIso, {Qt::Key_Less, QT_TRANSLATE_NOOP("Tr", "Key beside Left Shift")}},
        {RightIso, {Qt::Key_NumberSign, QT_TRANSLATE_NOOP("Tr", "Key beside Return")}},
    };
    return keys;
}

std::optional<ScanCode> placeOf(quint32 nativeScanCode)
{
    const auto code = static_cast<ScanCode>(nativeScanCode);
    const bool isKnown =
        static_cast<quint32>(code) == nativeScanCode && placedKeys().contains(code);
    return isKnown ? std::optional(code) : std::nullopt;
}

/// Undoes what Num Lock, Shift and the locale do to a key that stays the same key.
KeyBinding plainKey(int key, Qt::KeyboardModifiers modifiers)
{
    static const std::map<int, Qt::Key> onKeypad{
        {Qt::Key_Insert, Qt::Key_0},      {Qt::Key_End, Qt::Key_1},
        {Qt::Key_Down, Qt::Key_2},        {Qt::Key_PageDown, Qt::Key_3},
        {Qt::Key_Left, Qt::Key_4},        {Qt::Key_Clear, Qt::Key_5},
        {Qt::Key_Right, Qt::Key_6},       {Qt::Key_Home, Qt::Key_7},
        {Qt::Key_Up, Qt::Key_8},          {Qt::Key_PageUp, Qt::Key_9},
        {Qt::Key_Delete, Qt::Key_Period}, {Qt::Key_Comma, Qt::Key_Period}};
    const bool isKeypad = modifiers.testFlag(Qt::KeypadModifier) || key == Qt::Key_Enter;
    if (isKeypad && onKeypad.contains(key))
        return {onKeypad.at(key), true};
    return {key == Qt::Key_Backtab ? Qt::Key_Tab : static_cast<Qt::Key>(key), isKeypad};
}

/// Qt's name for it without "Key_", or else its number.
QString keyWord(Qt::Key key)
{
    const char *word = QMetaEnum::fromType<Qt::Key>().valueToKey(key);
    if (key == Qt::Key_Space) // Qt has two names for it
        return "Space";
    return word ? QString(word).mid(4) : "0x" + QString::number(key, 16);
}

QString keyName(Qt::Key key)
{
    const std::map<Qt::Key, QString> names{
        {Qt::Key_Left, Tr::tr("Left Arrow")}, {Qt::Key_Right, Tr::tr("Right Arrow")},
        {Qt::Key_Up, Tr::tr("Up Arrow")},     {Qt::Key_Down, Tr::tr("Down Arrow")},
        {Qt::Key_Space, Tr::tr("Space")},     {Qt::Key_Return, Tr::tr("Return")},
        {Qt::Key_Enter, Tr::tr("Enter")},     {Qt::Key_Backspace, Tr::tr("Backspace")},
        {Qt::Key_Delete, Tr::tr("Delete")},   {Qt::Key_Insert, Tr::tr("Insert")},
        {Qt::Key_Home, Tr::tr("Home")},       {Qt::Key_End, Tr::tr("End")},
        {Qt::Key_PageUp, Tr::tr("Page Up")},  {Qt::Key_PageDown, Tr::tr("Page Down")},
        {Qt::Key_Control, Tr::tr("Ctrl")},    {Qt::Key_Escape, Tr::tr("Esc")},
        {Qt::Key_Tab, Tr::tr("Tab")}};
    if (names.contains(key))
        return names.at(key);
    const QString typed = KeyBinding{key}.character();
    return typed.isEmpty() ? keyWord(key) : QString(QChar(key));
}

} // namespace

std::optional<Qt::Key> usKeyAt(quint32 nativeScanCode)
{
    static const std::map<quint32, QByteArray> rows{
        {10, "1234567890-="}, {24, "QWERTYUIOP[]"}, {38, "ASDFGHJKL;'`"}, {51, "\\ZXCVBNM,./"}};
    for (const auto &[first, row] : rows) {
        if (nativeScanCode >= first && nativeScanCode - first < row.size())
            return static_cast<Qt::Key>(row[nativeScanCode - first]);
    }
    return {};
}

bool isBeyondLatin(int key)
{
    constexpr int firstGreek = 0x370;
    return key >= firstGreek && key < Qt::Key_Escape;
}

KeyBinding KeyBinding::at(ScanCode scanCode)
{
    const auto found = placedKeys().find(scanCode);
    return found == placedKeys().end() ? KeyBinding()
                                       : KeyBinding{found->second.key, false, scanCode};
}

KeyBinding KeyBinding::fromEvent(int key, Qt::KeyboardModifiers modifiers, quint32 nativeScanCode)
{
    if (const std::optional<ScanCode> place = placeOf(nativeScanCode))
        return at(*place);
    if (const std::optional<Qt::Key> us = usKeyAt(nativeScanCode); us && isBeyondLatin(key))
        return {*us};
    return plainKey(key, modifiers);
}

bool KeyBinding::matches(int eventKey, Qt::KeyboardModifiers modifiers,
                         quint32 nativeScanCode) const
{
    if (scanCode != ScanCode::Any && nativeScanCode != 0)
        return placeOf(nativeScanCode) == scanCode;
    if (plainKey(eventKey, modifiers) == KeyBinding{key, isKeypad})
        return true;
    // The place decides where the layout hides the character: in another script, on a French
    // row of digits, or under Shift.
    const auto isLetter = [](int code) { return code >= Qt::Key_A && code <= Qt::Key_Z; };
    const bool isHidden =
        isBeyondLatin(eventKey) || (key >= Qt::Key_0 && key <= Qt::Key_9)
        || (modifiers.testFlag(Qt::ShiftModifier) && !isLetter(eventKey) && !isLetter(key));
    return isHidden && !isKeypad && usKeyAt(nativeScanCode) == key;
}

QString KeyBinding::character() const
{
    const bool isTyped = !isKeypad && scanCode == ScanCode::Any && key > Qt::Key_Space
                         && key <= 0xffff && QChar::isPrint(key);
    return isTyped ? QString(QChar(key).toLower()) : QString();
}

QString KeyBinding::name() const
{
    if (placedKeys().contains(scanCode))
        return Tr::tr(placedKeys().at(scanCode).name);
    return isKeypad ? Tr::tr("Numeric %1").arg(keyName(key)) : keyName(key);
}

QString KeyBinding::text() const
{
    const QString word = isKeypad ? "Num+" + keyWord(key) : keyWord(key);
    return scanCode == ScanCode::Any ? word
                                     : word + u'@' + QString::number(static_cast<int>(scanCode));
}

std::optional<KeyBinding> KeyBinding::fromText(const QString &text)
{
    static const QRegularExpression form(
        R"(\A(Num\+)?(?:0x([0-9a-f]{1,6})|(\w+))(?:@([0-9]+))?\z)");
    const QRegularExpressionMatch match = form.match(text);
    if (match.hasCaptured(4)) {
        const std::optional<ScanCode> place = placeOf(match.captured(4).toUInt());
        return place ? std::optional(at(*place)) : std::nullopt;
    }
    const QByteArray word = "Key_" + match.captured(3).toLatin1();
    const int code = match.hasCaptured(2)
                         ? match.captured(2).toInt(nullptr, 16)
                         : QMetaEnum::fromType<Qt::Key>().keyToValue(word.constData());
    if (code <= 0)
        return {};
    return KeyBinding{static_cast<Qt::Key>(code), match.hasCaptured(1)};
}

} // namespace tw
