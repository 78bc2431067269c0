#include "editor/dialogs/installdialog.h"

#include "editor/files/installflow.h"
#include "editor/files/realgame.h"
#include "editor/files/saveflow.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/layouts.h"
#include "model/base/tr.h"

#include <QCheckBox>
#include <QDir>
#include <QFileDialog>

namespace tw {

InstallDialog::InstallDialog(QWidget *parent, Workspace &workspace, GameProcess &realGame)
    : QDialog(parent), m_document(*workspace.bank()),
      m_folder(lineEdit(Tr::tr("Game folder"), Tr::tr("The folder that holds the game's res"))),
      m_append(new QCheckBox(Tr::tr("&Keep the game's own levels, and add these after them"))),
      m_state(wrapped(plainLabel())),
      m_install(pushButton(Tr::tr("&Install"), [this] { installBank(); })),
      m_restore(pushButton(Tr::tr("&Restore the Game's Own"), [this] { restoreGame(); })),
      m_run(pushButton(Tr::tr("Run in the Real &Game"), [this, &workspace, &realGame] {
          rememberFolder();
          if (SaveFlow(this, workspace).save())
              runRealGame(this, m_document, realGame, {}, gameFolder());
      }))
{
    const Game &game = *m_document.game();
    setWindowTitle(Tr::tr("Install into %1").arg(game.name()));
    m_folder->setText(RealGame::saved(game).folder);
    m_state->setMinimumHeight(3 * fontMetrics().lineSpacing());

    QPushButton *choose = pushButton(Tr::tr("&Choose…"), [this] {
        if (const QString folder =
                QFileDialog::getExistingDirectory(this, m_folder->placeholderText(), gameFolder());
            !folder.isEmpty())
            m_folder->setText(folder);
    });
    QBoxLayout *buttons = rowLayout({m_restore, m_run, spareRoom, m_install,
                                     pushButton(Tr::tr("Close"), [this] { reject(); })});

    setLayout(columnLayout(
        {hintLabel(
             Tr::tr("The game's own levels are backed up first, so that you can restore them.")),
         rowLayout({{m_folder, 1}, choose}),
         m_append,
         {m_state, 1},
         buttons}));
    m_install->setDefault(true); // it counts only once the button is in the dialog
    connect(m_folder, &QLineEdit::textChanged, this, &InstallDialog::follow);
    follow();
}

QString InstallDialog::gameFolder() const
{
    return sys::throughLinks(QDir::fromNativeSeparators(m_folder->text()));
}

Placing InstallDialog::placing() const
{
    return m_append->isChecked() ? Placing::AfterOwn : Placing::Instead;
}

void InstallDialog::follow()
{
    const QString folder = gameFolder();
    const Status possible = folder.isEmpty() ? Error{.cause = Tr::tr("Choose the game's folder.")}
                                             : canInstall(m_document.bank(), folder);
    m_state->setText(
        possible ? Tr::tr("Ready to install %n level(s).", nullptr, m_document.bank().count())
                 : possible.error().text());
    // Installing again must not turn an append into a replacement unnoticed.
    if (possible
        && placingInGame({m_document.bank(), m_document.path(), folder}) == Placing::AfterOwn)
        m_append->setChecked(true);
    m_install->setEnabled(static_cast<bool>(possible));
    m_run->setEnabled(static_cast<bool>(possible));
    m_restore->setEnabled(!folder.isEmpty() && canRestore(folder));
}

void InstallDialog::rememberFolder() const
{
    const Game &game = *m_document.game();
    RealGame{QFileInfo(gameFolder()).absoluteFilePath(), RealGame::saved(game).command}.save(game);
}

void InstallDialog::installBank()
{
    const std::optional<InstallPlan> done =
        installWithQuestions(this, m_document, gameFolder(), placing());
    if (!done)
        return;
    rememberFolder();
    follow();
    QStringList lines{Tr::tr("Installed in %1.").arg(done->levelFolder)};
    if (placing() == Placing::AfterOwn)
        lines.append(Tr::tr("They start at level %1.").arg(slotText(done->firstSlot)));
    m_state->setText(lines.join(u' '));
    m_run->setFocus();
}

void InstallDialog::restoreGame()
{
    const std::optional<InstallPlan> done = restoreWithQuestions(this, gameFolder());
    if (!done)
        return;
    follow();
    m_state->setText(Tr::tr("The game's own levels are back in %1.").arg(done->levelFolder));
}

} // namespace tw
