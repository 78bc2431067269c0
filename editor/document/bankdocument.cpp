#include "editor/document/bankdocument.h"

#include "editor/document/bankcheck.h"
#include "editor/document/steps.h"
#include "io/format/notenames.h"
#include "io/games/discovery.h"
#include "io/layout/levelnames.h"
#include "io/notes/sidecar.h"
#include "model/base/limits.h"
#include "model/base/tr.h"

#include <QDir>

namespace tw {
namespace {

Slot firstSlotOf(const Bank &bank)
{
    return bank.levels.empty() ? Slot::First : bank.filledSlots().front();
}

/// Drops from a selection what an edit has taken away.
Selection fitted(Selection selection, const Level &level, GridIndex grid)
{
    const Rect room = level.grid(grid).bounds();
    if (const Rect used = selection.cells.bounds();
        !used.isEmpty() && used.intersected(room) != used)
        selection.cells = selection.cells.intersected(CellSet(room));
    std::erase_if(selection.entities, [&](std::size_t i) { return i >= level.entities.size(); });
    return selection;
}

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

Level withFreshOrigin(Level level)
{
    if (level.origin && level.origin->hasUnreadText)
        reviewOrigin(level);
    return level;
}

BankDocument::BankDocument(Bank bank)
    : m_bank(std::move(bank)), m_savedBank(m_bank), m_focus{firstSlotOf(m_bank)},
      m_checkCache(std::make_shared<CheckCache>())
{}

BankDocument::BankDocument(Opened opened) : BankDocument(opened.loaded.bank)
{
    if (opened.prepared)
        std::ignore = level();
    settle(takeReading(std::move(opened)));
}

/// Takes all but the levels.
Store BankDocument::takeReading(Opened opened)
{
    m_format = opened.format;
    m_location = opened.location;
    m_descriptionPath = opened.descriptionPath;
    m_readProblems = std::move(opened.loaded.problems);
    m_readLosses = std::move(opened.loaded.losses);
    if (opened.loaded.foreign)
        m_readLosses.push_back({.what = Tr::tr("the map's own tiles")});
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
    const described::DescribedGame *game =
        m_descriptionPath.isEmpty() ? nullptr : described::asDescribed(*m_format->info().game);
    return game && game->description().index ? path() + u'#' + game->id() : path();
}

QString BankDocument::fileOf(Slot slot) const
{
    return m_format && m_format->info().isCampaign() && m_bank.find(slot)
               ? m_format->pathOf(m_bank, slot, {}, m_location)
               : QString();
}

QString BankDocument::headingOf(Slot slot, const QString &name) const
{
    return m_format ? m_format->headingOf(m_bank, slot, name) : levelHeading(slot, name);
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

int BankDocument::capacity() const
{
    return m_format && m_format->info().capacity > 1 ? m_format->info().capacity : limits::levels;
}

Status BankDocument::canSaveInPlace() const
{
    if (!m_format)
        return Error{.cause = Tr::tr("It has not been given a name yet.")};
    const Status accepted = m_format->accepts(m_bank);
    return accepted ? accepted : accepted.error().in(path());
}

bool BankDocument::isSlotModified(Slot slot) const
{
    const LevelRef *now = m_bank.find(slot);
    const LevelRef *saved = m_savedBank.find(slot);
    if (!now || !saved)
        return now != saved;
    return now->revision() != saved->revision() || now->notes() != saved->notes()
           || (m_format && m_format->info().hasNamedFiles
               && now->sourceName() != saved->sourceName());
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

void BankDocument::setFocus(Focus focus)
{
    if (focus == m_focus)
        return;
    m_focus = std::move(focus);
    Q_EMIT focusChanged();
}

void BankDocument::setSlot(Slot slot)
{
    if (slot == m_focus.slot)
        return;
    // Someone who works on one layer of a level goes on with that layer in the next.
    const LevelRef *next = m_bank.find(slot);
    const bool keepsLayer = next && &next->game() == game() && game()->info().isLayered;
    setFocus({slot, keepsLayer ? m_focus.grid : GridIndex::Main});
}

void BankDocument::setSelection(Selection selection)
{
    if (level())
        setFocus(
            {m_focus.slot, m_focus.grid, fitted(std::move(selection), *level(), m_focus.grid)});
}

const Level *BankDocument::level() const
{
    const LevelRef *level = m_bank.find(m_focus.slot);
    if (!level)
        return nullptr;
    if (!m_held.second || m_held.first != level->revision())
        m_held = {level->revision(), level->hold()};
    return *m_held.second ? &**m_held.second : nullptr;
}

const Game *BankDocument::game() const
{
    const LevelRef *focused = m_bank.find(m_focus.slot);
    const LevelRef *level = focused ? focused : m_bank.find(firstSlotOf(m_bank));
    return level ? &level->game() : nullptr;
}

MergeKey BankDocument::epochKey(const MergeKey &key) const
{
    return key.isEmpty() ? key : key + u'/' + QString::number(m_mergeEpoch);
}

void BankDocument::editLevel(const QString &name, const Level &next, const EditOptions &options)
{
    if (level())
        take(stepTo(name, next, options), options);
}

std::unique_ptr<QUndoCommand> BankDocument::stepTo(const QString &name, const Level &next,
                                                   const EditOptions &options)
{
    const bool isSameState = next == *level() && next.origin == level()->origin;
    if (isSameState && next.notes == level()->notes)
        return nullptr;
    Focus after = m_focus;
    after.selection = fitted(options.selection.value_or(m_focus.selection), next, m_focus.grid);
    if (isSameState)
        return std::make_unique<NotesStep>(*this, name,
                                           std::map<Slot, Notes>{{m_focus.slot, next.notes}}, after,
                                           epochKey(options.mergeKey));
    return std::make_unique<LevelStep>(*this, name, withFreshOrigin(next), after,
                                       epochKey(options.mergeKey));
}

void BankDocument::take(std::unique_ptr<QUndoCommand> step, const EditOptions &options)
{
    if (step)
        undoStack().push(step.release());
    else if (options.selection)
        setSelection(*options.selection);
}

void BankDocument::editBank(const QString &name, Bank next, Slot slot, const MergeKey &mergeKey)
{
    if (!next.looseNotes)
        next.looseNotes = m_bank.looseNotes;
    undoStack().push(new BankStep(*this, name, std::move(next), {slot}, epochKey(mergeKey)));
}

void BankDocument::editNotes(const QString &name, std::map<Slot, Notes> next,
                             const MergeKey &mergeKey)
{
    std::erase_if(next, [this](const auto &entry) {
        return m_bank.find(entry.first)->notes() == entry.second;
    });
    if (!next.empty())
        undoStack().push(new NotesStep(*this, name, std::move(next), m_focus, epochKey(mergeKey)));
}

std::shared_ptr<void> BankDocument::prepare(Travel travel)
{
    const auto *step = dynamic_cast<const Step *>(
        undoStack().command(undoStack().index() - (travel == Travel::Back ? 1 : 0)));
    return step ? step->prepare(travel) : nullptr;
}

void BankDocument::repairOnSave()
{
    if (const Level *present = level();
        present && present->origin && hasError(present->origin->problems)) {
        m_bank.put(m_focus.slot, m_bank.find(m_focus.slot)->touched());
    }
}

Document::Check BankDocument::checker() const
{
    return snapshotForCheck();
}

BankCheck BankDocument::snapshotForCheck() const
{
    BankCheck check{m_bank, m_format,       m_location,  store().files(),
                    {},     m_readProblems, m_checkCache};
    check.surroundings = m_surroundings;
    check.scriptFolder = scriptFolder();
    if (m_descriptionFault)
        check.readProblems.push_back(*m_descriptionFault);
    for (const auto &[slot, level] : m_savedBank.levels)
        check.storedSlots[level.id()] = slot;
    return check;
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
    for (auto &entry : m_bank.levels) // its files there may have been repaired
        entry.second = entry.second.touched();
    m_format = target.format;
    m_location = target.location;
    m_bank = m_format->withFileNames(std::move(m_bank), {});
    m_bank.looseNotes.reset();
    const auto coverage = m_format->info().game && m_format->info().game->grid().legend
                              ? coverageToWrite(DiskSource(), path(), m_format->info().game->id())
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
