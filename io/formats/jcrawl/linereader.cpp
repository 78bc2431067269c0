#include "io/formats/jcrawl/leveltext.h"
#include "io/formats/jcrawl/records.h"
#include "model/base/spelling.h"
#include "model/base/tr.h"
#include "model/games/jcrawl/room.h"

#include <QRegularExpression>

#include <set>

namespace tw::jcrawl {
namespace {

/// Words, as against a row whose cells are wrong.
bool isProse(const QStringList &fields)
{
    static const QRegularExpression word(R"(\A\p{L}{2})");
    return fields.size() != roomSize.width && word.match(fields.first()).hasMatch()
           && fields.count("0") + fields.count("1") < roomSize.width / 2;
}

/// Some people draw walls as #, which makes a row look like a remark.
bool looksLikeRow(const QStringList &fields)
{
    return fields.size() == roomSize.width
           && std::ranges::all_of(fields, [](const QString &cell) { return cell.size() <= 1; });
}

QStringList cellForEachLetter(const QString &letters)
{
    return {letters.begin(), letters.end()};
}

/// The cells of a row in which commas are missing, doubled or mistyped, where that is plain.
std::optional<QStringList> cellsWithoutCommas(const QStringList &fields)
{
    static const QRegularExpression separators(R"([\s,;.|]+)");
    if (fields.size() % roomSize.width == 0)
        return {};
    const QString letters = fields.join(QString()).remove(separators);
    const qsizetype tiles = letters.count(u'0') + letters.count(u'1');
    const bool areWholeRows = tiles == letters.size() && tiles > 0 && tiles % roomSize.width == 0;
    const bool isOneWord =
        fields.size() == 1 && letters == fields.first() && tiles >= roomSize.width / 2;
    return areWholeRows || isOneWord ? std::optional(cellForEachLetter(letters)) : std::nullopt;
}

/// Whether it can only be cells, wherever it stands.
bool isPlainlyRow(const QStringList &fields)
{
    return cellsWithoutCommas(fields)
           || fields.count("0") + fields.count("1") >= roomSize.width / 2;
}

QStringList fieldsBeforeRemark(const QString &text)
{
    return fieldsOf(text.left(remarkStart(text)));
}

bool isBracketed(const QString &word)
{
    return word.startsWith(u'[') && word.endsWith(u']');
}

/// The section whose name is all that `word` says, with any brackets or stops around it.
std::optional<Section> sectionNamed(const QString &word)
{
    static const QRegularExpression nameAlone(R"(\A\W*+[\p{L}_-]{3,14}\W*+\z)");
    if (!word.contains(nameAlone))
        return {};
    const QString typed = lettersOf(word);
    for (const Section section : {Section::Count, Section::Layout, Section::Entities}) {
        const QString name = lettersOf(headerOf(section));
        const bool isNear =
            isMisspelling(typed, name) || (section == Section::Entities && typed == u"entities");
        if (typed == name || isNear)
            return section;
    }
    return {};
}

class LineReader
{
public:
    explicit LineReader(LevelText &text) : m_text(text) {}

    Status read()
    {
        survey();
        for (std::size_t i = 0; i < m_text.lines.size(); ++i) {
            readLine(m_text.lines[i]);
            if (m_recordCount > mostRecords)
                return Error{.line = static_cast<int>(i) + 1, .cause = tooManyRecords().cause};
        }
        if (!m_text.count)
            blameCountSection();
        // Without any header, only a whole room or a record tells it from another program's
        // numbers.
        const bool isOurs = !m_text.indicesOf(Line::Role::Header).empty() || m_recordCount > 0
                            || m_text.holdsWholeRoom();
        if (m_hasLayout && isOurs)
            return Done{};
        if (const std::vector<std::size_t> unread = m_text.indicesOf(Line::Role::Unread);
            !unread.empty())
            return Error{.line = static_cast<int>(unread.front()) + 1,
                         .cause = m_text.lines[unread.front()].fault};
        return Error{.line = std::max(static_cast<int>(m_text.lines.size()), 1),
                     .cause = Tr::tr("The file ends without a [layout] section, so it is not a "
                                     "JCrawl level.")};
    }

private:
    /// What a doubtful line means depends on what the file has elsewhere.
    void survey()
    {
        for (const Line &line : m_text.lines) {
            if (line.text.isEmpty() || isRemark(line.text))
                continue;
            const QStringList fields = fieldsBeforeRemark(line.text);
            const QString word = fields.join(QString()).remove(u' ');
            if (const std::optional<Section> section = sectionOfHeader(word, Qt::CaseInsensitive))
                m_properHeaders.insert(*section);
            else if (isPlainlyRow(fields))
                ++m_plainRows;
        }
    }

    void readLine(Line &line)
    {
        line.section = m_section;
        const QStringList whole = line.text.isEmpty() ? QStringList() : fieldsOf(line.text);
        if (whole.isEmpty())
            return;
        line.role = Line::Role::Note;
        if (isDrawnRow(whole)) {
            line.role = Line::Role::Row;
            line.cells = cellForEachLetter(whole.first());
            return;
        }
        if (isRemark(line.text) && (m_section != Section::Layout || !looksLikeRow(whole)))
            return;
        line.remark = line.text.mid(remarkStart(line.text));
        const QStringList fields = line.remark.isEmpty() ? whole : fieldsBeforeRemark(line.text);
        if (!readHeader(line, fields.join(QString()).remove(u' '))) {
            supplyLostHeader(line, fields);
            readContent(line, fields, whole);
        }
        if (line.role == Line::Role::Note || line.role == Line::Role::Unread)
            line.remark.clear();
    }

