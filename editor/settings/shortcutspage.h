#pragma once

#include "editor/actions/actions.h"
#include "editor/settings/settingspage.h"

class QKeySequenceEdit;
class QTreeWidget;

namespace tw {

class ShortcutsPage final : public SettingsPage
{
    Q_OBJECT

public:
    explicit ShortcutsPage(const Actions &actions);

    void apply() override;
    QStringList clashes() const override;

private:
    /// The rows that share a key with row `row`.
    std::vector<int> rivalsOf(int row) const;
    void setKeys(const QList<QKeySequence> &keys);
    void showKeys();

    const Actions &m_actions;
    QList<QAction *> m_rows;
    std::vector<QList<QKeySequence>> m_keys;
    QTreeWidget *m_list;
    QKeySequenceEdit *m_edit;
};

} // namespace tw
