#include "io/formats/jcrawl/textedits.h"

#include "model/compare/pairing.h"
#include "model/games/jcrawl/room.h"
#include "model/level/cellset.h"

namespace tw::jcrawl {
namespace {

constexpr const char *newFileLineEnd = "\r\n";

/// The first header, or the line that should have one.
std::size_t endOfTitle(const LevelText &text)
{
    return std::ranges::find_if(text.lines,
                                [](const Line &line) { return line.section != Section::Title; })
           - text.lines.begin();
}

TextPatch patchOf(const LevelText &text)
{
    return text.stored.patch(newFileLineEnd);
}

/// The `notes` go above the first header, where the game ignores whatever is written. A byte order
/// mark stays only where it hides no header.
QByteArray bytesOf(const LevelText &text, TextPatch patch, QStringList notes = {})
{
    notes.removeAll(QString());
    patch.splice(endOfTitle(text), 0, notes);
    return (endOfTitle(text) > 0 ? text.stored : StoredText()).encodeAsUtf8(patch.text());
}

std::vector<QStringList> cellsOf(const Grid &grid)
{
    std::vector<QStringList> rows(roomSize.height);
    CellSet(grid.bounds()).forEach([&](Point place) {
        rows[place.y].append(grid.at(place) == floorCell ? "1" : "0");
    });
    return rows;
}

/// A comma within a cell that was typed between semicolons must not make two of it.
QString cellsText(QStringList cells)
{
    return cells.replaceInStrings(",", ".").join(u',');
}

QString recordsText(const std::vector<Record> &records)
{
    QStringList texts;
    for (const Record &record : records)
        texts.append(record.text());
    return texts.join(u',');
}

/// The line as the game wants it, without its remark. A note gives no line at all.
QStringList respeltLine(const LevelText &text, const Line &line)
{
    QStringList lines;
    if (line.lacksHeader)
        lines.append(headerOf(line.section));
    switch (line.role) {
    case Line::Role::Header:
        return {headerOf(line.section)};
    case Line::Role::Count:
        return {QString::number(*text.count)};
    case Line::Role::Records:
        return lines << recordsText(line.records);
    case Line::Role::Row:
        return lines << cellsText(line.cells);
    case Line::Role::Unread:
        return lines << line.text;
    default:
        return lines;
    }
}

enum class Rewriting : std::uint8_t { ChangedRows, AllRows };

/// Gives each of the `rows` a line. The remark of a line that is rewritten becomes a note.
QByteArray withRows(const LevelText &text, const std::vector<QStringList> &rows,
                    Rewriting rewriting)
{
    TextPatch patch = patchOf(text);
    QStringList notes;
    const std::vector<std::size_t> old = text.indicesOf(Line::Role::Row);
    for (std::size_t y = 0; y < old.size(); ++y) {
        const Line &line = text.lines[old[y]];
        if (y >= rows.size()) {
            patch.splice(old[y], 1, {});
            notes.append(line.remark);
        } else if (rewriting == Rewriting::AllRows || rows[y] != line.cells) {
            // The game takes no harm from what follows the last cell of all.
            const bool isLast = rewriting == Rewriting::ChangedRows && y + 1 == old.size()
                                && old.size() == rows.size();
            const QString tail = isLast ? line.text.mid(line.cells.join(u',').size()) : QString();
            patch.splice(old[y], 1, {cellsText(rows[y]) + tail});
            notes.append(isLast ? QString() : line.remark);
        }
    }
    const auto header = std::ranges::find(text.lines, Section::Layout, &Line::section);
    const std::size_t last = old.empty() ? header - text.lines.begin() : old.back();
    for (std::size_t y = old.size(); y < rows.size(); ++y)
        patch.splice(last + 1, 0, {cellsText(rows[y])});
    return bytesOf(text, patch, notes);
}

/// The typed cells of a layout, row by row, with the edits of `grid` made to them.
std::vector<QStringList> editedRows(const LevelText &text, const Grid &grid)
{
    std::vector<QStringList> rows;
    const auto put = [&](Point place, const QString &cell) {
        while (std::ssize(rows) <= place.y)
            rows.emplace_back();
        while (rows[place.y].size() <= place.x)
            rows[place.y].append("0");
        rows[place.y][place.x] = cell;
    };
    text.forEachCell([&](std::size_t line, qsizetype field, Point place) {
        put(place, text.lines[line].cells[field]);
    });
    const Grid before = text.grid();
    CellSet(grid.bounds()).forEach([&](Point place) {
        if (grid.at(place) != before.at(place))
            put(place, grid.at(place) == floorCell ? "1" : "0");
    });
    for (QStringList &row : rows) {
        if (row.isEmpty())
            row.fill("0", roomSize.width);
    }
    return rows;
}

/// The records of the old file, each with the line that it is on.
struct OldRecord
{
    const Record *record;
    std::size_t line;
    bool isUsed = false;
};

/// An entity that has only changed its place in the order takes its remark along.
Record recordFor(const Entity &entity, std::vector<OldRecord> &old)
{
    for (OldRecord &candidate : old) {
        if (!candidate.isUsed && candidate.record->entity == entity) {
            candidate.isUsed = true;
            return *candidate.record;
        }
    }
    return {entity};
}

void addFirstEntities(const LevelText &text, const std::vector<Entity> &entities, TextPatch &patch)
{
    // The end of the file is sure to be below the layout.
    std::size_t last = text.lines.size() - 1;
    while (text.lines[last].role == Line::Role::Blank)
        --last;
    if (text.lines[last].section != Section::Entities)
        patch.splice(last + 1, 0, {headerOf(Section::Entities)});
    for (const Entity &entity : entities)
        patch.splice(last + 1, 0, {Record{entity}.text()});
}

/// For each entity, the old record that it is. Marks those as used.
Partners recordsKeptBy(const std::vector<Entity> &entities, std::vector<OldRecord> &old)
{
    // One unchanged entity outweighs two that merely are of a kind, so a swap is seen as one.
    const auto isOfKind = [&](int i, int j) {
        return old[i].record->entity.kind == entities[j].kind;
    };
    const Partners partners = pairChanged(
        static_cast<int>(old.size()), static_cast<int>(entities.size()), 3, [&](int i, int j) {
            return old[i].record->entity == entities[j] ? 0 : isOfKind(i, j) ? 4 : 6;
        });
    Partners sources(entities.size());
    for (int i = 0; i < std::ssize(old); ++i) {
        old[i].isUsed = partners[i] && isOfKind(i, *partners[i]);
        if (old[i].isUsed)
            sources[*partners[i]] = i;
    }
    return sources;
}

void patchEntities(const LevelText &text, const std::vector<Entity> &entities, TextPatch &patch)
{
    std::vector<OldRecord> old;
    std::map<std::size_t, std::vector<Record>> lines;
    for (const std::size_t index : text.indicesOf(Line::Role::Records)) {
        lines[index] = {};
        for (const Record &record : text.lines[index].records)
            old.push_back({&record, index});
    }
    const Partners sources = recordsKeptBy(entities, old);
    std::size_t line = old.front().line;
    for (std::size_t i = 0; i < entities.size(); ++i) {
        line = sources[i] ? old[*sources[i]].line : line;
        const Record record = sources[i] ? Record{entities[i], old[*sources[i]].record->tail}
                                         : recordFor(entities[i], old);
        // A new record gets a line of its own, unless it follows one that shares its line.
        if (sources[i] || text.lines[line].records.size() > 1)
            lines[line].push_back(record);
        else
            patch.splice(lines[line].empty() ? line : line + 1, 0, {record.text()});
    }
    for (const auto &[index, records] : lines) {
        if (!std::ranges::equal(records, text.lines[index].records, {}, &Record::entity,
                                &Record::entity))
            patch.splice(index, 1,
                         records.empty() ? QStringList() : QStringList{recordsText(records)});
    }
}

} // namespace

QByteArray respelt(const LevelText &text)
{
    LevelText plain = text;
    plain.stored = {text.stored.text};
    const std::vector<std::size_t> misread = misreadLines(text);
    const bool movesRecords = recordsAheadOfLayout(text).has_value();
    TextPatch patch = patchOf(text);
    QStringList notes;
    for (std::size_t i = 0; i < text.lines.size(); ++i) {
        const Line &line = text.lines[i];
        QStringList lines{line.text};
        if (std::ranges::binary_search(misread, i)) {
            lines = respeltLine(text, line);
            notes.append(line.role == Line::Role::Note ? line.text : line.remark);
        }
        if (movesRecords && line.section == Section::Entities)
            patch.splice(text.lines.size(), 0, std::exchange(lines, {}));
        patch.splice(i, 1, lines);
    }
    return bytesOf(plain, patch, notes);
}

QByteArray repaired(const LevelText &text)
{
    QByteArray bytes = respelt(text);
    if (const Result<LevelText> plain = LevelText::read(bytes))
        bytes = withRows(*plain, cellsOf(plain->grid()), Rewriting::AllRows);
    // Where there were no rows, records may now lie ahead of them.
    const Result<LevelText> whole = LevelText::read(bytes);
    return whole ? respelt(*whole) : bytes;
}

QByteArray withoutLine(const LevelText &text, std::size_t index)
{
    TextPatch patch = patchOf(text);
    patch.splice(index, 1, {});
    return bytesOf(text, patch);
}

QByteArray withNotes(const LevelText &text, const QStringList &notes)
{
    return bytesOf(text, patchOf(text), notes);
}

QByteArray freshText(const Grid &grid)
{
    QStringList lines{headerOf(Section::Layout)};
    std::ranges::transform(cellsOf(grid), std::back_inserter(lines), cellsText);
    return (lines << headerOf(Section::Entities) << QString()).join(newFileLineEnd).toUtf8();
}

QByteArray withCount(const LevelText &text, std::optional<int> count)
{
    TextPatch patch = patchOf(text);
    QStringList notes;
    if (count && !text.count)
        patch.splice(endOfTitle(text), 0, {headerOf(Section::Count), QString::number(*count)});
    for (std::size_t i = 0; i < text.lines.size(); ++i) {
        const Line &line = text.lines[i];
        if (line.section != Section::Count || (count && line.role != Line::Role::Count))
            continue;
        const bool isOther = line.role == Line::Role::Note || line.role == Line::Role::Unread;
        notes.append(isOther ? line.text : line.remark);
        patch.splice(i, 1, count ? QStringList{QString::number(*count)} : QStringList());
    }
    return bytesOf(text, patch, notes);
}

QByteArray withGrid(const LevelText &text, const Grid &grid)
{
    return withRows(text, editedRows(text, grid), Rewriting::ChangedRows);
}

QByteArray withEntities(const LevelText &text, const std::vector<Entity> &entities)
{
    TextPatch patch = patchOf(text);
    if (text.entities().empty())
        addFirstEntities(text, entities, patch);
    else
        patchEntities(text, entities, patch);
    return bytesOf(text, patch);
}

} // namespace tw::jcrawl
