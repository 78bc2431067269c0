#include "io/described/rowsyntax.h"

#include "model/base/spelling.h"

namespace tw::described {

namespace {

/// Also as spreadsheets and word processors write them: 1.0, 1E+2, 1-, or with other digits and
/// dashes.
std::optional<std::int64_t> wholeNumberIn(QStringView word)
{
    bool isNumber = false;
    auto number = static_cast<double>(word.toLongLong(&isNumber));
    if (!isNumber && word.size() < 32) {
        const QString plain =
            withPlainDashes(word.toString().normalized(QString::NormalizationForm_KC));
        number = (plain.endsWith(u'-') ? u'-' + plain.chopped(1) : plain).toDouble(&isNumber);
    }
    const bool fits = isNumber && number == std::floor(number) && number >= lowestCellNumber
                      && number <= highestCellNumber;
    return fits ? std::optional(static_cast<std::int64_t>(number)) : std::nullopt;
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

} // namespace

Cell StrayWords::cellFor(QStringView word)
{
    const QString key = word.toString();
    if (!m_indices.contains(key) && m_words.size() < mostCellWords) {
        m_indices[key] = static_cast<int>(m_words.size());
        m_words.append(key);
    }
    return cellOfWord(m_indices.value(key));
}

RowSyntax::RowSyntax(const Layout &layout, const GridSpec &grid) : m_layout(layout), m_grid(grid) {}

bool RowSyntax::isCellLike(Cell cell) const
{
    return m_grid.coding == CellCoding::Number ? !wordIn(cell)
                                               : m_grid.legend->listed(cell).has_value();
}

std::vector<Field> RowSyntax::fields(QStringView row, StrayWords *words) const
{
    return hasSeparators() ? separated(row, words) : characters(row);
}

std::vector<Field> RowSyntax::characters(QStringView row) const
{
    const auto isMargin = [this](QChar character) {
        return (character.isSpace() || character == u'\x1a') && !isTile(character);
    };
    qsizetype begin = 0;
    qsizetype end = row.size();
    while (begin < end && isMargin(row[begin]))
        ++begin;
    while (begin < end && isMargin(row[end - 1]))
        --end;
    if (begin < end && row[begin] == u'"' && !isTile(u'"') && row.lastIndexOf(u'"') > begin) {
        end = row.lastIndexOf(u'"');
        ++begin;
    }
    std::vector<Field> found;
    found.reserve(end - begin);
    for (qsizetype at = begin; at < end; at = found.back().range.end) {
        const bool isPair =
            row[at].isHighSurrogate() && at + 1 < end && row[at + 1].isLowSurrogate();
        found.push_back(
            {{at, at + (isPair ? 2 : 1)},
             Cell{isPair ? QChar::surrogateToUcs4(row[at], row[at + 1]) : row[at].unicode()}});
    }
    return found;
}

Cell RowSyntax::cellFor(QStringView word, StrayWords *words) const
{
    if (m_grid.coding == CellCoding::Character) {
        if (const QList<uint> characters = word.toUcs4(); characters.size() == 1)
            return Cell{characters.first()};
    } else if (const std::optional<std::int64_t> number = wholeNumberIn(word)) {
        return cellOfNumber(*number);
    }
    return words ? words->cellFor(word) : cellOfWord(0);
}

std::vector<Field> RowSyntax::separated(QStringView row, StrayWords *words) const
{
    const auto endsField = [this](QChar character) {
        return isFieldEnd(character) && !isTile(character);
    };
    const auto isGap = [this](QChar character) {
        return character.isSpace() || (isPadding(character) && !isTile(character));
    };
    std::vector<Field> found;
    bool isFieldOpen = true; // nothing has come since the last separator
    for (qsizetype at = 0; at < row.size();) {
        if (endsField(row[at])) {
            if (std::exchange(isFieldOpen, true))
                found.push_back({{at, at}, emptyFieldCell});
            ++at;
        } else if (isGap(row[at])) {
            ++at;
        } else {
            const qsizetype begin = at;
            while (at < row.size() && !endsField(row[at]) && !isGap(row[at]))
                ++at;
            const Cell cell = cellFor(TextRange{begin, at}.in(row), words);
            const bool isNegated = m_grid.coding == CellCoding::Number && begin > 0
                                   && row[begin - 1] == u'(' && row.sliced(at).startsWith(u')')
                                   && bitsOf(cell) < -lowestCellNumber;
            found.push_back(isNegated ? Field{{begin - 1, at + 1}, cellOfNumber(-numberIn(cell))}
                                      : Field{{begin, at}, cell}); // as accounts write it
            isFieldOpen = false;
        }
    }
    // Unless an empty field is a tile, separators at the end are only a spreadsheet's padding.
    if (!m_grid.legend->listed(emptyFieldCell)) {
        while (!found.empty() && found.back().cell == emptyFieldCell)
            found.pop_back();
    } else if (isFieldOpen && !found.empty()) {
        found.push_back({{row.size(), row.size()}, emptyFieldCell});
    }
    return found;
}

} // namespace tw::described
