#pragma once

#include "editor/document/document.h"
#include "io/files/bankfiles.h"
#include "model/edit/selection.h"

namespace tw {

struct CheckCache;
struct BankCheck;

/// The level with its origin's problems brought up to date, where an edit can have changed them.
Level withFreshOrigin(Level level);

/// Where the user is in a bank. Undo and redo return to it.
struct Focus
{
    Slot slot = Slot::First;
    GridIndex grid = GridIndex::Main;
    Selection selection;

    friend bool operator==(const Focus &, const Focus &) = default;
};

struct EditOptions
{
    std::optional<Selection> selection; ///< Afterwards; by default it stays.
    MergeKey mergeKey;
};

/// What a reload does with unsaved edits.
enum class OwnEdits : std::uint8_t {
    Drop,
    Keep,   ///< Those to levels that have not changed outside.
    Prefer, ///< All of them. The levels that they are to are not reloaded.
};

class BankDocument final : public Document
{
    Q_OBJECT

public:
    /// A new bank, which has no files yet. Until it has, it goes by `title`, if that is given.
    explicit BankDocument(Bank bank, QString title = {});
    explicit BankDocument(Opened opened);

    const Bank &bank() const { return m_bank; }
    /// Null until it has been saved.
    const Format *format() const { return m_format; }
    const Location &location() const { return m_location; }
    /// The highest slot that may be filled. A lone level or a new bank may grow for as long as some
    /// format can hold it.
    int capacity() const;
    /// The only game whose levels its files can hold; null if they hold any.
    const Game *requiredGame() const { return m_format ? m_format->info().game : nullptr; }
    /// The game that a new level is for; null if nothing tells.
    const Game *gameOfNewLevel() const { return game() ? game() : requiredGame(); }
    /// The gap in the levels' numbers, if there is one that the game could not skip.
    std::optional<Problem> harmfulGap() const;
    /// What is left for the user to do once the next save is made; empty if nothing is.
    QString adviceAfterSave() const;
    /// Whether its own files can hold it as it is now.
    Status canSaveInPlace() const;
    /// What the files held that the bank does not. Saving over them would lose it.
    const Losses &readLosses() const { return m_readLosses; }
    bool isSlotModified(Slot slot) const;
    /// The bank as it was opened or last saved.
    const Bank &savedBank() const { return m_savedBank; }

    /// A level's file, from the bank's folder. Empty if the slot is, or unless it is a campaign.
    QString fileOf(Slot slot) const;
    /// As `Format::headingOf`.
    QString headingOf(Slot slot, const QString &name = {}) const;
    /// As `Format::renameFile`, in a state of the bank that is yet to be made its own. It also
    /// refuses a name that something else on the disk has.
    Status renameFile(Bank &bank, Slot slot, const QString &name) const;
    /// Such a state with a file for each new level, as `editBank` would give them.
    Bank withFileNames(Bank bank) const;
    /// What opens it again: its path, with the game's id if the description has several games.
    QString address() const;

    const Focus &focus() const { return m_focus; }
    void setFocus(Focus focus);
    void setSlot(Slot slot);
    void setSelection(Selection selection);
    /// The level in the focused slot; null if that is empty or cannot be read.
    const Level *level() const;

    /// That of the focused level, or else of the first; null for an empty bank.
    const Game *game() const;

    /// Makes `next` the state of the focused level. Nothing is recorded if it is no different.
    void editLevel(const QString &name, const Level &next, const EditOptions &options = {});
    /// `editLevel` in two parts, of which the slow first may run on any thread while the document
    /// waits. The step is null if nothing differs.
    std::unique_ptr<QUndoCommand> stepTo(const QString &name, const Level &next,
                                         const EditOptions &options);
    /// False if the guard refuses it.
    bool take(std::unique_ptr<QUndoCommand> step, const EditOptions &options);
    /// Is asked before an edit or a repair changes a level. Undo and redo do not ask.
    using EditGuard = std::function<bool(const Level &before, const Level &after)>;
    void setEditGuard(EditGuard guard) { m_editGuard = std::move(guard); }
    /// Makes `next` the bank, and focuses `slot`.
    void editBank(const QString &name, Bank next, Slot slot, const MergeKey &mergeKey = {});
    /// Gives the levels in those slots other notes. Nothing is recorded if they are no different.
    void editNotes(const QString &name, std::map<Slot, Notes> next, const MergeKey &mergeKey = {});
    /// Does the slow part of the next undo or redo, on any thread while the document waits. That is
    /// then quick, for as long as the pointer lives.
    std::shared_ptr<void> prepare(Travel travel);

    /// Before a save: gives the levels the slots in which `format` will read them back, as an undo
    /// step. Recovery and reloading rely on the saved bank being what the files hold.
    void takeSlotsOf(const Format &format);
    /// If the game would misread the focused level's files, has the next save rewrite them.
    void repairOnSave();

