#include "editor/files/fileflow.h"

#include "editor/convert/convertdialog.h"
#include "editor/describe/describedialog.h"
#include "editor/describe/levelchooser.h"
#include "editor/document/bankcheck.h"
#include "editor/document/room.h"
#include "editor/document/schemedocument.h"
#include "editor/files/exportflow.h"
#include "editor/files/exportreport.h"
#include "editor/files/fileprogress.h"
#include "editor/files/incoming.h"
#include "editor/files/pathdialogs.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/progress.h"
#include "io/disk/disksource.h"
#include "io/formats/loosefiles.h"
#include "io/games/discovery.h"
#include "io/import/inputs.h"
#include "io/replay/replay.h"
#include "model/bank/bank.h"
#include "model/base/tr.h"

#include <QFileDialog>

namespace tw {

namespace {

std::optional<Bank> newBankFrom(QWidget *window, const std::optional<Incoming> &incoming)
{
    if (!incoming)
        return {};
    const Loaded &loaded = incoming->loaded;
    if (loaded.foreign)
        return askForImport(window, *loaded.foreign);
    if (losesAnything(loaded.losses))
        showNote(window, Tr::tr("Some of what the file holds is no part of a level."),
                 lossList(loaded.losses));
    return loaded.bank;
}

/// Leaves out the levels that could not be saved, if the user agrees.
bool cutToCapacity(QWidget *window, Bank &bank)
{
    if (canBeSaved(bank))
        return true;
    const int most = mostSlotsFor(soleGameOf(bank));
    if (!confirm(window, Tr::tr("The bank is full: it has %n slot(s).", nullptr, most),
                 Tr::tr("There is no room for the levels after those."), Tr::tr("Leave Them Out")))
        return false;
    bank.levels.erase(bank.levels.upper_bound(Slot{most}), bank.levels.end());
    return true;
}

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

    return own.game && own.capacity == 1 && std::ranges::any_of(allFormats(), holdsSeveral)
           && std::ranges::count(DiskSource().list(folderOf(path)), withoutDigits(fileNameOf(path)),
                                 withoutDigits)
                  > 1;
}

} // namespace

bool FileFlow::adoptUnsaved(std::optional<Bank> bank)
{
    if (!bank || !cutToCapacity(m_window, *bank))
        return false;
    m_workspace.setDocument(std::make_unique<BankDocument>(std::move(*bank)));
    m_workspace.document()->undoStack().resetClean();
    return true;
}

void FileFlow::replaceByUnsaved(std::optional<Bank> bank)
{
    if (bank && m_saving.mayDropDocument())
        adoptUnsaved(std::move(bank));
}

bool FileFlow::openNew(Bank bank, const QString &title)
{
    if (!m_saving.mayDropDocument())
        return false;
    m_workspace.setDocument(std::make_unique<BankDocument>(std::move(bank), title));
    return true;
}

bool FileFlow::openSample(const Sample &sample)
{
    const Result<Bank> bank = readSample(sample);
    if (!bank)
        showError(m_window, Tr::tr("The sample could not be opened."), bank.error());
    return bank && openNew(*bank, sample.title);
}

bool FileFlow::close()
{
    if (!m_saving.mayDropDocument())
        return false;
    m_workspace.setDocument(nullptr);
    return true;
}

bool FileFlow::open(const QString &path)
{
    if (path.isEmpty())
        return false;
    const QString whole = QDir::cleanPath(QFileInfo(sys::throughLinks(path)).absoluteFilePath());
    // Maps can be JSON too.
    if (m_workspace.canEditBank() && looksLikeReplay(DiskSource().peek(whole, 4096))
        && !isClaimedByAFormat(whole)) {
        Q_EMIT replayRequested(whole);
        return true;
    }
    // Asked first, since the answer may save the very files that are about to be read.
    return m_saving.mayDropDocument() && openWithoutAsking(whole, true);
}

bool FileFlow::openWithoutAsking(const QString &path, bool mayDescribe)
{
    if (const Result<QStringList> schemes = findSchemesOnDisk(path);
        schemes && !schemes->isEmpty()) {
        const bool isOpen = openScheme(m_window, m_workspace, schemes->first());
        if (isOpen && path.endsWith(".txt", Qt::CaseInsensitive))
            Q_EMIT schemeFileOpened(path);
        return isOpen;
    }
    std::optional<Result<Opened>> opened = openWithProgress(m_window, path);
    if (const auto games = opened && !*opened ? gamesSharing(path) : Games(); games.size() > 1) {
        const Game *game = askForGame(m_window, games);
        return game && openWithoutAsking(path + u'#' + game->id(), false);
    }
    const bool isUnknown = opened && mayDescribe && mayBeOfUnknownGame(*opened, path);
    if (isUnknown && !looseMapsIn(DiskSource(), path).isEmpty())
        return adoptUnsaved(newBankFrom(m_window, readLooseFiles(m_window, path)));
    if (isUnknown) {
        if (const std::optional<bool> described = describe(path, true))
            return *described;
    }
    // A sketch or a screenshot is no game's level, but it can become one.
    if (isUnknown && !*opened && hasLooseFiles(path))
        return adoptUnsaved(newBankFrom(m_window, readLooseFiles(m_window, path)));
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
    const auto found = surveyWithProgress(m_window, {path});
    if (!found)
        return false;
    const described::Survey survey = *found ? **found : described::Survey{.doubt = found->error()};
    if (survey.drafts.empty() && isOffer && !survey.doubt->line)
        return {};
    if (!survey.drafts.empty() && isOffer && isPictureFile(DiskSource(), path)) {
        const std::size_t answer =
            ask(m_window, Tr::tr("This picture is no level of a game that Tilewright knows."),
                Tr::tr("Convert it to make a level from it. If your own game reads it as a level, "
                       "describe that game, and edit the picture itself."),
                {{Tr::tr("&Convert It")},
                 {Tr::tr("&Describe My Game")},
                 {Tr::tr("Cancel"), QMessageBox::RejectRole}});
        if (answer != 1)
            return answer == 0 ? std::nullopt : std::optional(false);
    }
    const std::optional<described::Draft> taken =
        survey.isClear ? survey.drafts.front() : chooseLevels(m_window, path, survey);
    return taken && describeNewGame(m_window, path, *taken) && openWithoutAsking(path, false);
}

