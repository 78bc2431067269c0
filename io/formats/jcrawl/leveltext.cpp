#include "io/formats/jcrawl/leveltext.h"

#include "model/base/tr.h"
#include "model/games/jcrawl/room.h"

namespace tw::jcrawl {

Error tooManyRecords()
{
    return {.cause = Tr::tr("There are too many entities: the limit is %1.").arg(mostRecords)};
}

Result<LevelText> LevelText::read(const QByteArray &bytes)
{
    if (const Status allowed = requireLineCount(bytes); !allowed)
        return allowed.error();
    LevelText text{StoredText::decode(bytes).withoutZeroBytes()};
    // The game reads only UTF-8, so a save must make characters of any other bytes.
    text.wasLatin1 = text.stored.isUtf8() && !bytes.isValidUtf8();
    if (text.wasLatin1)
        text.stored = {withRawBytesAsLatin1(text.stored.text)};
    if (const Status resolved = requireNoConflict(text.stored.text); !resolved)
        return resolved.error();
    for (const QString &line : text.stored.lines())
        text.lines.push_back({line});
    if (const Status understood = understandLines(text); !understood)
        return understood.error();
    return text;
}

std::vector<std::size_t> LevelText::indicesOf(Line::Role role) const
{
    std::vector<std::size_t> indices;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (lines[i].role == role)
            indices.push_back(i);
    }
    return indices;
}

bool LevelText::holdsWholeRoom() const
{
    qsizetype cells = 0;
    for (const Line &line : lines) {
        const qsizetype column = cells % roomSize.width;
        const qsizetype width = line.cells.size();
        // A short row and a long one add up too, but shift all that lies between them.
        if (column + width > roomSize.width && (column > 0 || width % roomSize.width > 0))
            return false;
        cells += width;
    }
    return cells == roomSize.area();
}

void LevelText::forEachCell(const std::function<void(std::size_t, qsizetype, Point)> &visit) const
{
    const std::vector<std::size_t> rows = indicesOf(Line::Role::Row);
    // A lone line that is a cell short or long was still meant to fill the room.
    const bool wraps = rows.size() == 1 || holdsWholeRoom();
    int seen = 0;
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < lines[rows[y]].cells.size(); ++x, ++seen)
            visit(rows[y], x,
                  wraps ? Point{seen % roomSize.width, seen / roomSize.width} : Point{x, y});
    }
}

QStringList LevelText::otherText() const
{
    QStringList other;
    for (const Line &line : lines) {
        const bool isOther = line.role == Line::Role::Note || line.role == Line::Role::Unread;
        if (isOther || !line.remark.isEmpty())
            other.append(isOther ? line.text : line.remark);
        for (const Record &record : line.records) {
            if (const QString tail = record.tail.mid(1); !fieldsOf(tail).isEmpty())
                other.append(tail);
        }
    }
    return other;
}

Grid LevelText::grid() const
{
    Grid grid(roomSize, wallCell);
    forEachCell([&](std::size_t line, qsizetype field, Point place) {
        if (roomSize.contains(place) && lines[line].cells[field] == u"1")
            grid.set(place, floorCell);
    });
    return grid;
}

std::vector<Entity> LevelText::entities() const
{
    std::vector<Entity> entities;
    for (const Line &line : lines) {
        for (const Record &record : line.records)
            entities.push_back(record.entity);
    }
    return entities;
}

} // namespace tw::jcrawl
