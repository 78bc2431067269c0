#include "io/codec/rows/rowsyntax.h"

#include "io/codec/rows/cellvalues.h"
#include "io/text/textfile.h"
#include "model/base/spelling.h"
#include "model/schema/words.h"

#include <QRegularExpression>

namespace tw::rows {

namespace {

/// What gives the rows a name in source code, as in `LEVEL = ` or `"rows": `.
const QString rowsLabel = R"(.*(?:[=:]|\breturn\b)(?:[\w.\s]|\[\])*)";

/// Also as spreadsheets and word processors write them: 1.0, 1,0, 1E+2, 1-, or with other digits
/// and dashes.
std::optional<Cell> numberCellOf(QStringView word)
{
    bool isNumber = false;
    auto number = static_cast<double>(word.toLongLong(&isNumber));
    // In 1,000 the comma may just as well mark thousands.
    if (!isNumber && word.size() < 32 && !word.endsWith(u",000")) {
        const QString plain =
            withPlainDashes(word.toString().normalized(QString::NormalizationForm_KC))
                .replace(u',', u'.');
        number = (plain.endsWith(u'-') ? u'-' + plain.chopped(1) : plain).toDouble(&isNumber);
    }
    const bool isWhole =
        isNumber && number == std::floor(number) && std::abs(number) <= highestCellNumber;
    return isWhole ? cellHolding(static_cast<std::int64_t>(number)) : std::nullopt;
}

bool isFieldEnd(QChar character)
{
    return character == u',' || character == u';' || character == u'|';
}

bool isPadding(QChar character)
{
    return character.isSpace()
           || (!character.isDigit() && QStringView(u"\"'[]{}()\x1a").contains(character));
}

/// Whether something else parts the numbers, and each comma stands inside of one.
bool hasDecimalCommas(QStringView row)
{
    static const QRegularExpression form(
        R"(\A\s*+(?:("?-?\d*+(?:,\d++)?+"?)(?:[;|\t] *+(?=[;|\t\s]*+\S)(?1))++)"
        R"(|(-?\d++,\d++)(?: ++(?2))++|("-?\d++,\d++")(?:, *+(?3))++)[;|\s]*+\z)");
    return row.contains(u',') && form.match(row).hasMatch();
}

bool holdsAnyOf(QStringView text, QStringView characters)
{
    return std::ranges::any_of(characters, [&](QChar c) { return text.contains(c); });
}

/// In run lengths, "3#" stands for "###", and "2(#-)" for "#-#-". This writes the row out, or as
/// much of it as `most` allows. Nothing if a count or a bracket is left open.
std::optional<QString> withRunsExpanded(QStringView row, qsizetype most)
{
    struct Group
    {
        qsizetype begin = 0;
        qsizetype count = 1;
    };
    std::vector<Group> open;
    QString expanded;
    std::optional<qsizetype> count;
    const auto repeat = [&](Group group) {
        const QString unit = expanded.mid(group.begin);
        for (qsizetype done = 1; done < group.count && expanded.size() < most; ++done)
            expanded += unit;
    };
    for (const QChar character : row) {
        if (expanded.size() >= most)
            return expanded.left(most);
        if (character >= u'0' && character <= u'9') {
            count = std::min(10 * count.value_or(0) + character.digitValue(), most);
            continue;
        }
        const Group group{expanded.size(), std::exchange(count, {}).value_or(1)};
        if (group.count == 0 || (character == u')' && (open.empty() || group.count > 1)))
            return {};
        if (character == u'(') {
            open.push_back(group);
        } else if (character != u')') {
            expanded += character;
            repeat(group);
        } else if (open.back().begin == expanded.size()) {
            return {};
        } else {
            repeat(open.back());
            open.pop_back();
        }
    }
    return count || !open.empty() ? std::nullopt : std::optional(expanded.left(most));
}

} // namespace

qsizetype bracketsOpenedBy(QStringView code)
{
    return code.count(u'[') + code.count(u'{') + code.count(u'(') - code.count(u']')
           - code.count(u'}') - code.count(u')');
}

RowSyntax::RowSyntax(const TextForm &form, const GridSpec &grid) : m_form(form), m_grid(grid) {}

bool RowSyntax::isCellLike(Cell cell) const
{
    if (m_grid.coding == CellCoding::Number)
        return !wordIn(cell);
    if (!isRawByte(bitsOf(cell)))
        return m_grid.legend.listed(cell).has_value();
    // Such a byte may be one of the tiles in another encoding, and its row must not be passed over.
    if (!m_hasWideTiles)
        m_hasWideTiles = std::ranges::any_of(
            m_grid.tiles, [](const TileKind &tile) { return bitsOf(tile.cell) >= 0x80; });
    return *m_hasWideTiles;
}

bool RowSyntax::isMadeOfRuns(QStringView text) const
{
    const auto isSyntax = [this](QChar c) {
        return (c.isDigit() || c == u'|' || c == u'(' || c == u')') && !isTile(c);
    };
    return m_form.hasRunLengths && std::ranges::any_of(text, isSyntax)
           && std::ranges::all_of(text, [&](QChar c) { return isSyntax(c) || isTile(c); });
}

std::vector<TextRange> RowSyntax::rowsInLine(QStringView text, TextRange line) const
{
    static const QRegularExpression betweenLists(R"((?<=[\]}])\s*+,\s*+(?=[\[{]))");
    static const QRegularExpression betweenStrings(R"(["'][\]}]*+\K\s*+,\s*+(?=[\[{]*+["']))");
    static const QRegularExpression betweenRuns(R"(\|)");
    const QStringView all = line.in(text);
    const auto isSyntax = [&](QChar c, qsizetype least) {
        return !isTile(c) && all.count(c) >= least;
    };
    const QRegularExpression *joint = nullptr;
    if (hasSeparators())
        joint = isSyntax(u']', 2) || isSyntax(u'}', 2) ? &betweenLists : nullptr;
    else if (isSyntax(u'"', 4) || isSyntax(u'\'', 4))
        joint = &betweenStrings;
    else if (isMadeOfRuns(all) && all.contains(m_grid.cellText(m_grid.solid)))
        joint = &betweenRuns;
    std::vector<TextRange> rows{line};
    if (!joint)
        return rows;
    for (auto found = joint->globalMatch(hasSeparators() ? all.first(commentIn(all)) : all);
         found.hasNext() && std::ssize(rows) <= mostFieldsInRow;) {
        const QRegularExpressionMatch match = found.next();
        rows.back().end = line.begin + match.capturedStart();
        if (!all.sliced(match.capturedEnd()).trimmed().isEmpty())
            rows.push_back({line.begin + match.capturedEnd(), line.end});
    }
    return rows;
}