    /// Keeps a win for a level as it is now, and for what later edits make of it. That is no undo
    /// step, but undoing the edits before it brings back the win that the level had then.
    void keepWin(LevelId id, const RecordedWin &win);
    /// Gives the focused level these wins and no others, as one undo step.
    void editWins(const QString &name, const std::vector<RecordedWin> &next);
    /// The wins of edits that have been undone, newest first. They may still win.
    std::vector<RecordedWin> undoneWins(const LevelRef &level) const;
    /// A level, and the bank, with the wins that have been kept since it was opened. This is what
    /// is saved.
    LevelRef withWins(const LevelRef &level) const;
    Bank bankWithWins() const;

    /// Whether a save has notes to write where there is a notes file that cannot be read.
    bool wouldReplaceDamagedNotes() const;
    /// Lets the next save do so. The damaged file is kept under another name.
    void setDamagedNotesAside() { m_damagedNotes = DamagedNotes::SetAside; }

    void setPainter(PicturePainter painter) { m_painter = std::move(painter); }
    const PicturePainter &painter() const { return m_painter; }
    /// Writes the bank to a new place, which becomes its own.
    Status saveAs(const Export &target, const WriteRunner &run = writeAtOnce);

    QString path() const override;
    QString title() const override;
    Check checker() const override;
    Repairer repairer(Discarding discarding) override;
    void applyFix(const Problem &problem) override;
    Encode encoder() const override;
    Lineage lineage() const override;
    Status reload() override;
    /// Reloads from what has just been read from its path.
    Status reload(Result<Opened> opened, OwnEdits edits);
    /// Whether another program has changed the files of a level that has unsaved edits.
    bool clashesWith(const Opened &opened) const;

    /// Where the files that its description names lie: in a folder, or inside the bank's own file.
    QString scriptFolder() const
    {
        return m_descriptionPath.isEmpty() ? path() : folderOf(m_descriptionPath);
    }
    /// Empty unless its files are those of a described game.
    const QString &descriptionPath() const { return m_descriptionPath; }
    /// Takes the description that `opened` was read by. Unsaved edits stay, and so does the history
    /// unless the edited levels now read differently. A refusal changes nothing.
    Status followDescription(Result<Opened> opened);
    /// Why the description on the disk is not the one in use, to be listed among the problems.
    void noteDescriptionFault(const std::optional<Error> &fault);

Q_SIGNALS:
    void focusChanged();
    void winsChanged();
    /// Its levels are of another `Game` now, under the revisions that they had.
    void gameChanged();

private:
    class Step;
    class LevelStep;
    class BankStep;
    class NotesStep;

    /// From one state of a level on, a winner has this win, or none.
    struct WinChange
    {
        Revision state{};
        Winner winner = Winner::Player;
        std::optional<RecordedWin> win;
        bool isStateUndone = false;
        bool isStepUndone = false; ///< Of a change that `editWins` made.

        bool appliesTo(Revision revision) const;
    };

    std::unique_ptr<QUndoCommand> bankStep(const QString &name, Bank next, Focus after,
                                           const MergeKey &mergeKey);
    BankCheck snapshotForCheck() const;
    /// The focus follows its level.
    void editBankAround(const QString &name, Bank next);
    /// Whether the guard lets each of its levels become what it is in `next`.
    bool mayBecome(const Bank &next) const;
    Store takeReading(Opened opened);
    /// Makes the levels that are of an earlier edition of `game` its own.
    Status bringUpToDate(Bank &bank, const Game *game, bool keepsCells) const;
    std::set<Slot> editedSlots() const;
    std::map<QString, Store::Fate> keepSavedLevels(Bank &disk, const std::set<Slot> &reloaded,
                                                   const std::set<Slot> &clashing) const;
    QString storedName(Slot slot) const;
    bool knowsEachLevelsFiles(const Opened &opened) const;
    std::set<Slot> slotsChangedOutside(const Opened &opened) const;
    bool hasOnlyOtherTextChanged(const Bank &disk, Slot slot) const;
    /// Those that have been changed both here and outside, in ways that cannot be joined.
    std::set<Slot> clashingSlots(const Opened &opened) const;
    void noteSaved() override;
    void storeWins();
    void noteUndoneWins();

    Bank m_bank;
    Bank m_savedBank;
    Focus m_focus;
    /// The focused level, kept decoded for as long as it is the one being edited.
    mutable std::pair<Revision, DecodedLevel> m_held;
    const Format *m_format = nullptr;
    Location m_location;
    QString m_workingTitle;
    QString m_descriptionPath;
    std::optional<Problem> m_descriptionFault;
    std::set<LevelId> m_everEdited; ///< The history holds changes to their cells.
    Problems m_readProblems;
    Losses m_readLosses;
    NoteEntries m_inheritedNotes;
    std::map<LevelId, std::vector<WinChange>> m_winChanges; ///< Oldest first.
    bool m_hasUnsavedWins = false;
    DamagedNotes m_damagedNotes = DamagedNotes::Refuse;
    Loaded::Surroundings m_surroundings;
    /// As read, for a map or an archive, whose bytes the levels alone cannot bring back.
    std::optional<std::pair<Bank, FileSet>> m_firstRead;
    PicturePainter m_painter;
    EditGuard m_editGuard;

    std::shared_ptr<CheckCache> m_checkCache;
};

} // namespace tw
