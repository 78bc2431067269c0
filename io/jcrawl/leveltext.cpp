#include "io/jcrawl/leveltext.h"

#include "io/jcrawl/fields.h"
#include "model/jcrawl/room.h"
#include "model/tr.h"

#include <QRegularExpression>

namespace tw::jcrawl {
namespace {

TextFile decodeLevelBytes(const QByteArray &bytes)
{
    TextFile file = TextFile::decode(bytes);
    constexpr qsizetype bomSize = 3;
    // A BOM ahead of bytes that are not UTF-8 after all.
    if (file.encoding == TextEncoding::Utf8WithBom && file.encode() != bytes) {
        file = TextFile::decode(bytes.mid(bomSize));
        file.encoding = TextEncoding::Latin1;
    }
    return file;
}

/// Words, as against a row whose cells are wrong.
bool isProse(const QStringList &fields)
{
    static const QRegularExpression word(R"(\A\p{L}{2})");
    return fields.size() != roomSize.width && word.match(fields.first()).hasMatch()
           && !isKeyword(fields.first(), Spelling::Loose)
           && fields.count("0") + fields.count("1") < roomSize.width / 2;
}

/// Some people draw walls as #, which makes a row look like a remark.
bool looksLikeRow(const QStringList &fields)
{
    return fields.size() == roomSize.width
           && std::ranges::all_of(fields, [](const QString &cell) { return cell.size() <= 1; });
}

/// Gives each line its role, from the top down.
class LineReader
{
public:
    Status read(Line &line, int number)
    {
        m_number = number;
        line.section = m_section;
        if (line.text.isEmpty())
            return Done{};
        const QStringList whole = fieldsOf(line.text);
        if (whole.isEmpty())
            return Done{};
        line.role = Line::Role::Note;
        if (isRemark(line.text) && (m_section != Section::Layout || !looksLikeRow(whole)))
            return Done{};

        const qsizetype cut = remarkStart(line.text);
        const QStringList fields = cut < line.text.size() ? fieldsOf(line.text.left(cut)) : whole;
        line.remark = line.text.mid(cut);
        if (const QString joined = fields.join(QString()).remove(u' ');
            joined.startsWith(u'[') && joined.endsWith(u']')) {
            return readHeader(line, joined);
        }
        if (m_section == Section::Count)
            return readCount(line, fields);
        if (m_section == Section::Layout)
            readRow(line, fields, whole);
        return m_section == Section::Entities ? readRecords(line, fields) : Done{};
    }

    /// The count, once every line has been read.
    Result<std::optional<int>> finish() const
    {
        if (m_countFault && !m_count)
            return *m_countFault;
        if (!m_hasLayout) {
            return Error{.line = std::max(m_number, 1),
                         .cause = Tr::tr("The file ends without a [layout] section, so it is not a "
                                         "JCrawl level.")};
        }
        return m_count;
    }

private:
    Status readHeader(Line &line, const QString &header)
    {
        const std::optional<Section> section = sectionOfHeader(header, Qt::CaseInsensitive);
        if (!section && m_section == Section::Title && line.text.trimmed().contains(u' '))
            return Done{};
        if (!section) {
            return Error{.cause = Tr::tr("%1 is not a header. The headers are [levelCount], "
                                         "[layout] and [entity].")
                                      .arg(header.left(40))};
        }
        line.role = Line::Role::Header;
        line.section = m_section = *section;
        m_hasLayout = m_hasLayout || section == Section::Layout;
        if (section == Section::Count)
            m_countFault = {.line = m_number,
                            .cause = Tr::tr("[levelCount] has no number under it.")};
        return Done{};
    }

