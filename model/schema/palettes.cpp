#include "model/schema/palettes.h"

#include "model/base/spelling.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>
#include <numbers>

namespace tw {
namespace {

QString decimalText(double number)
{
    const QString usual = QString::number(number, 'f', 3);
    return usual.toDouble() == number
               ? usual
               : QString::number(number, 'f', QLocale::FloatingPointShortest);
}

std::optional<CosinePalette> paletteFromWords(const QStringList &words)
{
    CosinePalette palette;
    if (std::ssize(palette.numbers) != words.size())
        return {};
    for (std::size_t i = 0; i < palette.numbers.size(); ++i) {
        bool isNumber = false;
        palette.numbers[i] = words[static_cast<qsizetype>(i)].toDouble(&isNumber);
        if (!isNumber || !std::isfinite(palette.numbers[i]))
            return {};
    }
    return palette;
}

} // namespace

Pixel CosinePalette::colourAt(double t) const
{
    const auto channel = [&](std::size_t i) {
        const double angle = 2 * std::numbers::pi * (numbers[6 + i] * t + numbers[9 + i]);
        const double level = numbers[i] + numbers[3 + i] * std::cos(angle);
        return static_cast<std::uint8_t>(level > 0 ? std::lround(std::min(level, 1.0) * 255) : 0);
    };
    return {channel(0), channel(1), channel(2)};
}

QString CosinePalette::text() const
{
    QStringList vectors;
    for (std::size_t i = 0; i < numbers.size(); i += 3) {
        vectors.append(QString("[%1 %2 %3]")
                           .arg(decimalText(numbers[i]), decimalText(numbers[i + 1]),
                                decimalText(numbers[i + 2])));
    }
    return u'[' + vectors.join(u' ') + u']';
}

std::optional<CosinePalette> CosinePalette::fromText(const QString &text)
{
    static const QRegularExpression separators(R"([\s\x{a0}\[\](){},;"]+)");
    static const QRegularExpression decimalComma(R"((?<=\d),(?=\d))");
    QString numbers = withPlainDashes(text);
    if (const auto palette = paletteFromWords(numbers.split(separators, Qt::SkipEmptyParts)))
        return palette;
    if (numbers.contains(u'.'))
        return {};
    return paletteFromWords(
        numbers.replace(decimalComma, ".").split(separators, Qt::SkipEmptyParts));
}

Pixel IndexedPalette::colourAt(std::size_t index) const
{
    const auto channel = [&](std::size_t i) {
        return static_cast<std::uint8_t>(colours[index][i] * 255 / channelMaximum);
    };
    return {channel(0), channel(1), channel(2)};
}

QString IndexedPalette::text() const
{
    QStringList words;
    for (const Channels &colour : colours)
        words.append(
            QString("%1").arg(colour[0] << 8 | colour[1] << 4 | colour[2], 3, 16, QChar(u'0')));
    return words.join(u' ');
}

std::optional<IndexedPalette> IndexedPalette::fromText(const QString &text)
{
    static const QRegularExpression threeDigits("^[0-9a-fA-F]{3}$");
    const QStringList words = text.simplified().split(u' ');
    IndexedPalette palette;
    if (words.size() != std::ssize(palette.colours))
        return {};
    for (qsizetype i = 0; i < words.size(); ++i) {
        if (!threeDigits.match(words[i]).hasMatch())
            return {};
        for (qsizetype channel = 0; channel < 3; ++channel) {
            palette.colours[i][channel] =
                static_cast<std::uint8_t>(words[i].mid(channel, 1).toInt(nullptr, 16));
        }
    }
    return palette;
}

} // namespace tw
