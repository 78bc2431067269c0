#include "editor/files/saveflow.h"

#include "editor/document/lostcode.h"
#include "editor/document/schemedocument.h"
#include "editor/files/accountdialog.h"
#include "editor/files/exportflow.h"
#include "editor/files/fileprogress.h"
#include "editor/files/lostfiles.h"
#include "editor/play/highscores.h"
#include "editor/preferences/recentpaths.h"
#include "editor/widgets/progress.h"
#include "model/base/tr.h"

#include <QFileDialog>

namespace tw {

bool SaveFlow::mayDropDocument() const
{
    Q_EMIT m_workspace.aboutToUseLevel();
    const Document *document = m_workspace.document();
    if (!document || !document->isModified())
        return true;
    const std::size_t answer =
        ask(m_window, Tr::tr("Save the changes to \"%1\"?").arg(document->title()), {},
            {{Tr::tr("&Save")},
             {Tr::tr("&Discard"), QMessageBox::DestructiveRole},
             {Tr::tr("Cancel"), QMessageBox::RejectRole}});
    return answer == 0 ? save() : answer == 1;
}

bool SaveFlow::settleGap() const
{
    BankDocument &document = *m_workspace.bank();
    const std::optional<Problem> gap = document.harmfulGap();
    if (!gap || document.savedBank().hasGap())
        return true;
    const std::size_t answer = ask(m_window, gap->message, {},
                                   {{Tr::tr("&Close the Gap")},
                                    {Tr::tr("&Save with the Gap")},
                                    {Tr::tr("Cancel"), QMessageBox::RejectRole}});
    if (answer == 0)
        document.applyFix(*gap);
    return answer != 2;
}

bool SaveFlow::settleDamagedNotes() const
{
    BankDocument &document = *m_workspace.bank();
    if (!document.wouldReplaceDamagedNotes())
        return true;
    if (!confirm(m_window,
                 Tr::tr("The notes file beside these levels cannot be read, and you have written "
                        "new notes."),
                 Tr::tr("Saving starts a new notes file. The damaged one is kept beside it, with "
                        "\"damaged\" in its name."),
                 Tr::tr("Start a New One")))
        return false;
    document.setDamagedNotesAside();
    return true;
}

std::optional<QStringList> SaveFlow::agreedLostFiles(const Bank &bank) const
{
    std::optional<QStringList> lost = runWithProgress(m_window, Tr::tr("Preparing the files…"),
                                                      [bank] { return lostFilesOf(bank); });
    if (lost && !lost->isEmpty()
        && !confirm(
            m_window,
            Tr::tr("These files can no longer be read. Another program may have moved them."),
            shortList(*lost), Tr::tr("Go On Without Them")))
        return {};
    return lost;
}

bool SaveFlow::settleLostFiles() const
{
    BankDocument &document = *m_workspace.bank();
    const std::optional<QStringList> lost = agreedLostFiles(document.bank());
    if (!lost)
        return false;
    if (!lost->isEmpty())
        document.editBank(Tr::tr("Leave Out Lost Files"), withoutLostFiles(document.bank()),
                          document.focus().slot);
    return true;
}

bool SaveFlow::mayOverwrite(const QStringList &conflicts) const
{
    const BankDocument *bank = m_workspace.bank();
    if (bank && losesAnything(bank->readLosses())
        && !confirm(m_window, Tr::tr("Saving loses what the file holds besides the level."),
                    lossList(bank->readLosses()), Tr::tr("Save Anyway"))) {
        return false;
    }

    return conflicts.isEmpty()
           || confirm(m_window, Tr::tr("Another program has changed these files. Replace them?"),
                      shortList(conflicts), Tr::tr("&Replace"));
}

bool SaveFlow::noteSaved(const Status &status) const
{
    if (!status) {
        showError(m_window,
                  Tr::tr("It could not be saved. Nothing on the disk has changed, and your edits "
                         "are still here."),
                  status.error());
        return false;
    }
    rememberPath(m_workspace.document()->path(), m_workspace.document()->title());
    Q_EMIT m_workspace.message(Tr::tr("Saved %1").arg(m_workspace.document()->path()));
    return true;
}

bool SaveFlow::canSaveInPlace() const
{
    if (const Store &store = m_workspace.document()->store(); store.isFolderGone()) {
        showNote(
            m_window,
            Tr::tr(
                "The folder is gone: it has been renamed, moved or removed. Choose a new place."),
            store.folder());
        return false;
    }
    const BankDocument *bank = m_workspace.bank();
    if (!bank || bank->canSaveInPlace())
        return true;
    if (bank->format())
        showNote(m_window,
                 Tr::tr("%1 cannot hold the bank as it is now. Choose a new place for it.")
                     .arg(bank->format()->info().name),
                 bank->format()->info().capacity == 1 && bank->bank().levels.size() > 1
                     ? Tr::tr("It holds only one level. To add levels beside a game's others, open "
                              "their folder instead of one file.")
                     : QString());
    return false;
}

bool SaveFlow::save() const
{
    Q_EMIT m_workspace.aboutToUseLevel();
    if (!canSaveInPlace())
        return saveAs();
    if (BankDocument *bank = m_workspace.bank()) {
        if (!settleGap() || !settleLostFiles() || !settleDamagedNotes())
            return false;
        bank->takeSlotsOf(*bank->format());
        bank->repairOnSave();
    }
    Document &document = *m_workspace.document();
    const auto prepared =
        runWithProgress(m_window, Tr::tr("Preparing the files…"),
                        [encode = document.encoder(), conflictsOf = document.conflictFinder()] {
                            const Result<FileSet> files = encode();
                            return std::pair(files, files ? conflictsOf(*files) : QStringList());
                        });
    if (!prepared)
        return false;
    const auto &[files, conflicts] = *prepared;
    if (!files) {
        BankDocument *bank = m_workspace.bank();
        Bank next = bank ? bank->bank() : Bank();
        const std::optional<bool> isWidened = offerFullColour(m_window, next);
        if (bank && isWidened.value_or(false))
            bank->editBank(Tr::tr("Store in Full Colour"), next, bank->focus().slot);
        return isWidened ? *isWidened && save() : noteSaved(files.error());
    }
    const auto account = computeWithProgress(m_window, Tr::tr("Preparing the files…"),
                                             [&] { return document.accountOf(*prepared->first); });
    if (account && !*account)
        return noteSaved(account->error());
    const QString advice = m_workspace.bank() ? m_workspace.bank()->adviceAfterSave() : QString();
    const Losses lostCode =
        account && m_workspace.bank() ? codeLostBy(*m_workspace.bank(), **account) : Losses();
    const bool isSaved = account && mayOverwrite(conflicts)
                         && mayDeleteOnSave(m_window, **account, lostCode)
                         && noteSaved(document.saveOver(conflicts, *files, withProgress(m_window)));
    if (isSaved && !advice.isEmpty())
        showNote(m_window, Tr::tr("The levels are saved."), advice);
    return isSaved;
}

bool SaveFlow::saveAs() const
{
    BankDocument *bank = m_workspace.bank();
    if (!bank)
        return saveSchemeAs();
    if (!settleLostFiles())
        return false;
    Bank written = bank->bankWithWins();
    const std::vector<const Format *> formats =
        formatsHolding(written, ExportPurpose::SaveAs, bank->format());
    if (formats.empty()) {
        showNote(m_window, Tr::tr("The bank is too long for any file that can hold its levels."),
                 Tr::tr("File > Export can write one level or a range."));
        return false;
    }
    const Bank offered = written;
    const std::optional<Export> target =
        askForExport(m_window, ExportPurpose::SaveAs, written, *bank, formats);
    if (!target)
        return false;
    if (losesAnything(target->written.losses)) {
        // The document would lose on the disk what it still holds here, so this is only a copy.
        writeExport(m_window, m_workspace, *target);
        return false;
    }
    const auto revisionOf = [](const auto &entry) { return entry.second.revision(); };
    if (!std::ranges::equal(offered.levels, written.levels, {}, revisionOf, revisionOf))
        bank->editBank(Tr::tr("Store in Full Colour"), written, bank->focus().slot);
    const QString former = bank->path();
    if (!noteSaved(bank->saveAs(*target, withProgress(m_window))))
        return false;
    HighScores(former).copyTo(HighScores(bank->path()));
    if (former.isEmpty()) // they would pass for those of the next bank without a name
        HighScores(former).clear();
    // Named levels that were in the folder have stayed, and are part of the bank now.
    if (target->format->info().hasNamedFiles) {
        if (const Result<Opened> there = openBank(bank->address());
            there && there->loaded.bank.count() > bank->bank().count())
            return noteSaved(bank->reload(there, OwnEdits::Drop));
    }
    return true;
}

bool SaveFlow::saveSchemeAs() const
{
    const QString folder = QFileDialog::getSaveFileName(
        m_window, Tr::tr("Save the Scheme as a New Folder"), lastFolder());
    return !folder.isEmpty()
           && noteSaved(qobject_cast<SchemeDocument *>(m_workspace.document())->saveCopy(folder))
           && openScheme(m_window, m_workspace, folder);
}

std::optional<Bank> SaveFlow::readableOf(const Bank &bank) const
{
    const std::optional<QStringList> lost = agreedLostFiles(bank);
    if (!lost)
        return {};
    return lost->isEmpty() ? bank : withoutLostFiles(bank);
}

} // namespace tw
