#include "editor/files/fileflow.h"

#include "editor/convert/convertdialog.h"
#include "editor/describe/describedialog.h"
#include "editor/document/schemedocument.h"
#include "editor/files/exportflow.h"
#include "editor/files/fileprogress.h"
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

std::optional<Bank> importPictureAt(QWidget *window, const QString &path)
{
    return askForImport(window, convertiblesOfPicture(DiskSource(), path));
}

/// Its maps or, if it has none, its pictures.
std::optional<Bank> importFolderAt(QWidget *window, const QString &folder)
{
    const auto step = [window](auto work) {
        return tryWithProgress(window, Tr::tr("Looking at the files…"),
                               Tr::tr("It could not be imported."), work);
    };
    const auto inputs = step([folder]() -> Result<Convertibles> {
        Result<Convertibles> all = convertiblesIn(DiskSource(), folder);
        if (all && all->levels.empty())
            return Error{.file = folder,
                         .cause = Tr::tr("The folder holds no maps and no pictures.")};
        return all;
    });
    if (!inputs)
        return {};
    if (!std::ranges::all_of(inputs->levels, &Convertible::level))
        return askForImport(window, *inputs);
    // Maps that Tilewright wrote say what they are, so there is nothing to choose.
    const auto own = step([all = *inputs] { return convert(all, {}); });
    if (own && losesAnything(own->losses))
        showNote(window, Tr::tr("Some of what the file holds is no part of a level."),
                 lossList(own->losses));
    return own ? std::optional(own->bank) : std::nullopt;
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
    if (!bank)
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
    if (const Result<QStringList> schemes = findSchemesOnDisk(path); schemes && !schemes->isEmpty())
        return openScheme(m_window, m_workspace, schemes->first());
    std::optional<Result<Opened>> opened = openWithProgress(m_window, path);
    if (const auto games = opened && !*opened ? gamesSharing(path) : Games(); games.size() > 1) {
        const Game *game = askForGame(m_window, games);
        return game && openWithoutAsking(path + u'#' + game->id(), false);
    }
    const bool isUnknown = opened && mayDescribe && mayBeOfUnknownGame(*opened, path);
    if (isUnknown && !looseMapsIn(DiskSource(), path).isEmpty())
        return adoptUnsaved(importFolderAt(m_window, path));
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
    const auto draft = runWithProgress(m_window, Tr::tr("Looking at the files…"), [path] {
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

void FileFlow::chooseFolder()
{
    open(QFileDialog::getExistingDirectory(
        m_window, Tr::tr("Open a Level, Campaign, Game or Scheme Folder"), lastFolder()));
}

void FileFlow::importPicture()
{
    const QString path =
        QFileDialog::getOpenFileName(m_window, Tr::tr("Import Picture"), lastFolder());
    if (!path.isEmpty())
        replaceByUnsaved(importPictureAt(m_window, path));
}

void FileFlow::importFolder()
{
    const QString path = QFileDialog::getExistingDirectory(
        m_window, Tr::tr("Import a Folder of Maps or Pictures"), lastFolder());
    if (!path.isEmpty())
        replaceByUnsaved(importFolderAt(m_window, path));
}

void FileFlow::convertBank()
{
    const BankDocument &document = *m_workspace.bank();
    replaceByUnsaved(askForBankConversion(m_window, document.bank(), document.focus().slot));
}

void FileFlow::chooseAndConvert()
{
    // Another program's map has been converted by the time that it is open.
    if (!open(askForFile()) || !m_workspace.level() || !m_workspace.bank()->format())
        return;
    const std::size_t answer = ask(m_window, Tr::tr("What are these levels to become?"), {},
                                   {{Tr::tr("Another &Game's Levels…")},
                                    {Tr::tr("Another &Kind of File…")},
                                    {Tr::tr("Cancel"), QMessageBox::RejectRole}});
    if (answer == 0)
        convertBank();
    else if (answer == 1)
        m_saving.exportBank(m_workspace.bank()->bank());
}

} // namespace tw
