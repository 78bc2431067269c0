#include "editor/files/fileflow.h"

#include "editor/convert/convertdialog.h"
#include "editor/describe/describedialog.h"
#include "editor/document/bankcheck.h"
#include "editor/document/schemedocument.h"
#include "editor/files/accountdialog.h"
#include "editor/files/exportflow.h"
#include "editor/files/fileprogress.h"
#include "editor/files/fullcolour.h"
#include "editor/files/importflow.h"
#include "editor/files/lostfiles.h"
#include "editor/files/samples.h"
#include "editor/play/highscores.h"
#include "editor/preferences/recentpaths.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/progress.h"
#include "io/disk/disksource.h"
#include "io/formats/loosefiles.h"
#include "io/games/discovery.h"
#include "io/replay/replay.h"
#include "model/base/tr.h"

#include <QFileDialog>
#include <QRegularExpression>

namespace tw {

namespace {

bool isClaimedByAFormat(const QString &path)
{
    return std::ranges::any_of(allFormats(), [&](const Format *format) {
        return format->locate(DiskSource(), path).has_value();
    });
}

/// Nothing claims the files, or a game does for their names alone and cannot read them.
bool mayBeOfUnknownGame(const Result<Opened> &opened, const QString &path)
{
    if (!descriptionsAbove(DiskSource(), path).isEmpty())
        return false;
    if (!opened)
        return opened.error().file == path && !opened.error().byteOffset
               && !isClaimedByAFormat(path);
    return opened->format->info().evidence == Evidence::Names && opened->prepared
           && !*opened->prepared;
}

using Games = std::vector<const Game *>;

/// The described games that have levels at `path`.
Games gamesSharing(const QString &path)
{
    Games games;
    if (const auto coverages = coveragesAt(DiskSource(), Address::of(DiskSource(), path)))
        std::ranges::transform(*coverages, std::back_inserter(games), &Coverage::game);
    return games;
}

/// Null if the user cancels.
const Game *askForGame(QWidget *window, const Games &games)
{
    std::vector<Choice> choices;
    for (const Game *game : games)
        choices.push_back({QString(game->name()).replace(u'&', "&&")});
    choices.push_back({Tr::tr("Cancel"), QMessageBox::RejectRole});
    const std::size_t answer =
        ask(window, Tr::tr("Several games have levels here. Which is to be opened?"), {}, choices);
    return answer < games.size() ? games[answer] : nullptr;
}

/// Whether it is a lone level in a folder that has others of its numbering.
bool isOneOfSeveral(const Opened &opened)
{
    const FormatInfo &own = opened.format->info();
    const QString path = opened.location.path();
    const auto holdsSeveral = [&](const Format *format) {
        const FormatInfo &info = format->info();
        return info.game == own.game && info.isCampaign()
               && format->locate(DiskSource(), folderOf(path));
    };
    static const QRegularExpression digit("[0-9]");
    const auto unnumbered = [](QString name) { return name.remove(digit); };
    return own.game && own.capacity == 1 && std::ranges::any_of(allFormats(), holdsSeveral)
           && std::ranges::count(DiskSource().list(folderOf(path)), unnumbered(fileNameOf(path)),
                                 unnumbered)
                  > 1;
}

} // namespace

FileFlow::FileFlow(QWidget *window, Workspace &workspace) : m_window(window), m_workspace(workspace)
{}

bool FileFlow::mayDropDocument()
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

bool FileFlow::adopt(std::unique_ptr<Document> document)
{
    if (!document->path().isEmpty())
        rememberPath(document->path());
    m_workspace.setDocument(std::move(document));
    return true;
}

bool FileFlow::adoptUnsaved(Bank bank)
{
    adopt(std::make_unique<BankDocument>(std::move(bank)));
    m_workspace.document()->undoStack().resetClean();
    return true;
}

bool FileFlow::openNew(Bank bank)
{
    return mayDropDocument() && adopt(std::make_unique<BankDocument>(std::move(bank)));
}

bool FileFlow::openSample(const Sample &sample)
{
    const Result<Bank> bank = readSample(sample);
    if (!bank)
        showError(m_window, Tr::tr("The sample could not be opened."), bank.error());
    return bank && openNew(*bank);
}

bool FileFlow::close()
{
    if (!mayDropDocument())
        return false;
    m_workspace.setDocument(nullptr);
    return true;
}

bool FileFlow::open(const QString &path)
{
    const QString whole = QDir::cleanPath(QFileInfo(sys::throughLinks(path)).absoluteFilePath());
    // Maps can be JSON too.
    if (m_workspace.canEditBank() && looksLikeReplay(DiskSource().peek(whole, 4096))
        && !isClaimedByAFormat(whole)) {
        Q_EMIT replayRequested(whole);
        return true;
    }
    // Asked first, since the answer may save the very files that are about to be read.
    if (!mayDropDocument())
        return false;
    return openWithoutAsking(whole, true);
}

bool FileFlow::openWithoutAsking(const QString &path, bool mayDescribe)
{
    if (const Result<QStringList> schemes = findSchemesOnDisk(path); schemes && !schemes->isEmpty())
        return openScheme(schemes->first());
    std::optional<Result<Opened>> opened = openWithProgress(m_window, path);
    if (const auto games = opened && !*opened ? gamesSharing(path) : Games(); games.size() > 1) {
        const Game *game = askForGame(m_window, games);
        return game && openWithoutAsking(path + u'#' + game->id(), false);
    }
    const bool isUnknown = opened && mayDescribe && mayBeOfUnknownGame(*opened, path);
    if (isUnknown && !looseMapsIn(DiskSource(), path).isEmpty()) {
        const std::optional<Bank> bank = importFolderAt(m_window, path);
        return bank && adoptUnsaved(*bank);
    }
    if (isUnknown) {
        if (const std::optional<bool> described = describe(path, true))
            return *described;
    }
    if (opened && !*opened && fileNameOf(opened->error().file) == descriptionName) {
        return editDescriptionAt(m_window, opened->error().file, path,
                                 opened->error().line.value_or(1))
               && openWithoutAsking(path, false);
    }
    if (opened && !*opened)
        showError(m_window, Tr::tr("It could not be opened."), opened->error());
    return opened && *opened && adoptBank(std::move(**opened));
}

std::optional<bool> FileFlow::describe(const QString &path, bool isOffer)
{
    const auto draft =
        runWithProgress(m_window, Tr::tr("Looking at the files…"), [path](const std::stop_token &) {
            return described::draftDescription(DiskSource(), {path});
        });
    if (!draft)
        return false;
    if (!*draft) {
        if (isOffer && !draft->error().line)
            return {};
        showError(m_window, Tr::tr("No description could be drafted."), draft->error());
        return false;
    }
    return describeNewGame(m_window, path, **draft) && openWithoutAsking(path, false);
}

void FileFlow::chooseFolderToDescribe()
{
    const QString path = QFileDialog::getExistingDirectory(
        m_window, Tr::tr("Choose the Game's Folder, or That of Its Levels"), lastFolder());
    if (path.isEmpty() || !mayDropDocument())
        return;
    const QString present = joinPath(path, descriptionName);
    if (!sys::exists(present))
        describe(path, false);
    else if (editDescriptionAt(m_window, present, path, {}))
        openWithoutAsking(path, false);
}

void FileFlow::editDescription(std::optional<int> line)
{
    const BankDocument &bank = *m_workspace.bank();
    editDescriptionAt(m_window, bank.descriptionPath(), bank.address(), line);
}

bool FileFlow::openScheme(const QString &folder)
{
    Result<std::unique_ptr<SchemeDocument>> opened = SchemeDocument::open(folder);
    showRollbackReport(m_window);
    if (!opened)
        showError(m_window, Tr::tr("It could not be opened."), opened.error());
    return opened && adopt(std::move(*opened));
}

bool FileFlow::adoptBank(Opened opened)
{
    const Loaded &loaded = opened.loaded;
    if (loaded.foreign) {
        const std::optional<Bank> bank = askForImport(m_window, *loaded.foreign);
        return bank && adoptUnsaved(*bank);
    }
    if (!loaded.damage.empty()) {
        QStringList faults;
        std::ranges::transform(loaded.damage, std::back_inserter(faults), &Error::text);
        // What is left opens without a name, so that a save cannot replace the damaged file
        // unasked.
        return confirm(m_window, Tr::tr("The file is damaged."), shortList(faults),
                       Tr::tr("Open the Other %n Level(s)", nullptr,
                              static_cast<int>(loaded.bank.levels.size())))
               && adoptUnsaved(loaded.bank);
    }
    if (losesAnything(loaded.losses))
        showNote(m_window, Tr::tr("Some of what the file holds is no part of a level."),
                 lossList(loaded.losses));
    const bool hasSiblings = isOneOfSeveral(opened);
    adopt(std::make_unique<BankDocument>(std::move(opened)));
    if (hasSiblings)
        Q_EMIT m_workspace.message(
            Tr::tr("More levels lie beside this one. File > Open Folder opens them together."));
    return true;
}

QString FileFlow::askForFile() const
{
    QStringList patterns;
    for (const Format *format : formatsFor(nullptr)) {
        if (!format->info().isFolder())
            patterns.append("*." + format->info().extension);
    }
    patterns.removeDuplicates();
    return QFileDialog::getOpenFileName(
        m_window, Tr::tr("Open"), lastFolder(),
        Tr::tr("Levels and banks (%1);;All files (*)").arg(patterns.join(u' ')));
}

void FileFlow::chooseFile()
{
    if (const QString path = askForFile(); !path.isEmpty())
        open(path);
}

void FileFlow::chooseFolder()
{
    const QString path = QFileDialog::getExistingDirectory(
        m_window, Tr::tr("Open a Level, Campaign, Game or Scheme Folder"), lastFolder());
    if (!path.isEmpty())
        open(path);
}

void FileFlow::importPicture()
{
    const QString path =
        QFileDialog::getOpenFileName(m_window, Tr::tr("Import Picture"), lastFolder());
    if (path.isEmpty())
        return;
    if (const std::optional<Bank> bank = importPictureAt(m_window, path); bank && mayDropDocument())
        adoptUnsaved(*bank);
}

void FileFlow::importFolder()
{
    const QString path = QFileDialog::getExistingDirectory(
        m_window, Tr::tr("Import a Folder of Maps or Pictures"), lastFolder());
    if (path.isEmpty())
        return;
    if (const std::optional<Bank> bank = importFolderAt(m_window, path); bank && mayDropDocument())
        adoptUnsaved(*bank);
}

void FileFlow::convertBank()
{
    const BankDocument &document = *m_workspace.bank();
    if (auto converted = askForBankConversion(m_window, document.bank(), document.focus().slot);
        converted && mayDropDocument())
        adoptUnsaved(std::move(*converted));
}

void FileFlow::chooseAndConvert()
{
    const QString path = askForFile();
    // Another program's map has been converted by the time that it is open.
    if (path.isEmpty() || !open(path) || !m_workspace.level() || !m_workspace.bank()->format())
        return;
    const std::size_t answer = ask(m_window, Tr::tr("What are these levels to become?"), {},
                                   {{Tr::tr("Another &Game's Levels…")},
                                    {Tr::tr("Another &Kind of File…")},
                                    {Tr::tr("Cancel"), QMessageBox::RejectRole}});
    if (answer == 0)
        convertBank();
    else if (answer == 1)
        exportBank(m_workspace.bank()->bank());
}

bool FileFlow::settleGap()
{
    BankDocument &document = *m_workspace.bank();
    const std::optional<Problem> gap = levelGapProblem(document.bank());
    if (!gap || document.format()->info().allowsGaps || document.savedBank().hasGap())
        return true;
    const std::size_t answer = ask(m_window, gap->message, {},
                                   {{Tr::tr("&Close the Gap")},
                                    {Tr::tr("&Save with the Gap")},
                                    {Tr::tr("Cancel"), QMessageBox::RejectRole}});
    if (answer == 0)
        document.applyFix(*gap);
    return answer != 2;
}

bool FileFlow::settleDamagedNotes()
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

bool FileFlow::mayLeaveOut(const QStringList &lost)
{
    return lost.isEmpty()
           || confirm(
               m_window,
               Tr::tr("These files can no longer be read. Another program may have moved them."),
               shortList(lost), Tr::tr("Go On Without Them"));
}

std::optional<QStringList> FileFlow::findLostFiles(const Bank &bank)
{
    return runWithProgress(m_window, Tr::tr("Preparing the files…"),
                           [bank](const std::stop_token &) { return lostFilesOf(bank); });
}

bool FileFlow::settleLostFiles()
{
    BankDocument &document = *m_workspace.bank();
    const std::optional<QStringList> lost = findLostFiles(document.bank());
    if (!lost || !mayLeaveOut(*lost))
        return false;
    if (!lost->isEmpty())
        document.editBank(Tr::tr("Leave Out Lost Files"), withoutLostFiles(document.bank()),
                          document.focus().slot);
    return true;
}

bool FileFlow::mayOverwrite(const QStringList &conflicts)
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

bool FileFlow::noteSaved(const Status &status)
{
    if (!status) {
        showError(m_window,
                  Tr::tr("It could not be saved. Nothing on the disk has changed, and your edits "
                         "are still here."),
                  status.error());
        return false;
    }
    rememberPath(m_workspace.document()->path());
    Q_EMIT m_workspace.message(Tr::tr("Saved %1").arg(m_workspace.document()->path()));
    return true;
}

bool FileFlow::canSaveInPlace()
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
                     .arg(bank->format()->info().name));
    return false;
}

