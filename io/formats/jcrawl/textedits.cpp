#include "io/formats/jcrawl/textedits.h"

#include "io/formats/jcrawl/alignment.h"
#include "io/formats/jcrawl/textproblems.h"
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

/// A new version of a file, in which each old line has become any number of lines.
class Rewrite
{
public:
    explicit Rewrite(const LevelText &text) : m_text(text) {}

    void replace(std::size_t index, const QStringList &lines) { m_changes[index] = lines; }
    void addAfter(std::size_t index, const QString &line) { linesAt(index).append(line); }
    void addBefore(std::size_t index, const QString &line) { linesAt(index).prepend(line); }
    /// Above the first header, where the game ignores whatever is written.
    void addAtTop(const QString &note) { m_topNotes.append(note); }
    void putEntitiesLast() { m_putsEntitiesLast = true; }

    QByteArray bytes() const
    {
        const std::vector<Line> &old = m_text.lines;
        const QString usualEnd = old.front().end.isEmpty() ? newFileLineEnd : old.front().end;
        const std::size_t firstHeader = endOfTitle(m_text);
        TextFile file;
        std::vector<TextLine> last;
        for (std::size_t i = 0; i < old.size(); ++i) {
            for (const QString &note : i == firstHeader ? m_topNotes : QStringList())
                file.lines.push_back({note, usualEnd});
            const auto change = m_changes.find(i);
            const bool waits = m_putsEntitiesLast && old[i].section == Section::Entities;
            for (const QString &line :
                 change == m_changes.end() ? QStringList{old[i].text} : change->second) {
                (waits ? last : file.lines)
                    .push_back({line, old[i].end.isEmpty() ? usualEnd : old[i].end});
            }
        }
        file.lines.insert(file.lines.end(), last.begin(), last.end());
        if (old.back().end.isEmpty())
            file.lines.back().end.clear();
        if (m_text.encoding == TextEncoding::Utf8WithBom && firstHeader > 0)
            file.encoding = TextEncoding::Utf8WithBom;
        return file.encode();
    }

private:
    QStringList &linesAt(std::size_t index)
    {
        return m_changes.try_emplace(index, QStringList{m_text.lines[index].text}).first->second;
    }

    const LevelText &m_text;
    std::map<std::size_t, QStringList> m_changes;
    QStringList m_topNotes;
    bool m_putsEntitiesLast = false;
};

