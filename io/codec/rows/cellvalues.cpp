#include "io/codec/rows/cellvalues.h"

#include "model/base/tr.h"
#include "model/schema/words.h"

#include <QRegularExpression>

namespace tw::rows {

namespace {

constexpr std::uint32_t colourBits = 0xffffffU;

std::optional<ValueSpec> numberValue(const QString &text)
{
    static const QRegularExpression form(
        R"(\A\s*(-?[0-9]{1,10})\s*(?:(\.\.|-|\+)\s*(-?[0-9]{1,10})?)?\s*\z)");
    if (text.isEmpty())
        return ValueSpec{{numberIn(emptyFieldCell), numberIn(emptyFieldCell)}};
    const QRegularExpressionMatch match = form.match(text);
    const std::int64_t first = match.captured(1).toLongLong();
    const std::int64_t last = match.hasCaptured(3)   ? match.captured(3).toLongLong()
                              : match.hasCaptured(2) ? highestCellNumber
                                                     : first;
    if (!match.hasMatch() || !cellHolding(first) || !cellHolding(last))
        return {};
    return ValueSpec{.range = {numberIn(*cellHolding(first)), numberIn(*cellHolding(last))},
                     .isSigned = first < lowestCellNumber};
}

std::optional<ValueSpec> characterValue(const QString &text)
{
    const QList<uint> characters = text.toUcs4();
    const bool isRange =
        (characters.size() == 3 && characters[1] == u'-')
        || (characters.size() == 4 && characters[1] == u'.' && characters[2] == u'.');
    if ((characters.size() != 1 && !isRange) || text.contains(u'\n') || text.contains(u'\r')
        || text.contains(QChar::Null))
        return {};
    return ValueSpec{{characters.first(), characters.last()}};
}

std::optional<ValueSpec> pixelValue(const QString &typed)
{
    static const QRegularExpression range(R"(\A([0-9a-f]{6})(?:\.\.|-)([0-9a-f]{6})\z)");
    static const QRegularExpression single(R"(\A(?:[0-9a-f]{2}|\?\?){3,4}\z)");
    const QString text = typed.trimmed().toLower().remove(u'#');
    if (text == "transparent")
        return ValueSpec{
            {numberIn(cellOf({.alpha = 0})), numberIn(cellOf({.alpha = 0})), ~colourBits}};
    if (const QRegularExpressionMatch match = range.match(text); match.hasMatch())
        return ValueSpec{{match.captured(1).toUInt(nullptr, 16),
                          match.captured(2).toUInt(nullptr, 16), colourBits}};
    if (!text.contains(single))
        return {};
    constexpr std::array channels{Channel::Red, Channel::Green, Channel::Blue,
                                  Channel::Transparency};
    ValueSpec value{{.mask = 0}};
    Cell cell{};
    for (qsizetype i = 0; i < text.size() / 2; ++i) {
        const FieldSpec channel{.channel = channels[i]};
        const QString digits = text.mid(2 * i, 2);
        if (digits == "??") {
            value.open.push_back(channels[i]);
            continue;
        }
        const int number = digits.toInt(nullptr, 16);
        cell = channel.put(cell, channels[i] == Channel::Transparency ? 255 - number : number);
        value.range.mask = bitsOf(channel.put(Cell{value.range.mask}, 255));
    }
    value.range.first = value.range.last = numberIn(cell);
    return value;
}

} // namespace

std::optional<Cell> cellHolding(std::int64_t number)
{
    const Cell cell = cellOfNumber(number);
    const bool fits = number >= std::numeric_limits<std::int32_t>::min()
                      && number <= highestCellNumber
                      && (number >= lowestCellNumber || bitsOf(cell) <= highestCellNumber);
    return fits ? std::optional(cell) : std::nullopt;
}

Result<ValueSpec> parseValue(const QString &text, CellCoding coding)
{
    if (text.contains(QChar::ReplacementCharacter))
        return Error{.cause = Tr::tr("This value is not UTF-8. Save the description as UTF-8.")};
    if (coding == CellCoding::Word) {
        const std::int64_t word = numberIn(text.isEmpty() ? emptyFieldCell : cellNamed(text));
        return ValueSpec{{word, word}};
    }
    const std::optional<ValueSpec> value = coding == CellCoding::Number  ? numberValue(text)
                                           : coding == CellCoding::Pixel ? pixelValue(text)
                                                                         : characterValue(text);
    if (value && value->range.first <= value->range.last)
        return *value;
    const QString examples = coding == CellCoding::Number ? R"(7, "0..8", "6..")"
                             : coding == CellCoding::Pixel
                                 ? R"("ff0000", "ff0000..ff0007", "??ff00", "transparent")"
                                 : R"("#", "A..D", ["@", "O"])";
    return Error{.cause = Tr::tr("\"%1\" is not a value of these cells. Values look like this: %2.")
                              .arg(text.left(80), examples)};
}

} // namespace tw::rows
