#include "editor/widgets/keyboard.h"

#include "io/platform/process.h"
#include "model/play/keybinding.h"

namespace tw {

std::optional<Qt::Key> keyByPlace(const QKeyEvent &event)
{
    const std::optional<Qt::Key> key = usKeyAt(sys::keyPlaceOf(event.nativeScanCode()));
    return key && !QByteArrayView("1234567890-=`\\").contains(static_cast<char>(*key))
               ? key
               : std::nullopt;
}

Qt::Key latinKey(const QKeyEvent &event)
{
    const auto key = static_cast<Qt::Key>(event.key());
    return isBeyondLatin(key) ? keyByPlace(event).value_or(key) : key;
}

bool isEnter(const QKeyEvent &event)
{
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

} // namespace tw
