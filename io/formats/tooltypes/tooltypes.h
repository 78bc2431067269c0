#pragma once

#include "model/base/blob.h"
#include "model/base/geometry.h"
#include "model/play/keybinding.h"

namespace tw {

/// The `GameInfo::keyFileFormat` of the games whose keys they set.
constexpr QLatin1StringView toolTypesFormat("tooltypes");

/// The key settings of Snakes & Adders.
struct ToolTypes
{
    /// In the order of `Direction`.
    std::array<KeyBinding, 4> keys{{{Qt::Key_Right}, {Qt::Key_Up}, {Qt::Key_Left}, {Qt::Key_Down}}};
    /// Whether the key opposite to the heading turns the snake into itself.
    bool backOnSelf = false;

    KeyBinding &key(Direction direction) { return keys[static_cast<std::size_t>(direction)]; }
    const KeyBinding &key(Direction direction) const
    {
        return keys[static_cast<std::size_t>(direction)];
    }

    friend bool operator==(const ToolTypes &, const ToolTypes &) = default;
};

/// An error has the line; the caller adds the file's name.
Result<ToolTypes> readToolTypes(const Blob &file);
/// Refuses a key that has no Amiga name or is bound twice, since that would not read back.
Result<QByteArray> writeToolTypes(const ToolTypes &toolTypes);

/// The PC key nearest to an Amiga key's name or character. Letter case and spaces do not count.
std::optional<KeyBinding> keyFromAmigaName(const QString &name);
/// Nothing for a key that no name stands for, such as F11.
std::optional<QString> amigaNameOf(const KeyBinding &key);

} // namespace tw
