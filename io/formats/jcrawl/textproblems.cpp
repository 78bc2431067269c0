#include "io/formats/jcrawl/leveltext.h"
#include "model/base/tr.h"
#include "model/games/jcrawl/game.h"
#include "model/games/jcrawl/room.h"

namespace tw::jcrawl {
namespace {

bool isTile(const QString &cell)
{
    return cell == u"0" || cell == u"1";
}

/// A letter for each cell: 0, 1, or ? for one that sets nothing.
QString cellLetters(const QStringList &cells)
{
    QString letters;
    for (const QString &cell : cells)
        letters.append(isTile(cell) ? cell.front() : u'?');
    return letters;
}

QString withoutTrailingJunk(QString letters)
{
    while (letters.endsWith(u'?'))
        letters.chop(1);
    return letters;
}

/// What a file amounts to.
struct Meaning
{
    std::optional<int> count;
    QString cells;
    std::vector<Entity> entities;

    friend bool operator==(const Meaning &, const Meaning &) = default;
};

Meaning authorsMeaning(const LevelText &text)
{
    QString cells;
    for (const Line &line : text.lines)
        cells.append(cellLetters(line.cells));
    return {text.count, withoutTrailingJunk(cells), text.entities()};
}

/// Reads a file that is UTF-8 as the game does. Nothing where it crashes, unless for the size.
std::optional<Meaning> gamesMeaning(const LevelText &text)
{
    Meaning meaning;
    Section section = Section::Title;
    bool awaitsCount = false;
    // A BOM is part of the first line, which is then no header.
    const std::size_t skipped = text.stored.hasBom ? 1 : 0;
    bool hasLayout = false;
    for (const Line &line : std::span(text.lines).subspan(skipped)) {
        if (line.text.isEmpty())
            continue;
        if (line.role == Line::Role::Unread) { // a problem of its own
            awaitsCount = false;
        } else if (const std::optional<Section> header =
                       sectionOfHeader(line.text, Qt::CaseSensitive)) {
            section = *header;
            awaitsCount = section == Section::Count;
            hasLayout = hasLayout || section == Section::Layout;
        } else if (std::exchange(awaitsCount, false)) {
            meaning.count = integerOf(line.text, Spelling::Exact);
            if (!meaning.count)
                return {};
        } else if (section == Section::Layout) {
            const bool dropsFirst = meaning.cells.isEmpty() && line.text.startsWith(u',');
            meaning.cells.append(cellLetters(line.text.mid(dropsFirst ? 1 : 0).split(u',')));
        } else if (section == Section::Entities) {
            const auto records = recordsIn(line.text.split(u','), Spelling::Exact);
            if (!records)
                return {};
            for (const Record &record : *records)
                meaning.entities.push_back(record.entity);
        }
    }
    meaning.cells = withoutTrailingJunk(meaning.cells);
    return hasLayout ? std::optional(meaning) : std::nullopt;
}

bool gameFindsSameRecords(const Line &line)
{
    const auto records = recordsIn(line.text.split(u','), Spelling::Exact);
    return records
           && std::ranges::equal(*records, line.records, {}, &Record::entity, &Record::entity);
}

bool gameFindsSameCells(const Line &line, bool hasRowBelow)
{
    const QString found = cellLetters(line.text.split(u','));
    const QString meant = cellLetters(line.cells);
    return hasRowBelow ? found == meant : withoutTrailingJunk(found) == withoutTrailingJunk(meant);
}

int lineNumberOf(std::size_t index)
{
    return static_cast<int>(index) + 1;
}

QString faultOfLine(const Line &line)
{
    if (line.lacksHeader)
        return Tr::tr("The header %1 is missing above this line.").arg(headerOf(line.section));
    switch (line.role) {
    case Line::Role::Header:
        return Tr::tr("The game knows this header only as exactly %1.").arg(headerOf(line.section));
    case Line::Role::Count:
        return Tr::tr("The game crashes on a count that is not just digits.");
    case Line::Role::Row:
        return Tr::tr("The game misreads this row: it wants 0 and 1 with bare commas between them "
                      "and nothing else.");
    case Line::Role::Records:
        return Tr::tr("The game misreads this line: it wants \"%1\".")
            .arg(Record{line.records.front().entity}.text());
    default:
        return Tr::tr("The game takes this line for data.");
    }
}

std::optional<Problem> misreading(const LevelText &text)
{
    const auto at = [](std::optional<int> line, const QString &message) {
        return Problem{.code = misreadsCode, .message = message, .line = line};
    };
    if (!text.stored.isUtf8())
        return at({}, Tr::tr("The file is UTF-16 or UTF-32, which crashes the game."));
    if (text.wasLatin1)
        return at({}, Tr::tr("The file is not UTF-8, so the game crashes or loses its end."));
    if (const std::optional<std::size_t> early = recordsAheadOfLayout(text))
        return at(lineNumberOf(*early), Tr::tr("Records ahead of the layout crash the game."));
    if (gamesMeaning(text) == authorsMeaning(text))
        return {};
    if (text.stored.hasBom && text.lines.front().role == Line::Role::Header)
        return at(1, Tr::tr("The file starts with a byte order mark, which hides this header."));
    const std::vector<std::size_t> lines = misreadLines(text);
    if (lines.empty())
        return at({}, Tr::tr("The game would read other cells than these."));
    return at(lineNumberOf(lines.front()), faultOfLine(text.lines[lines.front()]));
}

std::optional<Problem> wrongSize(const LevelText &text)
{
    if (text.holdsWholeRoom())
        return {};
    const std::vector<std::size_t> rows = text.indicesOf(Line::Role::Row);
    for (const std::size_t row : rows) {
        if (const qsizetype width = text.lines[row].cells.size(); width != roomSize.width) {
            return Problem{.code = wrongSizeCode,
                           .message = Tr::tr("This row has %n cell(s); a room is 12 rows of 16.",
                                             nullptr, static_cast<int>(width)),
                           .line = lineNumberOf(row)};
        }
    }
    if (std::ssize(rows) == roomSize.height)
        return {};
    return Problem{.code = wrongSizeCode,
                   .message = Tr::tr("The layout has %n row(s); a room is 12 rows of 16.", nullptr,
                                     static_cast<int>(rows.size())),
                   .line = rows.empty() ? std::nullopt : std::optional(lineNumberOf(rows.back()))};
}

std::optional<Problem> unknownTiles(const LevelText &text)
{
    int count = 0;
    QString first;
    Problem problem{.code = unknownTileCode};
    text.forEachCell([&](std::size_t line, qsizetype field, Point place) {
        const QString &cell = text.lines[line].cells[field];
        if (isTile(cell) || count++ > 0)
            return;
        first = cell.left(20);
        problem.at = roomSize.contains(place) ? std::optional(place) : std::nullopt;
        problem.line = lineNumberOf(line);
    });
    if (count == 0)
        return {};
    problem.message = Tr::tr("The layout has %n cell(s) other than 0 and 1, which the "
                             "game leaves unset. The first is \"%1\".",
                             nullptr, count)
                          .arg(first);
    return problem;
}

} // namespace

std::vector<std::size_t> misreadLines(const LevelText &text)
{
    const std::vector<std::size_t> rows = text.indicesOf(Line::Role::Row);
    std::vector<std::size_t> misread;
    bool awaitsCount = false;
    for (std::size_t i = 0; i < text.lines.size(); ++i) {
        const Line &line = text.lines[i];
        bool isRight = true;
        if (line.lacksHeader || line.role == Line::Role::Unread) {
            isRight = !line.lacksHeader;
            awaitsCount = false;
        } else if (line.role == Line::Role::Header) {
            isRight = line.text == headerOf(line.section);
            awaitsCount = line.section == Section::Count;
        } else if (line.role == Line::Role::Count) {
            isRight = integerOf(line.text, Spelling::Exact).has_value();
            awaitsCount = false;
        } else if (line.text.isEmpty()) {
            continue;
        } else if (line.section == Section::Layout) {
            isRight = gameFindsSameCells(line, !rows.empty() && i < rows.back());
        } else {
            isRight = line.section == Section::Entities ? gameFindsSameRecords(line) : !awaitsCount;
        }
        if (!isRight)
            misread.push_back(i);
    }
    return misread;
}

std::optional<std::size_t> recordsAheadOfLayout(const LevelText &text)
{
    const std::vector<std::size_t> records = text.indicesOf(Line::Role::Records);
    const std::vector<std::size_t> rows = text.indicesOf(Line::Role::Row);
    if (records.empty() || rows.empty() || rows.front() < records.front())
        return {};
    return records.front();
}

QStringList rowsWithStrayCells(const LevelText &text)
{
    QStringList rows;
    std::optional<std::size_t> last;
    text.forEachCell([&](std::size_t line, qsizetype field, Point place) {
        const bool isStray = !roomSize.contains(place) || !isTile(text.lines[line].cells[field]);
        if (isStray && std::exchange(last, line) != line)
            rows.append(text.lines[line].text);
    });
    return rows;
}

Problems textProblems(const LevelText &text)
{
    constexpr std::size_t mostListed = 100;
    Problems problems;
    for (const std::size_t index : text.indicesOf(Line::Role::Unread)) {
        if (problems.size() < mostListed)
            problems.push_back({.code = unreadableCode,
                                .message = text.lines[index].fault,
                                .line = lineNumberOf(index)});
    }
    for (const auto &problem : {wrongSize(text), unknownTiles(text), misreading(text)}) {
        if (problem)
            problems.push_back(*problem);
    }
    for (Problem &problem : problems)
        problem.outlivesSave = problem.code != misreadsCode;
    return problems;
}

} // namespace tw::jcrawl
