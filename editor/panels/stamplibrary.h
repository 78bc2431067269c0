#pragma once

#include "editor/workspace/workspace.h"
#include "io/clip/stampfile.h"

#include <QWidget>

class QListWidget;
class QToolButton;

namespace tw {

/// Named stamps: those that ship with the program, and the user's, which are kept between runs.
class StampLibrary final : public QWidget
{
    Q_OBJECT

public:
    explicit StampLibrary(Workspace &workspace);

    /// Whether there is a stamp or a selection to keep.
    bool canKeep() const;
    /// Asks for a name, and keeps the brush's stamp or else the selection.
    void keep();

protected:
    void showEvent(QShowEvent *event) override;

private:
    void refill();
    void remove();
    void changeOwn(const std::function<void(std::vector<NamedStamp> &)> &change);

    Workspace &m_workspace;
    QListWidget *m_list;
    QToolButton *m_keep;
    QToolButton *m_remove;
    const GridSpec *m_listedFor = nullptr;
    std::vector<NamedStamp> m_stamps; ///< One for each row; the user's come first.
    int m_ownCount = 0;
};

} // namespace tw
