#pragma once

#include "io/format/filesource.h"
#include "io/format/namepattern.h"
#include "io/format/notenames.h"
#include "model/bank/bank.h"
#include "model/check/loss.h"

namespace tw {

/// Where a bank lies: a folder, and the name of its file there unless the folder is the bank.
struct Location
{
    QString folder;
    QString name;

    QString path() const { return joinPath(folder, name); }
};

struct Convertibles;

struct Loaded
{
    Bank bank;
    /// The files that make up the bank, from its folder: those that a save may replace or remove.
    FileSet files;
    /// Met outside any level, such as a stray name. Their files are given from the bank's folder.
    Problems problems;
    /// What the files hold and the bank does not, as in another program's map.
    Losses losses;
    /// Slots that could not be read and are missing from `bank`. Only the window opens the rest.
    std::vector<Error> damage;
    /// Another program's maps, of which `bank` is the plainest reading. They can be converted anew.
    std::shared_ptr<const Convertibles> foreign;
    using Surroundings = std::function<Problems(const Bank &)>;
    /// If set, checks a state of the bank against the other files that lay beside its own.
    Surroundings surroundings;
    /// Of a level or a subfolder that was opened by itself: what its campaign's notes file says.
    NoteEntries inheritedNotes;
};

/// A tile or an entity to be pictured.
struct TileRef
{
    GridIndex grid = GridIndex::Main;
    Cell cell{};
};
using PictureSubject = std::variant<TileRef, Entity>;
/// Draws a subject of a level as a square of pixels.
using PicturePainter = std::function<Grid(const Level &, const PictureSubject &, int side)>;

/// What becomes of a notes file that cannot be read, when there are notes to write in its place.
enum class DamagedNotes : std::uint8_t { Refuse, SetAside };

struct WriteOptions
{
    QString name; ///< As in `Location`.
    /// A save over the files that were read leaves untouched levels exactly as they are, even
    /// faulty ones. Anywhere else, every level is written so that the game reads it rightly.
    bool isInPlace = false;
    PicturePainter painter;     ///< May be empty.
    FileSet former;             ///< In place, the files that are being saved over.
    NoteEntries inheritedNotes; ///< As they were read. They need not be written again.
    DamagedNotes damagedNotes = DamagedNotes::Refuse;
    FileSet extras; ///< For a new archive: files to put at its top, such as a read-me.

    std::optional<Blob> formerFile(const QString &path) const
    {
        const auto found = former.find(path);
        return found == former.end() ? std::nullopt : std::optional(found->second);
    }
};

struct Written
{
    FileSet files;
    Losses losses;
};

/// How a format knows its files. Where several could read a path, the surest does.
enum class Evidence : std::uint8_t {
    Signature,   ///< Their first bytes.
    LevelFolder, ///< The folder holds the files of one level.
    CampaignFolder,
    Content,
    Names, ///< Nothing more than what they are called.
};

struct FormatInfo
{
    QString id;                 ///< As after `--to`. Several layouts of one game's files share one.
    QString name;               ///< For people.
    QString extension;          ///< Without the dot; empty for a folder.
    const Game *game = nullptr; ///< Null if it holds levels of any game.
    int capacity = 1;           ///< One means a lone level, whichever slot it is in.
    bool holdsMenu = false;
    bool allowsGaps = true; ///< False if the game stops at the first missing number.
    QString gameFolder;     ///< Where the game keeps these files, from its own folder.
    bool isArchive = false; ///< It holds the game's own files, with any faults that they have.

    QString otherExtension; ///< One that is accepted too, if any.
    bool holdsAttachments = false;
    bool packsLevels = false; ///< Several levels share one of the game's own files.
    Evidence evidence = Evidence::Content;
    bool holdsNotes = false; ///< Otherwise they go in a file beside it.
    bool isReadOnly = false; ///< It is another program's, and accepts no bank.
    /// For a campaign: its files have names of their own, which stay with their levels whatever the
    /// slot. The notes file keeps their order.
    bool hasNamedFiles = false;
    /// Where the game's definition says what its levels are called: those names, from its folder.
    QStringList patterns;
    int firstNumber = 1; ///< The number by which the game knows its first level.