bool FileFlow::save()
{
    Q_EMIT m_workspace.aboutToUseLevel();
    if (!canSaveInPlace())
        return saveAs();
    if (BankDocument *bank = m_workspace.bank()) {
        if (!settleGap() || !settleLostFiles() || !settleDamagedNotes())
            return false;
        bank->repairOnSave();
    }
    Document &document = *m_workspace.document();
    const auto prepared =
        runWithProgress(m_window, Tr::tr("Preparing the files…"),
                        [encode = document.encoder(),
                         conflictsOf = document.conflictFinder()](const std::stop_token &) {
                            const Result<FileSet> files = encode();
                            return std::pair(files, files ? conflictsOf(*files) : QStringList());
                        });
    if (!prepared)
        return false;
    const auto &[files, conflicts] = *prepared;
    if (!files) {
        BankDocument *bank = m_workspace.bank();
        const std::optional<bool> isWidened =
            bank ? offerFullColour(m_window, *bank) : std::nullopt;
        return isWidened ? *isWidened && save() : noteSaved(files.error());
    }
    Result<WriteAccount> account = Error();
    if (!computeWithProgress(m_window, Tr::tr("Preparing the files…"),
                             [&] { account = document.accountOf(*prepared->first); }))
        return false;
    if (!account)
        return noteSaved(account.error());
    return mayOverwrite(conflicts) && mayDeleteOnSave(m_window, *account)
           && noteSaved(document.saveOver(conflicts, *files, withProgress(m_window)));
}