void FileFlow::chooseFolderToDescribe()
{
    const QString path = QFileDialog::getExistingDirectory(
        m_window, Tr::tr("Choose the Game's Folder, or That of Its Levels"), lastFolder());
    if (path.isEmpty() || !m_saving.mayDropDocument())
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

bool FileFlow::adoptBank(Opened opened)
{
    const Loaded &loaded = opened.loaded;
    if (loaded.foreign)
        return adoptUnsaved(askForImport(m_window, *loaded.foreign));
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
    auto document = std::make_unique<BankDocument>(std::move(opened));
    rememberPath(document->path(), document->title());
    m_workspace.setDocument(std::move(document));
    if (hasSiblings)
        Q_EMIT m_workspace.message(
            Tr::tr("More levels lie beside this one. Open their folder to see them all."));
    return true;
}

QString FileFlow::askForFile() const
{
    return askForPathToOpen(m_window);
}

void FileFlow::chooseFolder()
{
    open(QFileDialog::getExistingDirectory(
        m_window, Tr::tr("Open a Level, Campaign, Game or Scheme Folder"), lastFolder()));
}

void FileFlow::importAsNewBank(const QString &path)
{
    if (!path.isEmpty())
        replaceByUnsaved(newBankFrom(m_window, readIncoming(m_window, path)));
}

void FileFlow::importPicture()
{
    const QString path =
        QFileDialog::getOpenFileName(m_window, Tr::tr("Import Picture"), lastFolder());
    if (!path.isEmpty())
        replaceByUnsaved(newBankFrom(m_window, readLooseFiles(m_window, path)));
}

void FileFlow::importFolder()
{
    const QString path = QFileDialog::getExistingDirectory(
        m_window, Tr::tr("Import a Folder of Maps or Pictures"), lastFolder());
    if (!path.isEmpty())
        replaceByUnsaved(newBankFrom(m_window, readLooseFiles(m_window, path)));
}

void FileFlow::openInNewWindow(const BankConversion &conversion)
{
    Q_EMIT windowRequested([&conversion](FileFlow &other) {
        other.adoptUnsaved(conversion.bank);
        showExportReport(other.m_window, Tr::tr("The converted levels are not saved yet."),
                         conversion, ReportView::Levels::Converted, {});
    });
}

void FileFlow::exportLevels(ExportStart start)
{
    const BankDocument &document = *m_workspace.bank();
    const std::optional<ExportChoice> choice = askWhatToExport(m_window, document, start);
    const std::optional<Bank> levels = choice ? m_saving.readableOf(choice->levels) : std::nullopt;
    if (!choice || !levels)
        return;
    std::optional<BankConversion> made = BankConversion{*levels, {}};
    if (choice->game && !levels->levels.empty())
        made = askForBankConversion(m_window, *levels, choice->shown, *choice->game);
    if (!made)
        return;
    if (!choice->format) {
        openInNewWindow(*made);
        return;
    }
    const std::optional<Export> target =
        askForExport(m_window, ExportPurpose::Copy, made->bank, document, {choice->format});
    // An archive is for players, as an install is.
    if (!target
        || (target->format->info().isArchive
            && !mayShipErrors(m_window, BankCheck{.bank = made->bank}, Tr::tr("Export Anyway")))
        || !writeExport(m_window, m_workspace, *target))
        return;
    std::ranges::copy(target->written.losses, std::back_inserter(made->losses));
    const QString path = target->location.path();
    const QString outcome =
        Tr::tr("Exported %n level(s) to %1", nullptr, static_cast<int>(made->bank.levels.size()))
            .arg(QDir::toNativeSeparators(path));
    showExportReport(
        m_window, outcome, std::move(*made),
        choice->game ? ReportView::Levels::Converted : ReportView::Levels::AsTheyWere,
        [this, path] { Q_EMIT windowRequested([&path](FileFlow &other) { other.open(path); }); });
}

void FileFlow::chooseAndConvert()
{
    // A picture or another program's map has been converted by the time that it is open.
    if (open(askForFile()) && m_workspace.level() && m_workspace.bank()->format())
        exportLevels(ExportStart::AllLevels);
}

} // namespace tw