/// Where a comment begins among cells with separators, or else the row's end.
qsizetype RowSyntax::commentIn(QStringView row) const
{
    static const QRegularExpression sign(
        R"(//|/\*(?!.*\*/.*\d)|(?:\A|(?<=[\]},]))\s*+\K(?:--|#)(?=[\s\[{]|(?<=--)\p{L})(?!\s*+[,;|]))");
    if (!holdsAnyOf(row, u"/#") && !row.contains(u"--"))
        return row.size();
    for (auto found = sign.globalMatch(row); found.hasNext();) {
        const qsizetype at = found.next().capturedStart();
        // A row of a stream of numbers may go on in the next line.
        if (!isTile(row[at]) && !holdsAnyOf(row.sliced(at), u"\r\n")
            && (m_grid.coding == CellCoding::Number || holdsAnyOf(row.first(at), u"]}")))
            return at;
    }
    return row.size();
}

std::optional<TextRange> RowSyntax::quotedPart(QStringView row, QChar quote) const
{
    static const QString form =
        R"(\A()" + rowsLabel
        + R"()??([\s\[{(,+]*+)[Lbu@]?%1((?:[^%1\\]++|\\.)*+)%1([\s,;+.\\)]*+)(?:[\]}].*|(?://|/\*|--|#).*)?\z)";
    static const QRegularExpression inDouble(form.arg(QChar(u'"')));
    static const QRegularExpression inSingle(form.arg(QChar(u'\'')));
    if (!row.contains(quote) || isTile(quote) || row.count(quote) < 2)
        return {};
    const QRegularExpressionMatch match = (quote == u'"' ? inDouble : inSingle).match(row);
    // With a label it is some other value, unless more rows must follow.
    if (!match.hasMatch()
        || (match.hasCaptured(1) && !holdsAnyOf(match.capturedView(4), u"+.\\")
            && bracketsOpenedBy(match.capturedView(2))
                       + bracketsOpenedBy(row.sliced(match.capturedEnd(3)))
                   <= 0))
        return {};
    TextRange part{match.capturedStart(3), match.capturedEnd(3)};
    for (const QStringView lineEnd : {QStringView(u"\\n"), QStringView(u"\\r")})
        part.end -= part.in(row).endsWith(lineEnd) && !isTile(lineEnd.back()) ? 2 : 0;
    return part;
}

