#include "editor/files/archiveextras.h"

#include "editor/art/pictures.h"
#include "editor/files/exportflow.h"
#include "editor/widgets/controls.h"
#include "model/base/tr.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFileInfo>

namespace tw {

Result<Export> prepareCopy(const Bank &bank, const Format &format, const QString &path,
                           const ExportSource &source, ArchiveExtras extras)
{
    if (!format.info().isArchive)
        return prepareExport(asSuccessorsAt(bank, format, path), format, path, tilesetPainter(),
                             source);
    Losses losses;
    const Result<Bank> ready = bankForPlayers(bank, source, extras, losses);
    if (!ready)
        return ready.error();
    if (QFileInfo(path) == QFileInfo(source.path) && !extras.hasNotes && hasPrivateNotes(bank)) {
        return Error{.file = path,
                     .cause = Tr::tr("The levels come from here, and their notes would be lost. "
                                     "Choose another name.")};
    }
    FileSet files;
    if (extras.hasReadMe)
        files[readMeName] = Blob(readMeFor(*ready));
    if (extras.hasPicture) {
        const Result<QByteArray> picture = bankPicturePng(*ready);
        if (!picture)
            return picture.error();
        files[levelsPictureName] = Blob(*picture);
    }
    Result<Export> target = prepareExport(*ready, format, path, tilesetPainter(), source, files);
    if (target) {
        std::ranges::copy(losses, std::back_inserter(target->written.losses));
        target->known.followed =
            extras.followsLinks ? linksLeadingOut(bank, source) : QStringList();
    }
    return target;
}

std::optional<ArchiveExtras> askForArchiveExtras(QWidget *parent, const QStringList &links)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Export a ZIP File"));
    auto *column = new QVBoxLayout(&dialog);
    const auto addChoice = [column](const QString &text, bool isChosen) {
        auto *box = new QCheckBox(text);
        box->setChecked(isChosen);
        column->addWidget(box);
        return box;
    };
    column->addWidget(plainLabel(Tr::tr("What is to go with the levels?")));
    const QCheckBox *readMe =
        addChoice(Tr::tr("A &read-me that tells a player where to unpack it"), true);
    const QCheckBox *picture = addChoice(Tr::tr("A &picture of the levels"), true);
    const QCheckBox *notes = addChoice(Tr::tr("Your &notes, markers and recorded wins"), false);
    const QCheckBox *linked = nullptr;
    if (!links.isEmpty()) {
        linked = addChoice(Tr::tr("These files from outside the bank, to which its &links lead:"),
                           false);
        QStringList targets;
        for (const QString &link : links)
            targets.append(QFileInfo(link).canonicalFilePath());
        targets.removeDuplicates();
        QLabel *list = plainLabel(shortList(targets));
        list->setIndent(scaledWithText(dialog, 24));
        column->addWidget(list);
    }
    column->addWidget(dialogButtons(dialog, Tr::tr("Export")));
    if (dialog.exec() != QDialog::Accepted)
        return {};
    return ArchiveExtras{readMe->isChecked(), picture->isChecked(), notes->isChecked(),
                         linked && linked->isChecked()};
}

} // namespace tw
