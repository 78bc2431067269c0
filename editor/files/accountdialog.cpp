#include "editor/files/accountdialog.h"

#include "editor/widgets/controls.h"
#include "editor/widgets/layouts.h"
#include "io/disk/writer.h"
#include "io/format/notenames.h"
#include "model/base/tr.h"

#include <QPlainTextEdit>

namespace tw {
namespace {

/// Lays out a message with a list that may be too long for a message box.
void layOutList(QDialog &dialog, const QString &message, const QStringList &lines,
                QDialogButtonBox *buttons)
{
    auto *list = named(Tr::tr("Files"), new QPlainTextEdit(lines.join(u'\n')));
    list->setReadOnly(true);
    list->setTabChangesFocus(true);
    list->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    dialog.setLayout(columnLayout({wrapped(plainLabel(message)), {list, 1}, buttons}));
    dialog.resize(scaledWithText(dialog, 620), scaledWithText(dialog, 280));
}

bool confirmLines(QWidget *parent, const QString &question, const QStringList &lines,
                  const QString &action)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Files That Will Change"));
    QDialogButtonBox *buttons = dialogButtons(dialog, action);
    layOutList(dialog, question, lines, buttons);
    QPushButton *cancel = buttons->button(QDialogButtonBox::Cancel);
    cancel->setDefault(true);
    cancel->setFocus();
    return dialog.exec() == QDialog::Accepted;
}

} // namespace

bool confirmAccount(QWidget *parent, const QString &question, const WriteAccount &account,
                    const QString &action)
{
    return confirmLines(parent, question, account.lines(), action);
}

bool mayDeleteOnSave(QWidget *parent, const WriteAccount &account, const Losses &lostCode)
{
    if (std::ranges::all_of(account.deleted, isNotesFile))
        return true;
    const QString question =
        Tr::tr("Saving deletes %n file(s).", nullptr, static_cast<int>(account.deleted.size()));
    if (lostCode.empty())
        return confirmAccount(parent, question, account, Tr::tr("&Save"));
    QStringList lines;
    std::ranges::transform(lostCode, std::back_inserter(lines), lossText);
    return confirmLines(
        parent,
        question + u' '
            + Tr::tr("That also deletes code which is no part of a level, and which "
                     "the game may need. To keep it, cancel and undo."),
        lines + account.lines(), Tr::tr("&Delete the Code Too"));
}

void showRollbackReport(QWidget *parent)
{
    const QStringList lines = takeRollbackReport();
    if (lines.isEmpty())
        return;
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("A Save Was Cut Short"));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    layOutList(dialog, lines.first(), lines.mid(1), buttons);
    buttons->setFocus();
    dialog.exec();
}

} // namespace tw