RowSyntax::Body RowSyntax::bodyOfCharacters(QStringView row) const
{
    static const QRegularExpression element(
        R"(\A\s*+<([\w:-]++)[^<>]*+>([^<>]*+)</\1>\s*+(?:<!--.*)?\z)");
    for (const QChar quote : {u'"', u'\''}) {
        if (const std::optional<TextRange> part = quotedPart(row, quote))
            return {*part, Wrapping::Quotes};
    }
    if (row.trimmed().startsWith(u'<') && !isTile(u'<')) {
        if (const QRegularExpressionMatch match = element.match(row); match.hasMatch())
            return {{match.capturedStart(2), match.capturedEnd(2)}, Wrapping::Tags};
    }
    const auto isMargin = [this](QChar character) {
        return (character.isSpace() || character == u'\x1a') && !isTile(character);
    };
    TextRange part{0, row.size()};
    while (part.begin < part.end && isMargin(row[part.begin]))
        ++part.begin;
    while (part.begin < part.end && isMargin(row[part.end - 1]))
        --part.end;
    if (part.in(row).startsWith(u'"') && !isTile(u'"') && row.lastIndexOf(u'"') > part.begin
        && !row.contains(u"\":"))
        return {{part.begin + 1, row.lastIndexOf(u'"')}, Wrapping::Quotes};
    return {.range = part, .hasCounts = isMadeOfRuns(part.in(row)) && !row[part.end - 1].isDigit()};
}

TextRange RowSyntax::bodyOfFields(QStringView row) const
{
    static const QRegularExpression label(R"(\A)" + rowsLabel + R"((?=[\[{(]))");
    static const QRegularExpression opening(R"(\A[\s,\[{(]*[\[{])");
    static const QRegularExpression closing(R"([\]}](?:[\s,;)\]}]*+\z|\s*+[\]}]))");
    TextRange part{0, commentIn(row)};
    if (!holdsAnyOf(row, u"[]{}(") || isTile(u'[') || isTile(u']') || isTile(u'{') || isTile(u'}'))
        return part;
    // With a label it is some other value, unless more rows must follow.
    if (const qsizetype end = label.match(part.in(row)).capturedEnd();
        end > 0 && bracketsOpenedBy(part.in(row).sliced(end)) > 0)
        part.begin = end;
    part.begin += opening.match(part.in(row)).capturedLength();
    if (const qsizetype at = closing.match(part.in(row)).capturedStart(); at >= 0)
        part.end = part.begin + at;
    return part;
}

RowSyntax::Body RowSyntax::bodyOf(QStringView row) const
{
    return hasSeparators() ? Body{bodyOfFields(row)} : bodyOfCharacters(row);
}