    Status readCount(Line &line, const QStringList &fields)
    {
        const std::optional<int> count =
            fields.size() == 1 ? integerOf(fields.first(), Spelling::Loose) : std::nullopt;
        if (!count) {
            // It is a note if a count turns up.
            m_countFault = {.line = m_number,
                            .cause =
                                Tr::tr("The level count is \"%1\", which is not a whole number "
                                       "that the game can hold.")
                                    .arg(line.text.left(40))};
            return Done{};
        }
        if (m_count && m_count != count) {
            return Error{.cause = Tr::tr("The level count is given as both %1 and %2.")
                                      .arg(*m_count)
                                      .arg(*count)};
        }
        line.role = Line::Role::Count;
        m_count = count;
        return Done{};
    }

    static void readRow(Line &line, const QStringList &beforeRemark, const QStringList &whole)
    {
        if (isProse(whole))
            return;
        line.role = Line::Role::Row;
        const bool endsInRemark = beforeRemark.size() >= roomSize.width;
        line.cells = endsInRemark ? beforeRemark : whole;
        if (!endsInRemark)
            line.remark.clear();
    }

    Status readRecords(Line &line, const QStringList &fields)
    {
        const auto first = std::ranges::find_if_not(fields, &QString::isEmpty);
        if (first == fields.end())
            return Done{};
        if (!isKeyword(*first, Spelling::Loose)) {
            return Error{.cause = Tr::tr("\"%1\" is not a keyword. A record starts with p_, AI, "
                                         "stationary or patrol, and a note with #.")
                                      .arg(first->left(40))};
        }
        Result<std::vector<Record>> records = recordsIn(fields, Spelling::Loose);
        if (!records)
            return records.error();
        line.role = Line::Role::Records;
        line.records = std::move(*records);
        if (!line.remark.isEmpty())
            line.records.back().tail += u',' + std::exchange(line.remark, {}).replace(u',', u';');
        m_recordCount += line.records.size();
        return m_recordCount > mostRecords ? Status(tooManyRecords()) : Done{};
    }

    Section m_section = Section::Title;
    int m_number = 0;
    bool m_hasLayout = false;
    std::size_t m_recordCount = 0;
    std::optional<int> m_count;
    std::optional<Error> m_countFault;
};

} // namespace

Error tooManyRecords()
{
    return {.cause = Tr::tr("There are too many entities: the limit is %1.").arg(mostRecords)};
}

Result<LevelText> LevelText::parse(const QByteArray &bytes)
{
    // Each line is held with what it means, which takes many times the bytes of a short one.
    constexpr qsizetype mostLines = 1'000'000;
    if (std::max(bytes.count('\n'), bytes.count('\r')) > mostLines)
        return Error{.cause =
                         Tr::tr("The file has too many lines: the limit is %1.").arg(mostLines)};
    TextFile file = decodeLevelBytes(bytes);
    LevelText text{.encoding = file.encoding};
    LineReader reader;
    for (TextLine &raw : file.lines) {
        text.lines.push_back({std::move(raw.text), std::move(raw.end)});
        const int number = static_cast<int>(text.lines.size());
        if (const Status read = reader.read(text.lines.back(), number); !read)
            return Error{.line = number, .cause = read.error().cause};
    }
    const Result<std::optional<int>> count = reader.finish();
    if (!count)
        return count.error();
    text.count = *count;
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

bool LevelText::isOneLineLayout() const
{
    const std::vector<std::size_t> rows = indicesOf(Line::Role::Row);
    return rows.size() == 1 && lines[rows.front()].cells.size() == roomSize.area();
}

Grid LevelText::grid() const
{
    Grid grid(roomSize, wallCell);
    const std::vector<std::size_t> rows = indicesOf(Line::Role::Row);
    // A lone line that is a cell short or long was still meant to fill the room.
    const bool wraps = rows.size() == 1;
    for (int y = 0; y < roomSize.height && (wraps || y < std::ssize(rows)); ++y) {
        const QStringList &cells = lines[rows[wraps ? 0 : y]].cells;
        for (int x = 0; x < roomSize.width; ++x) {
            if (cells.value(wraps ? y * roomSize.width + x : x) == u"1")
                grid.set({x, y}, floorCell);
        }
    }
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
