#include "io/formats/tooltypes/tooltypes.h"

#include <vector>

namespace tw {
namespace {

using AmigaKey = std::pair<QString, KeyBinding>;

std::vector<AmigaKey> listAmigaKeys()
{
    std::vector<AmigaKey> keys{
        {"Cursor Left", {Qt::Key_Left}},
        {"Cursor Right", {Qt::Key_Right}},
        {"Cursor Up", {Qt::Key_Up}},
        {"Cursor Down", {Qt::Key_Down}},
        {"BackSpace", {Qt::Key_Backspace}},
        {"Delete", {Qt::Key_Delete}},
        {"Tab", {Qt::Key_Tab}},
        {"Return", {Qt::Key_Return}},
        {"Ctrl", {Qt::Key_Control}},
        {"Space", {Qt::Key_Space}},
        {"Left Shift", KeyBinding::at(ScanCode::LeftShift)},
        {"Right Shift", KeyBinding::at(ScanCode::RightShift)},
        {"Left Alt", KeyBinding::at(ScanCode::LeftAlt)},
        {"Right Alt", KeyBinding::at(ScanCode::RightAlt)},
        {"Left Amiga", KeyBinding::at(ScanCode::LeftMeta)},
        {"Right Amiga", KeyBinding::at(ScanCode::RightMeta)},
        {"Left Special", KeyBinding::at(ScanCode::LeftIso)},
        {"Right Special", KeyBinding::at(ScanCode::RightIso)},
        {"Numeric Enter", {Qt::Key_Enter, true}},
        // A PC lacks these three, so they go to the keys nearest to where they would be.
        {"Help", {Qt::Key_End}},
        {"Numeric (", {Qt::Key_Home}},
        {"Numeric )", {Qt::Key_PageUp}},
    };
    for (int number = 1; number <= 10; ++number)
        keys.push_back(
            {QString("F%1").arg(number), {static_cast<Qt::Key>(Qt::Key_F1 + number - 1)}});
    for (const QChar sign : QStringView(u"0123456789/*-+."))
        keys.push_back(
            {QString("Numeric %1").arg(sign), {static_cast<Qt::Key>(sign.unicode()), true}});
    return keys;
}

const std::vector<AmigaKey> &amigaKeys()
{
    static const std::vector<AmigaKey> keys = listAmigaKeys();
    return keys;
}

QString foldedName(const QString &name)
{
    return name.simplified().remove(u' ').toLower();
}

} // namespace

std::optional<KeyBinding> keyFromAmigaName(const QString &name)
{
    const QString wanted = foldedName(name).normalized(QString::NormalizationForm_C);
    if (wanted.size() == 1) {
        const KeyBinding typed{static_cast<Qt::Key>(wanted.front().toUpper().unicode())};
        return typed.character().isEmpty() ? std::nullopt : std::optional(typed);
    }
    for (const auto &[known, key] : amigaKeys()) {
        if (foldedName(known) == wanted)
            return key;
    }
    return {};
}

std::optional<QString> amigaNameOf(const KeyBinding &key)
{
    const auto named = std::ranges::find(amigaKeys(), key, &AmigaKey::second);
    if (named != amigaKeys().end())
        return named->first;
    return keyFromAmigaName(key.character()) == key ? std::optional(key.character()) : std::nullopt;
}

} // namespace tw
