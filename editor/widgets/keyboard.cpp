#include "editor/widgets/keyboard.h"

#include "io/platform/process.h"

namespace tw {

std::optional<Qt::Key> keyByPlace(const QKeyEvent &event)
{
    // Each row with the X11 key code of its first key.
    constexpr std::array<std::pair<quint32, std::string_view>, 3> rows{
        {{24, "QWERTYUIOP[]"}, {38, "ASDFGHJKL;'"}, {52, "ZXCVBNM,./"}}};
    const quint32 place = sys::keyPlaceOf(event.nativeScanCode());
    for (const auto &[first, keys] : rows) {
        if (place >= first && place - first < keys.size())
            return static_cast<Qt::Key>(keys[place - first]);
    }
    return {};
}

Qt::Key latinKey(const QKeyEvent &event)
{
    constexpr int firstBeyondLatin = 0x370;
    const auto key = static_cast<Qt::Key>(event.key());
    return key >= firstBeyondLatin && key < Qt::Key_Escape ? keyByPlace(event).value_or(key) : key;
}

bool isEnter(const QKeyEvent &event)
{
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

} // namespace tw
