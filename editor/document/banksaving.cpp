// Where a bank's files are, and what a save puts in them.
#include "editor/document/bankdocument.h"
#include "io/format/notenames.h"
#include "io/games/discovery.h"
#include "io/games/games.h"
#include "io/layout/levelnames.h"
#include "io/notes/sidecar.h"
#include "model/bank/slotedits.h"
#include "model/base/tr.h"

namespace tw {

namespace {

bool hasSameStates(const Bank &a, const Bank &b)
{
    const auto stateOf = [](const auto &entry) {
        return std::pair(entry.first, entry.second.revision());
    };
    return a.playCount == b.playCount
           && std::ranges::equal(a.levels, b.levels, {}, stateOf, stateOf);
}

Result<FileSet> filesInPlace(const Format &format, const Bank &bank, const WriteOptions &options,
                             const QString &path)
{
    const Result<Written> written = writeWithNotes(format, bank, options);
    if (!written && isNotesFile(written.error().file))
        return written.error().under(options.name.isEmpty() ? path : folderOf(path));
    if (!written)
        return written.error().orIn(path);
    if (!written->losses.empty()) {
        return Error{.file = path,
                     .cause = Tr::tr("%1 cannot hold %2. Save it in another form.")
                                  .arg(format.info().name, written->losses.front().what)};
    }
    FileSet files = written->files;
    for (const auto &file : options.former) {
        if (format.spares(file.first) && findIgnoringCase(files, file.first) == files.end())
            files.insert(file);
    }
    return files;
}

} // namespace

/// Takes all but the levels.
Store BankDocument::takeReading(Opened opened)
{
    m_format = opened.format;
    m_location = opened.location;
    m_descriptionPath = opened.descriptionPath;
    m_readProblems = std::move(opened.loaded.problems);
    m_readLosses = std::move(opened.loaded.losses);

    m_surroundings = std::move(opened.loaded.surroundings);
    m_inheritedNotes = std::move(opened.loaded.inheritedNotes);
    m_bank.looseNotes = opened.loaded.bank.looseNotes;
    m_damagedNotes = DamagedNotes::Refuse;
    m_firstRead.reset();
    if (!m_format->info().game && (m_format->info().capacity == 1 || m_format->info().isArchive))
        m_firstRead = {opened.loaded.bank, opened.loaded.files};
    return opened.store ? *opened.store : Store(m_location.folder, std::move(opened.loaded.files));
}

void BankDocument::noteSaved()
{
    m_bank =
        m_format->withFileNames(std::move(m_bank), {.isInPlace = true, .former = store().files()});
    m_savedBank = m_bank;
    m_hasUnsavedWins = false;
    if (std::exchange(m_damagedNotes, DamagedNotes::Refuse) == DamagedNotes::SetAside)
        std::erase_if(m_readProblems,
                      [](const Problem &problem) { return problem.code == damagedNotesCode; });
    // These concern names in the folder, and a save may have renumbered them.
    std::erase_if(m_readProblems, [&](const Problem &problem) {
        return !sys::exists(joinPath(m_location.folder, problem.file));
    });
}

QString BankDocument::path() const
{
    if (!m_format)
        return {};
    return m_location.path().isEmpty() ? "." : m_location.path();
}

QString BankDocument::address() const
{
    const Game *game = requiredGame();
    const bool needsId =
        !m_descriptionPath.isEmpty() && gameFilesOf(*game).definition.isOneOfSeveral;
    return needsId ? path() + u'#' + game->id() : path();
}

Status BankDocument::renameFile(Bank &bank, Slot slot, const QString &name) const
{
    if (!m_format)
        return canSaveInPlace();
    Bank next = bank;
    if (const Status renamed = m_format->renameFile(next, slot, name); !renamed)
        return renamed;
    // A level that has a folder of its own would take over all that lies in it.
    const QString file = next.find(slot)->sourceName();
    const QString place = m_format->info().holdsAttachments ? folderOf(file) : file;
    const QString whole = joinPath(m_location.folder, place);
    if (sys::exists(whole) && findIgnoringCase(store().files(), file) == store().files().end())
        return Error{.file = whole, .cause = Tr::tr("It exists already. Choose another name.")};
    bank = std::move(next);
    return Done{};
}

Bank BankDocument::withFileNames(Bank bank) const
{
    if (!m_format || !m_format->info().hasNamedFiles)
        return bank;
    // Undo can bring a level back as it was before Save As gave it a file.
    const std::map<LevelId, Slot> saved = m_savedBank.slotsById();
    for (auto &[slot, level] : bank.levels) {
        if (const auto was = saved.find(level.id());
            was != saved.end() && level.sourceName().isEmpty())
            level = level.renamed(m_savedBank.find(was->second)->sourceName());
    }
    return m_format->withFileNames(std::move(bank), {.isInPlace = true, .former = store().files()});
}

QString BankDocument::adviceAfterSave() const
{
    const Game *game = m_format ? m_format->info().game : nullptr;
    if (!game || !gameFilesOf(*game).namesLevelsInCode || m_bank.count() == m_savedBank.count())
        return {};
    return Tr::tr("The number of levels has changed. If code in another file lists or counts them, "
                  "bring that up to date.");
}

Status BankDocument::canSaveInPlace() const
{
    if (!m_format)
        return Error{.cause = Tr::tr("It has not been given a name yet.")};
    return m_format->accepts(m_bank).in(path());
}

bool BankDocument::wouldReplaceDamagedNotes() const
{
    const auto isOwnAndDamaged = [](const Problem &problem) {
        return problem.code == damagedNotesCode && !problem.file.startsWith("../");
    };
    if (std::ranges::none_of(m_readProblems, isOwnAndDamaged)
        || (m_format->info().holdsNotes && !m_format->info().isArchive))
        return false;
    const Bank bank = bankWithWins();
    return (m_format->info().hasNamedFiles && !areInNameOrder(bank))
           || std::ranges::any_of(bank.levels, [this](const auto &entry) {
                  const LevelRef *saved = m_savedBank.find(entry.first);
                  return entry.second.notes()
                         != (saved && !m_inheritedNotes.empty() ? saved->notes() : Notes());
              });
}

void BankDocument::takeSlotsOf(const Format &format)
{
    const Format *packed = format.info().isArchive && game() ? installedFormatOf(*game()) : nullptr;
    const FormatInfo &info = (packed ? *packed : format).info();
    Bank next = m_bank;
    if (info.capacity == 1 && next.levels.size() == 1)
        next.levels = {{Slot::First, m_bank.levels.begin()->second}};
    else if (info.packsLevels || info.hasNamedFiles)
        closeGaps(next);
    if (next.filledSlots() != m_bank.filledSlots())
        editBankAround(Tr::tr("Close Gaps"), std::move(next));
}

void BankDocument::repairOnSave()
{
    if (const Level *present = level();
        present && present->origin && hasError(present->origin->problems)) {
        m_bank.put(m_focus.slot, m_bank.find(m_focus.slot)->touched());
    }
}

Document::Encode BankDocument::encoder() const
{
    if (const Status possible = canSaveInPlace(); !possible)
        return [error = possible.error()] { return error; };
    const bool isArchive = m_firstRead && m_format->info().isArchive;

    // Each save of an archive starts from it as it was read, so that undo brings its bytes back.
    const WriteOptions options{m_location.name,  true,
                               m_painter,        isArchive ? m_firstRead->second : store().files(),
                               m_inheritedNotes, m_damagedNotes};
    if (m_firstRead && !isArchive && hasSameStates(m_bank, m_firstRead->first))
        return [files = m_firstRead->second, format = m_format, bank = bankWithWins(), options] {
            return withNotesAdded(withoutNotesFiles(files), *format, bank, options);
        };
    return [format = m_format, bank = bankWithWins(), options, whole = path()] {
        return filesInPlace(*format, bank, options, whole);
    };
}

Lineage BankDocument::lineage() const
{
    return m_format ? Lineage::of(*m_format, m_location, m_savedBank, m_bank) : Lineage();
}

Status BankDocument::saveAs(const Export &target, const WriteRunner &run)
{
    Result<Store> written =
        resultOfWrite(run, [&](const StepGate &gate) { return target.commit(gate); });
    if (!written)
        return written.error();
    written->adoptBlobs();
    takeSlotsOf(*target.format);
    for (auto &entry : m_bank.levels) // its files there may have been repaired
        entry.second = entry.second.touched();
    m_format = target.format;
    m_location = target.location;
    m_bank = m_format->withFileNames(std::move(m_bank), {});
    m_bank.looseNotes.reset();
    const Game *game = requiredGame();
    const auto coverage = game && hasDescription(*game)
                              ? coverageToWrite(DiskSource(), path(), game->id())
                              : std::nullopt;
    m_descriptionPath = coverage ? coverage->descriptionPath : QString();
    m_descriptionFault.reset();
    m_readProblems.clear();
    m_readLosses.clear();
    m_inheritedNotes = {};
    m_surroundings = {};
    m_firstRead.reset();
    settle(std::move(*written));
    return Done{};
}

} // namespace tw
