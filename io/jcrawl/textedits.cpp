#include "io/jcrawl/textedits.h"

#include "io/jcrawl/alignment.h"
#include "io/jcrawl/textproblems.h"
#include "model/jcrawl/room.h"

namespace tw::jcrawl {
namespace {

constexpr const char *newFileLineEnd = "\r\n";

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
        const std::size_t firstHeader = m_text.indicesOf(Line::Role::Header).front();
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
    if (line.role == Line::Role::Row)
        return;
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
    else
        rewrite.replace(index, {});
}

void repairLayout(const LevelText &text, Rewrite &rewrite)
{
    const std::vector<std::size_t> rows = text.indicesOf(Line::Role::Row);
    QStringList unplaced = rowTexts(text.grid());
    for (const std::size_t index : rows) {
        const Line &line = text.lines[index];
        // Records under a forgotten [entity] header are cropped, but their text is not lost.
        if (isKeyword(line.cells.first(), Spelling::Loose))
            rewrite.addAtTop("# " + line.text);
        else if (!line.remark.isEmpty())
            rewrite.addAtTop(line.remark);
        rewrite.replace(index,
                        unplaced.isEmpty() ? QStringList() : QStringList{unplaced.takeFirst()});
    }
    for (const QString &row : std::as_const(unplaced))
        rewrite.addAfter(rows.empty() ? headerIndex(text, Section::Layout) : rows.back(), row);
    if (recordsAheadOfLayout(text) || rows.empty())
        rewrite.putEntitiesLast();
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

QByteArray repaired(const LevelText &text)
{
    LevelText plain = text;
    plain.encoding = TextEncoding::Utf8;
    Rewrite rewrite(plain);
    for (const std::size_t index : misreadLines(plain))
        repairLine(plain, index, rewrite);
    repairLayout(plain, rewrite);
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
        const std::size_t firstHeader = text.indicesOf(Line::Role::Header).front();
        rewrite.addBefore(firstHeader, QString::number(*count));
        rewrite.addBefore(firstHeader, headerOf(Section::Count));
    }
    for (std::size_t i = 0; i < text.lines.size(); ++i) {
        const Line &line = text.lines[i];
        if (line.section != Section::Count || (count && line.role != Line::Role::Count))
            continue;
        if (line.role == Line::Role::Note || !line.remark.isEmpty())
            rewrite.addAtTop(line.role == Line::Role::Note ? line.text : line.remark);
        rewrite.replace(i, count ? QStringList{QString::number(*count)} : QStringList());
    }
    return rewrite.bytes();
}

QByteArray withGrid(const LevelText &text, const Grid &grid)
{
    Rewrite rewrite(text);
    const std::vector<std::size_t> rows = text.indicesOf(Line::Role::Row);
    const QStringList before = rowTexts(text.grid());
    const QStringList now = rowTexts(grid);
    for (int y = 0; y < std::ssize(rows); ++y) {
        const Line &line = text.lines[rows[y]];
        if (rows.size() > 1 && now[y] == before[y])
            continue;
        QStringList texts = rows.size() == 1 ? now : QStringList{now[y]};
        texts.last().append(line.text.mid(line.cells.join(u',').size()));
        rewrite.replace(rows[y], texts);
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