bool FileFlow::saveAs()
{
    BankDocument *bank = m_workspace.bank();
    if (!bank)
        return saveSchemeAs();
    if (!settleLostFiles())
        return false;
    const std::optional<Export> target =
        askForExport(m_window, ExportPurpose::SaveAs, bank->bankWithWins(), *bank);
    if (!target)
        return false;
    if (losesAnything(target->written.losses)) {
        // The document would lose on the disk what it still holds here, so this is only a copy.
        writeExport(m_window, m_workspace, *target);
        return false;
    }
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

bool FileFlow::saveSchemeAs()
{
    const QString folder = QFileDialog::getSaveFileName(
        m_window, Tr::tr("Save the Scheme as a New Folder"), lastFolder());
    return !folder.isEmpty()
           && noteSaved(qobject_cast<SchemeDocument *>(m_workspace.document())->saveCopy(folder))
           && openScheme(folder);
}

/// An archive is for players, as an install is.
bool FileFlow::mayExportErrors(const Bank &bank, const Export &target)
{
    if (!target.format->info().isArchive)
        return true;
    return mayShipErrors(m_window, BankCheck{.bank = bank}, Tr::tr("Export Anyway"));
}

void FileFlow::exportBank(const Bank &bank)
{
    const std::optional<QStringList> lost = findLostFiles(bank);
    if (!lost || !mayLeaveOut(*lost))
        return;
    const std::optional<Export> target =
        askForExport(m_window, ExportPurpose::Copy, lost->isEmpty() ? bank : withoutLostFiles(bank),
                     *m_workspace.bank());
    if (target && mayExportErrors(bank, *target))
        writeExport(m_window, m_workspace, *target);
}

} // namespace tw