std::vector<Field> RowSyntax::fields(QStringView row, StrayWords words, qsizetype most) const
{
    return hasSeparators() ? separated(row, words, most) : characters(row, most);
}

std::vector<Field> RowSyntax::characters(QStringView row, qsizetype most) const
{
    const Body body = bodyOfCharacters(row);
    std::vector<Field> found;
    if (const std::optional<QString> expanded =
            body.hasCounts ? withRunsExpanded(body.range.in(row), std::min(most, mostFieldsInRow))
                           : std::nullopt) {
        for (const QChar character : *expanded)
            found.push_back({body.range, Cell{character.unicode()}});
        return found;
    }
    const qsizetype end = body.range.end;
    found.resize(std::min(most, end - body.range.begin));
    auto field = found.begin();
    for (qsizetype at = body.range.begin; at < end && field != found.end(); ++field) {
        const QChar next = at + 1 < end ? row[at + 1] : QChar();
        const bool isPair = row[at].isHighSurrogate() && next.isLowSurrogate();
        const bool isEscaped =
            body.wrapping == Wrapping::Quotes && row[at] == u'\\' && next == u'\\';
        field->cell = Cell{isPair ? QChar::surrogateToUcs4(row[at], next) : row[at].unicode()};
        field->range.begin = at;
        field->range.end = at += isPair || isEscaped ? 2 : 1;
    }
    found.erase(field, found.end());
    return found;
}

Field RowSyntax::fieldAt(QStringView row, TextRange range, StrayWords words) const
{
    const QStringView word = range.in(row);
    if (m_grid.coding == CellCoding::Character) {
        if (const QList<uint> characters = word.toUcs4(); characters.size() == 1)
            return {range, Cell{characters.first()}};
    } else if (const std::optional<Cell> cell = numberCellOf(word)) {
        const bool isNegated = range.begin > 0 && row[range.begin - 1] == u'('
                               && row.sliced(range.end).startsWith(u')')
                               && bitsOf(*cell) < -lowestCellNumber; // as accounts write it
        return isNegated ? Field{{range.begin - 1, range.end + 1}, cellOfNumber(-numberIn(*cell))}
                         : Field{range, *cell};
    }
    return {range, words == StrayWords::Named ? cellNamed(word) : cellOfWord(0)};
}

std::vector<Field> RowSyntax::separated(QStringView whole, StrayWords words, qsizetype most) const
{
    const TextRange body = bodyOfFields(whole);
    const QStringView row = whole.first(body.end);
    const bool keepsCommas = m_grid.coding == CellCoding::Number && hasDecimalCommas(row);
    const auto endsField = [&](qsizetype at) {
        return isFieldEnd(row[at]) && !isTile(row[at])
               && !(keepsCommas && row[at] == u',' && at > 0 && row[at - 1].isDigit());
    };
    const auto isGap = [&](qsizetype at) {
        return row[at].isSpace() || (isPadding(row[at]) && !isTile(row[at]));
    };
    std::vector<Field> found;
    bool isFieldOpen = true; // nothing has come since the last separator
    for (qsizetype at = body.begin; at < row.size() && std::ssize(found) < most;) {
        const qsizetype begin = at++;
        if (endsField(begin)) {
            if (std::exchange(isFieldOpen, true))
                found.push_back({{begin, begin}, emptyFieldCell});
        } else if (!isGap(begin)) {
            while (at < row.size() && !endsField(at) && !isGap(at))
                ++at;
            found.push_back(fieldAt(row, {begin, at}, words));
            isFieldOpen = false;
        }
    }
    // Unless an empty field is a tile, separators at the end are only a spreadsheet's padding.
    if (!m_grid.legend.listed(emptyFieldCell)) {
        while (!found.empty() && found.back().cell == emptyFieldCell)
            found.pop_back();
    } else if (isFieldOpen && !found.empty()) {
        found.push_back({{row.size(), row.size()}, emptyFieldCell});
    }
    return found;
}

} // namespace tw::rows