    bool isFolder() const { return extension.isEmpty(); }
    /// A folder of numbered levels.
    bool isCampaign() const { return isFolder() && capacity > 1; }
    /// Whether `path` ends in one of its extensions.
    bool isNamedBy(const QString &path) const;
    /// Where the game's levels lie, from its own folder, even if they cannot be installed.
    QString levelFolder() const;
    /// Whether the game would take a notes file of the usual name for a level.
    bool hidesNotes() const;
};

/// One way of laying a bank out in files. It sees bytes, never the disk.
class Format
{
public:
    explicit Format(FormatInfo info) : m_info(std::move(info)) {}
    virtual ~Format() = default;
    Q_DISABLE_COPY_MOVE(Format)

    const FormatInfo &info() const { return m_info; }

    /// Whether the content at `path`, a file or a folder, is or leads to a bank in this format.
    virtual std::optional<Location> locate(const FileSource &source, const QString &path) const = 0;
    /// Whether what `locate` found is a bank even though nobody named it, as in an archive.
    virtual bool isEvident(const FileSource &source, const Location &location) const;
    /// Errors, also those of levels decoded later, name their file by its path in `source`.
    virtual Result<Loaded> read(const FileSource &source, const Location &location) const = 0;
    /// `bank` has passed `accepts()`.
    virtual Result<Written> write(const Bank &bank, const WriteOptions &options) const = 0;

    /// The problems of the bank as a whole. Their files are given from the bank's folder.
    virtual Problems check(const Bank &bank, const Location &location) const;
    /// Where a level's `file`, or with none its main file, lies from the bank's folder.
    virtual QString pathOf(const Bank &bank, Slot slot, const QString &file,
                           const Location &location) const;

    /// The bank with each level under the name of the file that `write` puts it in.
    virtual Bank withFileNames(Bank bank, const WriteOptions &) const { return bank; }
    /// Where `hasNamedFiles`: gives the level, and any that share its file, the file that a user
    /// means by `name`, such as "lake" or "maps/lake.txt". A refusal changes nothing.
    virtual Status renameFile(Bank &bank, Slot slot, const QString &name) const;
    /// `levelHeading`, with the file where `hasNamedFiles`: "Level 3 (lake.txt): The Sluice".
    QString headingOf(const Bank &bank, Slot slot, const QString &name = {}) const;
    /// What must lie beside the bank in a new folder for it to be opened there.
    virtual FileSet companions() const { return {}; }

    /// Whether a file stays when the level beside it is replaced. A lone level may lie among any
    /// files, and of those only what the game would play with it goes.
    bool spares(const QString &file) const;
    /// Refuses, with advice, a bank that has too many levels or those of another game.
    Status accepts(const Bank &bank) const;

private:
    FormatInfo m_info;
};

/// Of a level's files, or of its share of a collection, the one that has its cells.
inline FileSet::const_iterator ownFileIn(const FileSet &files)
{
    return files.begin(); // the other names are the same with more after it
}

/// The code of the problem that a file is named almost like a level, and is none.
constexpr const char *strayNameCode = "stray-level-name";

/// The slot that a file called "level3.tmx" or "menu.png" is for.
std::optional<Slot> slotOfFileName(const QString &name);

/// The `level-gap` warning, if the bank has a gap.
std::optional<Problem> levelGapProblem(const Bank &bank);

class Store;

/// A bank as found somewhere.
struct Opened
{
    const Format *format = nullptr;
    Location location;
    Loaded loaded;
    /// If it came from the disk: its files there, as they were when they were read.
    std::shared_ptr<const Store> store;
    /// A level that was decoded ahead of need, kept so for as long as this lives.
    DecodedLevel prepared;
    /// The description that covers it, if it is a described game's own files.
    QString descriptionPath;

    /// A level's file, from the folder of the description or else from the bank's.
    QString fileOf(Slot slot) const;
    /// As `Format::headingOf`.
    QString headingOf(Slot slot, const QString &name = {}) const
    {
        return format->headingOf(loaded.bank, slot, name);
    }
};

} // namespace tw
