#pragma once

#include "model/bank/levelcache.h"
#include "model/level/level.h"

namespace tw {

/// Names a level for as long as the program runs, whatever slot it moves to.
enum class LevelId : std::uint64_t {};
/// Names one state of one level. No two states share one, and undo brings the old one back.
enum class Revision : std::uint64_t {};

/// A level in a bank, decoded when it is asked for. Copies share it; any thread may ask.
class LevelRef
{
public:
    using Decoder = std::function<Result<Level>(const FileSet &)>;

    explicit LevelRef(Level level);
    /// A level that is still the game's own `files`, found under the file or folder name `name`.
    LevelRef(const Game &game, QString name, FileSet files, Decoder decoder);

    /// A level that `decode` can make at any time, and that is not a game's own files.
    LevelRef(const Game &game, QString name, std::function<Result<Level>()> decode);

    LevelId id() const { return m_id; }
    Revision revision() const { return m_revision; }
    const Game &game() const;
    /// These need no decoding.
    const Notes &notes() const;
    /// The same level with other notes. They are no part of its state or its files, so it keeps
    /// its revision and stays untouched.
    LevelRef withNotes(Notes notes) const;
    /// The same level with the files that were found beside its own. It stays untouched too.
    LevelRef withAttachments(FileSet files) const;
    /// Decodes the level, unless they were given by `withAttachments`.
    Result<FileSet> attachments() const;

    /// The level, which is decoded again if it has dropped out of the `LevelCache`.
    Result<Level> load() const { return *hold(); }
    /// The level, which stays decoded for every copy while the pointer lives.
    DecodedLevel hold() const;
    /// For threads that each go through a bank. They take turns at large levels that have to be
    /// decoded for them, so that together they need the memory of one.
    void visit(const std::function<void(const Result<Level> &)> &use) const;
    /// The level, which stays decoded for good. Work on a whole bank uses `load()`.
    const Result<Level> &get() const;
    bool isDecoded() const;
    /// Its file or folder, from the bank's folder; empty until it has one. Edits and moves keep it.
    /// Where the slot says what the file is called, ask `Format::pathOf`.
    const QString &sourceName() const { return m_sourceName; }
    /// The files that it was read from, while it has not been edited; otherwise null.
    const FileSet *untouchedFiles() const;

    /// The same level in another state: a new one, or an earlier one under its `revision`.
    LevelRef edited(Level level, std::optional<Revision> revision = {}) const;
    /// The same level in the same state, no longer counting as its files: a save encodes it.
    LevelRef touched() const;
    /// The same level in the same state, with another `sourceName`.
    LevelRef renamed(QString name) const;
    /// `reading` as this very level, in this state: it is what another description makes of its
    /// files.
    LevelRef rereadAs(LevelRef reading) const;
    /// Another level with the same content, and no file yet.
    LevelRef duplicate() const;

private:
    struct Shared;
    LevelRef annotatedWith(Notes notes, std::optional<FileSet> attachments) const;

    LevelId m_id;
    Revision m_revision;
    QString m_sourceName;
    bool m_isUntouched = false;
    std::shared_ptr<Shared> m_shared;
};

constexpr int slotsPerPage = 15;

constexpr int numberOf(Slot slot)
{
    return static_cast<int>(slot);
}

/// From 0. The menu level counts to the first.
constexpr int pageOf(Slot slot)
{
    return std::max(0, numberOf(slot) - 1) / slotsPerPage;
}

/// "3" or "menu", as on the command line.
QString slotText(Slot slot);
/// "Level 3" or "Menu level", for people.
QString slotName(Slot slot);

/// "Level 3: The Sluice", or without the name if that is empty.
QString levelHeading(Slot slot, const QString &name);

/// Notes that were written for a level which can no longer be found.
struct OrphanedNotes
{
    QString file;   ///< Where the level was, from the bank's folder.
    int number = 1; ///< Among the levels of that file.
    QString fingerprint;
    Notes notes;
    /// A level that has no notes and may be that one, moved and changed by another program.
    std::optional<LevelId> lookalike;

    friend bool operator==(const OrphanedNotes &, const OrphanedNotes &) = default;
};

/// What the notes file beside a bank says that did not go to the level which it names.
struct LooseNotes
{
    std::vector<OrphanedNotes> orphans;
    /// Files that are gone, and whose notes are now the bank's levels' or among the orphans.
    QStringList goneFiles;
};

/// What is open: numbered slots, some of them empty, and perhaps a menu level. A value.
struct Bank
{
    std::map<Slot, LevelRef> levels;
    /// How many levels the game is told to play, for a game that is told (JCrawl's [levelCount]).
    std::optional<int> playCount;
    /// Parts of a container that this version does not know, kept to be written back.
    std::vector<QByteArray> unknownChunks;
    /// Null unless it was read with a notes file.
    std::shared_ptr<const LooseNotes> looseNotes;

    static Bank of(Level level);

    /// Null for an empty slot.
    const LevelRef *find(Slot slot) const;
    std::optional<Slot> slotOf(LevelId id) const;
    /// The slot of every level.
    std::map<LevelId, Slot> slotsById() const;
    void put(Slot slot, LevelRef level) { levels.insert_or_assign(slot, std::move(level)); }
    /// The slots that hold a level, in order, with the menu last.
    std::vector<Slot> filledSlots() const;
    /// The menu level is not counted, here and below.
    int count() const;
    int highestNumber() const;
    Slot firstEmptySlot() const;
    bool hasGap() const { return count() != highestNumber(); }
};

/// A bank of one level, told to play it if its game needs telling.
Bank newBankOf(Level level);

} // namespace tw