QStringList rowTexts(const Grid &grid)
{
    QStringList rows;
    for (int y = 0; y < roomSize.height; ++y) {
        QStringList cells;
        for (int x = 0; x < roomSize.width; ++x)
            cells.append(grid.at({x, y}) == floorCell ? "1" : "0");
        rows.append(cells.join(u','));
    }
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

/// Where a section's first header is, or the number of lines if it has none.
std::size_t headerIndex(const LevelText &text, Section section)
{
    return std::ranges::find(text.lines, section, &Line::section) - text.lines.begin();
}

void repairLine(const LevelText &text, std::size_t index, Rewrite &rewrite)
{
    const Line &line = text.lines[index];
    if (line.role == Line::Role::Note)
        rewrite.addAtTop(line.text);
    else if (!line.remark.isEmpty())
        rewrite.addAtTop(line.remark);

    if (line.role == Line::Role::Header)
        rewrite.replace(index, {headerOf(line.section)});
    else if (line.role == Line::Role::Count)
        rewrite.replace(index, {QString::number(*text.count)});
    else if (line.role == Line::Role::Records)
        rewrite.replace(index, {recordsText(line.records)});
    else if (line.role == Line::Role::Row)
        rewrite.replace(index, {cellsText(line.cells)});
    else if (line.role != Line::Role::Unread)
        rewrite.replace(index, {});
    if (line.lacksHeader)
        rewrite.addBefore(index, headerOf(line.section));
}

void repairLayout(const LevelText &text, Rewrite &rewrite)
{
    const std::vector<std::size_t> rows = text.indicesOf(Line::Role::Row);
    QStringList unplaced = rowTexts(text.grid());
    for (const std::size_t index : rows) {
        if (const QString &remark = text.lines[index].remark; !remark.isEmpty())
            rewrite.addAtTop(remark);
        rewrite.replace(index,
                        unplaced.isEmpty() ? QStringList() : QStringList{unplaced.takeFirst()});
    }
    for (const QString &row : std::as_const(unplaced))
        rewrite.addAfter(rows.empty() ? headerIndex(text, Section::Layout) : rows.back(), row);
    if (rows.empty())
        rewrite.putEntitiesLast();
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

/// What becomes of one line of records.
struct RecordLine
{
    std::vector<Record> before; ///< Each on a new line of its own, as are those `after`.
    std::vector<Record> on;
    std::vector<Record> after;

    QStringList texts(const Line &old) const
    {
        QStringList lines;
        for (const Record &record : before)
            lines.append(record.text());
        if (std::ranges::equal(on, old.records, {}, &Record::entity, &Record::entity))
            lines.append(old.text);
        else if (!on.empty())
            lines.append(recordsText(on));
        for (const Record &record : after)
            lines.append(record.text());
        return lines;
    }
};

void addFirstEntities(const LevelText &text, const std::vector<Entity> &entities, Rewrite &rewrite)
{
    // The end of the file is sure to be below the layout.
    std::size_t last = text.lines.size() - 1;
    while (text.lines[last].role == Line::Role::Blank)
        --last;
    if (text.lines[last].section != Section::Entities)
        rewrite.addAfter(last, headerOf(Section::Entities));
    for (const Entity &entity : entities)
        rewrite.addAfter(last, Record{entity}.text());
}

void patchEntities(const LevelText &text, const std::vector<Entity> &entities, Rewrite &rewrite)
{
    std::vector<OldRecord> old;
    std::map<std::size_t, RecordLine> lines;
    for (const std::size_t index : text.indicesOf(Line::Role::Records)) {
        lines[index] = {};
        for (const Record &record : text.lines[index].records)
            old.push_back({&record, index});
    }
    const auto sources = alignEntities(text.entities(), entities);
    for (const std::optional<std::size_t> source : sources) {
        if (source)
            old[*source].isUsed = true;
    }
    RecordLine *current = nullptr;
    for (std::size_t i = 0; i < entities.size(); ++i) {
        if (!sources[i]) {
            (current ? current->after : lines.begin()->second.before)
                .push_back(recordFor(entities[i], old));
            continue;
        }
        current = &lines[old[*sources[i]].line];
        // What comes between two records of one line has to be on that line.
        std::ranges::move(std::exchange(current->after, {}), std::back_inserter(current->on));
        current->on.push_back({entities[i], old[*sources[i]].record->tail});
    }
    for (const auto &[index, line] : lines)
        rewrite.replace(index, line.texts(text.lines[index]));
}

} // namespace

QByteArray respelt(const LevelText &text)
{
    LevelText plain = text;
    plain.encoding = TextEncoding::Utf8;
    Rewrite rewrite(plain);
    for (const std::size_t index : misreadLines(plain))
        repairLine(plain, index, rewrite);
    if (recordsAheadOfLayout(text))
        rewrite.putEntitiesLast();
    return rewrite.bytes();
}

QByteArray repaired(const LevelText &text)
{
    const QByteArray bytes = respelt(text);
    const Result<LevelText> plain = LevelText::read(bytes);
    if (!plain)
        return bytes;
    Rewrite rewrite(*plain);
    repairLayout(*plain, rewrite);
    return rewrite.bytes();
}

QByteArray withoutLine(const LevelText &text, std::size_t index)
{
    Rewrite rewrite(text);
    rewrite.replace(index, {});
    return rewrite.bytes();
}

QByteArray withNotes(const LevelText &text, const QStringList &notes)
{
    Rewrite rewrite(text);
    for (const QString &note : notes)
        rewrite.addAtTop(note);
    return rewrite.bytes();
}

QByteArray freshText(const Grid &grid)
{
    const QStringList lines = QStringList{headerOf(Section::Layout)} + rowTexts(grid)
                              + QStringList{headerOf(Section::Entities), QString()};
    return lines.join(newFileLineEnd).toUtf8();
}

QByteArray withCount(const LevelText &text, std::optional<int> count)
{
    Rewrite rewrite(text);
    if (count && !text.count) {
        const std::size_t firstHeader = endOfTitle(text);
        rewrite.addBefore(firstHeader, QString::number(*count));
        rewrite.addBefore(firstHeader, headerOf(Section::Count));
    }
    for (std::size_t i = 0; i < text.lines.size(); ++i) {
        const Line &line = text.lines[i];
        if (line.section != Section::Count || (count && line.role != Line::Role::Count))
            continue;
        const bool isOther = line.role == Line::Role::Note || line.role == Line::Role::Unread;
        if (isOther || !line.remark.isEmpty())
            rewrite.addAtTop(isOther ? line.text : line.remark);
        rewrite.replace(i, count ? QStringList{QString::number(*count)} : QStringList());
    }
    return rewrite.bytes();
}

QByteArray withGrid(const LevelText &text, const Grid &grid)
{
    Rewrite rewrite(text);
    const std::vector<std::size_t> rows = text.indicesOf(Line::Role::Row);
    const std::vector<QStringList> edited = editedRows(text, grid);
    // Rows that were joined or split get a line each.
    for (std::size_t y = 0; y < std::max(rows.size(), edited.size()); ++y) {
        const QStringList now =
            y < edited.size() ? QStringList{cellsText(edited[y])} : QStringList();
        if (y >= rows.size()) {
            rewrite.addAfter(rows.empty() ? headerIndex(text, Section::Layout) : rows.back(),
                             now.first());
            continue;
        }
        const Line &line = text.lines[rows[y]];
        if (!now.isEmpty() && edited[y] == line.cells)
            continue;
        const bool isLast = y + 1 == rows.size() && rows.size() == edited.size();
        if (!isLast && !line.remark.isEmpty())
            rewrite.addAtTop(line.remark);
        rewrite.replace(
            rows[y],
            isLast ? QStringList{now.first() + line.text.mid(line.cells.join(u',').size())} : now);
    }
    return rewrite.bytes();
}

QByteArray withEntities(const LevelText &text, const std::vector<Entity> &entities)
{
    Rewrite rewrite(text);
    if (text.entities().empty())
        addFirstEntities(text, entities, rewrite);
    else
        patchEntities(text, entities, rewrite);
    return rewrite.bytes();
}

} // namespace tw::jcrawl
