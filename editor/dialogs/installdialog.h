#pragma once

#include "editor/workspace/workspace.h"
#include "io/install/install.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;

namespace tw {

class GameProcess;

/// Puts the open bank into the user's copy of its game, puts the game's own levels back, or runs
/// it.
class InstallDialog final : public QDialog
{
    Q_OBJECT

public:
    InstallDialog(QWidget *parent, Workspace &workspace, GameProcess &realGame);

private:
    QString gameFolder() const;
    Placing placing() const;
    void follow();
    void installBank();
    void restoreGame();
    void rememberFolder() const;

    const BankDocument &m_document;
    QLineEdit *m_folder;
    QCheckBox *m_append;
    QLabel *m_state;
    QPushButton *m_install;
    QPushButton *m_restore;
    QPushButton *m_run;
};

} // namespace tw
