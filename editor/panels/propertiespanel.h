#pragma once

#include "editor/workspace/workspace.h"

#include <QScrollArea>

class QFormLayout;

namespace tw {

/// The level's size, properties and attachments, built from its game's description.
class PropertiesPanel final : public QScrollArea
{
    Q_OBJECT

public:
    /// `resize` is the command that changes the level's size.
    PropertiesPanel(Workspace &workspace, QAction *resize);

private:
    void rebuild();
    void addSize(QFormLayout &form);
    void addBackground(QFormLayout &form);
    void addProperties(QFormLayout &form);
    void addAttachment(QFormLayout &form, const AttachmentSpec &spec);
    void addPlayCount(QFormLayout &form);
    void attach(const AttachmentSpec &spec);
    /// Calls `show` now and after each change to a level of this game.
    void follow(QObject *owner, const std::function<void(const Level &)> &show);

    Workspace &m_workspace;
    QAction *m_resize;
    const Game *m_game = nullptr;
};

} // namespace tw
