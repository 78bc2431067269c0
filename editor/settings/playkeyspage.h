#pragma once

#include "editor/play/playkeys.h"
#include "editor/settings/settingspage.h"

class QCheckBox;
class QComboBox;
class QScrollArea;

namespace tw {

class PlayKeysPage final : public SettingsPage
{
    Q_OBJECT

public:
    explicit PlayKeysPage(const Game *first = nullptr);

    void apply() override;
    QStringList clashes() const override;

private:
    const Game &game() const;
    void showKeys();
    void importToolTypes();
    void exportToolTypes();

    std::map<const Game *, PlayKeys> m_keys;
    QComboBox *m_games;
    QScrollArea *m_area;
    std::map<QString, QCheckBox *> m_options; ///< By `KeyOption::key`.
    QCheckBox *m_toolTypesOption = nullptr;   ///< The one option that tool types hold.
    std::vector<const Game *> m_playable;
};

} // namespace tw
