#include "editor/play/playkeys.h"

#include "editor/widgets/controls.h"
#include "io/platform/process.h"

namespace tw {
namespace {

Preference<QStringList> savedKeys(const Game &game, Control control)
{
    constexpr std::array names{"right", "up", "left", "down", "action"};
    return {"keys/" + game.id() + u'/' + names[static_cast<std::size_t>(control)]};
}

} // namespace

PlayKeys PlayKeys::defaults(const Game &game)
{
    PlayKeys keys;
    for (const ControlSpec &spec : game.info().controls) {
        for (const Qt::Key key : spec.defaultKeys)
            keys.bindings[spec.control].push_back({key});
    }
    return keys;
}

PlayKeys PlayKeys::saved(const Game &game)
{
    PlayKeys keys = defaults(game);
    for (auto &[control, bound] : keys.bindings) {
        if (!savedSettings().contains(savedKeys(game, control).key))
            continue;
        bound.clear();
        for (const QString &text : savedKeys(game, control).get()) {
            if (const std::optional<KeyBinding> key = KeyBinding::fromText(text))
                bound.push_back(*key);
        }
    }
    return keys;
}

void PlayKeys::save(const Game &game) const
{
    PlayKeys usual = defaults(game);
    for (const auto &[control, bound] : bindings) {
        QStringList texts;
        std::ranges::transform(bound, std::back_inserter(texts), &KeyBinding::text);
        if (bound == usual.bindings[control])
            savedKeys(game, control).forget();
        else
            savedKeys(game, control).set(texts);
    }
}

std::optional<Control> PlayKeys::controlFor(const QKeyEvent &event) const
{
    const int typed = latinKey(event);
    const int placed = keyByPlace(event).value_or(Qt::Key_unknown);
    for (const int key : {event.key(), typed, placed}) {
        for (const auto &[control, bound] : bindings) {
            const auto matches = [&](const KeyBinding &binding) {
                return binding.matches(key, sys::keyModifiersOf(key, event.modifiers()),
                                       sys::keyPlaceOf(event.nativeScanCode()));
            };
            if (std::ranges::any_of(bound, matches))
                return control;
        }
    }
    return {};
}

Preference<bool> savedKeyOption(const QString &key)
{
    return {"keys/" + key};
}

} // namespace tw