    /// One such as "#......#.......#", in a file that is short of rows without it.
    bool isDrawnRow(const QStringList &fields) const
    {
        constexpr std::size_t mostSymbols = 4;
        const QString &word = fields.first();
        return m_section == Section::Layout && m_plainRows < roomSize.height && fields.size() == 1
               && word.size() == roomSize.width
               && std::set(word.begin(), word.end()).size() <= mostSymbols;
    }

    /// False for a line that does not look like one.
    bool readHeader(Line &line, const QString &word)
    {
        std::optional<Section> section = sectionOfHeader(word, Qt::CaseInsensitive);
        if (!section) {
            section = sectionNamed(word);
            // Beside the real header, it is a title or a note.
            const bool mayBeNote = m_section == Section::Title || !word.contains(u'[');
            if (section && mayBeNote && m_properHeaders.contains(*section))
                return false;
        }
        if (section) {
            line.role = Line::Role::Header;
            enter(line, *section);
        } else if (isBracketed(word) && m_section != Section::Title) {
            line.leaveUnread(Tr::tr("%1 is not a header. The headers are [levelCount], "
                                    "[layout] and [entity].")
                                 .arg(word.left(40)));
        }
        return line.role != Line::Role::Note;
    }

    void enter(Line &line, Section section)
    {
        line.section = m_section = section;
        m_hasLayout = m_hasLayout || section == Section::Layout;
    }

    /// Rows and records show by their shape which section they belong to.
    void supplyLostHeader(Line &line, const QStringList &fields)
    {
        std::optional<Section> own;
        if (isKeyword(fields.value(0), Spelling::Loose)) {
            const bool isLost = !m_properHeaders.contains(Section::Entities);
            if (m_section == Section::Layout || (isLost && recordsIn(fields, Spelling::Loose)))
                own = Section::Entities;
        } else if (isPlainlyRow(fields)
                   && (!m_properHeaders.contains(Section::Layout)
                       || (m_hasLayout && m_rowCount < roomSize.height))) {
            own = Section::Layout;
        }
        if (own && own != m_section) {
            line.lacksHeader = true;
            enter(line, *own);
        }
    }

    void readContent(Line &line, const QStringList &fields, const QStringList &whole)
    {
        if (m_section == Section::Count)
            readCount(line, fields);
        else if (m_section == Section::Layout)
            readRow(line, fields, whole);
        else if (m_section == Section::Entities)
            readRecords(line, fields);
    }

    void readCount(Line &line, const QStringList &fields)
    {
        const std::optional<int> count =
            fields.size() == 1 ? integerOf(fields.first(), Spelling::Loose) : std::nullopt;
        if (count && m_text.count && m_text.count != count) {
            line.leaveUnread(Tr::tr("The level count is given as both %1 and %2.")
                                 .arg(*m_text.count)
                                 .arg(*count));
        } else if (count) {
            line.role = Line::Role::Count;
            m_text.count = count;
        }
    }

    /// Without a number, what stands in its place is at fault, or else the header.
    void blameCountSection()
    {
        Line *blamed = nullptr;
        for (Line &line : m_text.lines) {
            const bool isWords = line.role == Line::Role::Note && !isRemark(line.text);
            if (line.section == Section::Count && (isWords || line.role == Line::Role::Header))
                blamed = &line;
        }
        if (!blamed)
            return;
        blamed->leaveUnread(blamed->role == Line::Role::Header
                                ? Tr::tr("[levelCount] has no number under it.")
                                : Tr::tr("The level count is \"%1\", which is not a whole number "
                                         "that the game can hold.")
                                      .arg(blamed->text.left(40)));
    }

    void readRow(Line &line, const QStringList &beforeRemark, const QStringList &whole)
    {
        const std::optional<QStringList> spread = cellsWithoutCommas(beforeRemark);
        if (!spread && isProse(whole) && !line.lacksHeader)
            return;
        ++m_rowCount;
        line.role = Line::Role::Row;
        line.cells = spread.value_or(beforeRemark);
        if (line.cells.size() < roomSize.width && !line.remark.isEmpty()) {
            line.cells = whole;
            line.remark.clear();
        }
    }

    void readRecords(Line &line, const QStringList &fields)
    {
        const auto first = std::ranges::find_if_not(fields, &QString::isEmpty);
        if (first == fields.end())
            return;
        if (!isKeyword(*first, Spelling::Loose)) {
            line.leaveUnread(Tr::tr("\"%1\" is not a keyword. A record starts with p_, AI, "
                                    "stationary or patrol, and a note with #.")
                                 .arg(first->left(40)));
            return;
        }
        Result<std::vector<Record>> records = recordsIn(fields, Spelling::Loose);
        if (!records) {
            line.leaveUnread(records.error().cause);
            return;
        }
        line.role = Line::Role::Records;
        line.records = std::move(*records);
        if (!line.remark.isEmpty())
            line.records.back().tail += u',' + std::exchange(line.remark, {}).replace(u',', u';');
        m_recordCount += line.records.size();
    }

    LevelText &m_text;
    std::set<Section> m_properHeaders;
    int m_plainRows = 0;
    Section m_section = Section::Title;
    bool m_hasLayout = false;
    int m_rowCount = 0;
    std::size_t m_recordCount = 0;
};

} // namespace

Status understandLines(LevelText &text)
{
    return LineReader(text).read();
}

} // namespace tw::jcrawl
