#include "editor/files/commandquestion.h"

#include "editor/files/commandfield.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/layouts.h"
#include "model/base/tr.h"

#include <QDir>

namespace tw {

std::optional<QStringList> askForCommand(QWidget *window, const QString &gameName,
                                         const GameCommand &offered, const QStringList &earlier,
                                         const LaunchPoint &point)
{
    constexpr qsizetype longestName = 60;
    const bool isSuggested = !offered.words.isEmpty() && offered.words == offered.suggestion;
    const bool replaces = !earlier.isEmpty() && earlier != offered.words;
    QDialog dialog(window);
    dialog.setWindowTitle(Tr::tr("Run in the Real Game"));
    auto *field = new CommandField(Tr::tr("Command"), offered.words, [&](const QStringList &words) {
        GameCommand typed = offered;
        typed.words = words;
        return typed.filledFor(point);
    });
    field->setMinimumWidth(scaledWithText(dialog, 560));
    const QString question =
        !isSuggested ? Tr::tr("The command that starts %1 in this folder:\n%2")
        : replaces
            ? Tr::tr("The description of %1 now suggests another command, to be run in this "
                     "folder:\n%2")
            : Tr::tr("The description of %1 suggests a command, to be run in this folder:\n%2");
    QBoxLayout *column = columnLayout(
        {wrapped(
             plainLabel(question.arg(withHiddenShown(gameName.left(longestName)),
                                     withHiddenShown(QDir::toNativeSeparators(offered.folder))))),
         field,
         hintLabel(Tr::tr("{level}, {name} and {file} stand for the level's number, name and file, "
                          "and {x} and {y} for the cell under the pointer."))});
    if (isSuggested)
        column->addWidget(wrapped(plainLabel(Tr::tr(
            "A program can do anything that you can. Run it only if you trust these files."))));

    QDialogButtonBox *buttons = dialogButtons(dialog, Tr::tr("&Run"));
    if (replaces)
        buttons->addButton(
            pushButton(Tr::tr("&Earlier Command"), [&] { field->setWords(earlier); }),
            QDialogButtonBox::ResetRole);
    column->addWidget(buttons);
    column->setSizeConstraint(QLayout::SetFixedSize);
    dialog.setLayout(column);

    QPushButton *run = buttons->button(QDialogButtonBox::Ok);
    run->setEnabled(field->canRun());
    QObject::connect(field, &CommandField::changed, run, [run, field] {
        run->setEnabled(field->canRun());
        run->setDefault(true);
    });
    // A stray Enter must not accept what a stranger wrote.
    (isSuggested ? buttons->button(QDialogButtonBox::Cancel) : run)->setDefault(true);
    field->setFocus();
    return dialog.exec() == QDialog::Accepted ? std::optional(field->words()) : std::nullopt;
}

} // namespace tw
