#pragma once

#include "editor/workspace/workspace.h"

#include <QWidget>

class QListWidget;

namespace tw {

/// The level's entities in file order, and the fields of the selected ones. A change goes to all of
/// those.
class EntityPanel final : public QWidget
{
    Q_OBJECT

public:
    /// `commands` act on the selection, and get a button each.
    EntityPanel(Workspace &workspace, const QList<QAction *> &commands);

private:
    void showList();
    void takeSelection();
    void takeOrder();
    void shift(int by);
    void reorder(const std::vector<std::size_t> &order);

    Workspace &m_workspace;
    QListWidget *m_list;
    std::optional<std::pair<Revision, Look>> m_listed;
    bool m_isShowing = false;
};

} // namespace tw
