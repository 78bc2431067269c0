#pragma once

#include "editor/preferences/saved.h"
#include "model/game/game.h"
#include "model/play/keybinding.h"

class QKeyEvent;

namespace tw {

/// The keys that play one game.
struct PlayKeys
{
    std::map<Control, std::vector<KeyBinding>> bindings;

    static PlayKeys defaults(const Game &game);
    static PlayKeys saved(const Game &game);
    void save(const Game &game) const;

    /// By what the key types; failing that, by where it lies, so that the default keys work in
    /// every layout.
    std::optional<Control> controlFor(const QKeyEvent &event) const;
    friend bool operator==(const PlayKeys &, const PlayKeys &) = default;
};

/// By its `KeyOption::key`.
Preference<bool> savedKeyOption(const QString &key);

} // namespace tw
