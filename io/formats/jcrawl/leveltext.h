#pragma once

#include "io/formats/jcrawl/records.h"
#include "io/text/textfile.h"

namespace tw::jcrawl {

/// Far more than a room has tiles. The game's work grows with the square of their number.
constexpr std::size_t mostRecords = 10'000;
Error tooManyRecords();

/// One line of a level file, and what its author meant by it.
struct Line
{
    enum class Role : std::uint8_t { Blank, Note, Header, Count, Row, Records, Unread };

    QString text;
    Section section = Section::Title;
    Role role = Role::Blank;
    QStringList cells;           ///< Of a row.
    std::vector<Record> records; ///< Of a line of records.
    QString remark;              ///< After a header, a count or a row.
    QString fault;               ///< Why it is unread.
    bool lacksHeader = false;    ///< Its section begins here, unannounced.

    void leaveUnread(const QString &cause)
    {
        role = Role::Unread;
        fault = cause;
    }
};

/// A level file as its author meant it, with every line kept.
struct LevelText
{
    StoredText stored;
    bool wasLatin1 = false; ///< Bytes that are not UTF-8 have been taken for that.
    std::vector<Line> lines;
    std::optional<int> count;

    /// Reads all that was plainly meant, and leaves the other lines `Unread`.
    static Result<LevelText> read(const QByteArray &bytes);

    /// The places in `lines` of those with a role.
    std::vector<std::size_t> indicesOf(Line::Role role) const;
    /// Whether the lines hold just the room's cells, although rows may be joined or split.
    bool holdsWholeRoom() const;
    /// Calls `visit(line, field, place)` for each typed cell. The place may lie outside the room.
    void forEachCell(const std::function<void(std::size_t, qsizetype, Point)> &visit) const;
    /// As `Origin::otherText`, but for what is wrong with the layout.
    QStringList otherText() const;
    /// Missing and unknown cells are walls; surplus ones are dropped.
    Grid grid() const;
    std::vector<Entity> entities() const;
};

/// Gives each of the lines its section and its role, and `text` its count. It fails only for a file
/// that has no layout at all or is past a limit.
Status understandLines(LevelText &text);

constexpr const char *misreadsCode = "game-misreads";

/// The lines that the game would take otherwise than they were meant, each judged by itself, as
/// places in `text.lines`.
std::vector<std::size_t> misreadLines(const LevelText &text);
/// The first line of records that comes before the layout.
std::optional<std::size_t> recordsAheadOfLayout(const LevelText &text);

/// The rows that hold cells which are no tiles, or which lie outside the room.
QStringList rowsWithStrayCells(const LevelText &text);

/// `unreadable`, `wrong-size`, `unknown-tile` and `game-misreads`, without fixes.
Problems textProblems(const LevelText &text);

} // namespace tw::jcrawl
