#pragma once

#include "model/play/keybinding.h"

namespace tw {

/// The PC key nearest to an Amiga key's name or character. Letter case and spaces do not count.
std::optional<KeyBinding> keyFromAmigaName(const QString &name);
/// Nothing for a key that no name stands for, such as F11.
std::optional<QString> amigaNameOf(const KeyBinding &key);

} // namespace tw
