#pragma once

#include <QWidget>

namespace tw {

class Actions;
class Game;

/// One tab of the settings. What is typed takes effect only on `apply()`.
class SettingsPage : public QWidget
{
    Q_OBJECT

public:
    virtual void apply() = 0;
    /// Why it cannot be applied; empty if it can.
    virtual QStringList clashes() const { return {}; }

Q_SIGNALS:
    void changed();
};

SettingsPage *makeShortcutsPage(const Actions &actions);
/// The keys of `first` are shown first.
SettingsPage *makePlayKeysPage(const Game *first);

} // namespace tw
