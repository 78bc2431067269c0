#include "editor/widgets/colourtext.h"

#include "model/base/tr.h"

#include <QRegularExpression>

namespace tw {
namespace {

Error refusal(const QString &why)
{
    return {.cause = why};
}

/// Some programs put the opacity first and some last. Where it is full, it shows which.
Result<QColor> colourWithOpacity(const QString &digits)
{
    const bool isFirst = digits.startsWith("ff");
    const bool isLast = digits.endsWith("ff");
    if (isFirst == isLast && digits != "ffffffff")
        return refusal(Tr::tr("Which two digits are the opacity? Leave them out."));
    return QColor((isFirst ? digits.right(6) : digits.left(6)).toUInt(nullptr, 16));
}

Result<QColor> colourFromHex(QString digits)
{
    static const QRegularExpression hex("^[0-9a-f]*$");
    digits.remove(u' ');
    if (!hex.match(digits).hasMatch())
        return refusal(Tr::tr("Write it as 0000ff, #00f or 0, 0, 255."));
    if (digits.size() == 8)
        return colourWithOpacity(digits);
    if (digits.size() != 3 && digits.size() != 6)
        return refusal(Tr::tr("Hex needs 3 or 6 digits, not %1.").arg(digits.size()));
    return QColor(u'#' + digits);
}

Result<QColor> colourFromNumbers(QStringList words)
{
    static const QRegularExpression opaque(R"(^(1(\.0*)?|255|100%)$)");
    if (words.size() == 4 && !opaque.match(words.takeLast()).hasMatch())
        return refusal(Tr::tr("The colour cannot be see-through."));
    std::vector<int> channels;
    for (const QString &word : words) {
        bool isNumber = false;
        const int number =
            word.startsWith("0x") ? word.toInt(&isNumber, 16) : word.toInt(&isNumber);
        if (isNumber && number >= 0 && number <= 255)
            channels.push_back(number);
    }
    if (words.size() != 3 || channels.size() != 3)
        return refusal(Tr::tr("Give three whole numbers from 0 to 255."));
    return QColor(channels[0], channels[1], channels[2]);
}

} // namespace

Result<QColor> colourFromText(const QString &text)
{
    static const QRegularExpression wrapping(R"(^[\s"'`]+|[\s"'`;,]+$)");
    static const QRegularExpression bracketed(R"(^(?:rgba?)? ?[(\[{](.*)[)\]}]$)");
    static const QRegularExpression hexMark("^(#|0x|\\$)");
    static const QRegularExpression separators("[ ,;/]+");
    static const QRegularExpression spacedNumbers(R"(^[\d.]+( [\d.]+){2}$)");
    static const QRegularExpression spacedPairs(R"(^\d\d \d\d \d\d$)");

    QString plain = text.simplified().toLower().remove(wrapping);
    const QRegularExpressionMatch inner = bracketed.match(plain);
    if (inner.hasMatch())
        return colourFromNumbers(inner.captured(1).split(separators, Qt::SkipEmptyParts));
    if (plain.contains(u','))
        return colourFromNumbers(plain.split(separators, Qt::SkipEmptyParts));
    if (!spacedNumbers.match(plain).hasMatch())
        return colourFromHex(plain.remove(hexMark));
    Result<QColor> decimal = colourFromNumbers(plain.split(u' '));
    if (spacedPairs.match(plain).hasMatch() && *decimal != *colourFromHex(plain))
        return refusal(Tr::tr("Hex or decimal? Add a # or commas."));
    return decimal;
}

} // namespace tw
