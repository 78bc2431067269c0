#pragma once

#include <QKeyEvent>

namespace tw {

/// The key that a US keyboard has where this one lies, for the rows of letters.
std::optional<Qt::Key> keyByPlace(const QKeyEvent &event);
/// The event's key; or, in a layout of another alphabet such as Russian, the one by its place.
Qt::Key latinKey(const QKeyEvent &event);

/// Either of the two keys.
bool isEnter(const QKeyEvent &event);

} // namespace tw
