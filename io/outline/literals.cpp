#include "io/outline/literals.h"

#include <QLocale>

#include <cmath>

namespace tw::outline {
namespace {

std::optional<Letter> backslashLetter(QStringView rest, qsizetype begin)
{
    const QChar mark = rest[1];
    if (mark == u'\n' || mark == u'\r')
        return Letter{{begin, begin + (rest.mid(1, 2) == u"\r\n" ? 3 : 2)}};
    if (const qsizetype known = QStringView(u"ntr\\\"'`/$").indexOf(mark); known >= 0)
        return Letter{{begin, begin + 2}, QStringView(u"\n\t\r\\\"'`/$")[known].unicode()};
    const qsizetype digits = mark == u'u' ? 4 : mark == u'x' ? 2 : 0;
    const char32_t code = rest.size() >= 2 + digits ? rest.mid(2, digits).toUShort(nullptr, 16) : 0;
    return code > 0 ? std::optional(Letter{{begin, begin + 2 + digits}, code}) : std::nullopt;
}

std::optional<Letter> xmlLetter(QStringView rest, qsizetype begin)
{
    const qsizetype end = rest.left(12).indexOf(u';');
    const QStringView name = rest.mid(1, std::max<qsizetype>(end - 1, 0));
    constexpr std::array<QStringView, 5> names{u"lt", u"gt", u"amp", u"quot", u"apos"};
    const qsizetype known = std::ranges::find(names, name) - names.begin();
    const char32_t code = known < std::ssize(names) ? QStringView(u"<>&\"'")[known].unicode()
                          : name.startsWith(u"#x")  ? name.sliced(2).toUInt(nullptr, 16)
                                                    : name.mid(1).toUInt();
    return code > 0 ? std::optional(Letter{{begin, begin + end + 1}, code}) : std::nullopt;
}

struct Radix
{
    qsizetype prefix = 0; ///< Its length.
    int base = 10;
};

Radix radixOf(QStringView word)
{
    if (word.startsWith(u"0x", Qt::CaseInsensitive) || word.startsWith(u'$'))
        return {word.front() == u'$' ? 1 : 2, 16};
    // Arduino has names such as B00101100.
    if (word.startsWith(u"0b") || (word.size() == 9 && word.front() == u'B'))
        return {word.front() == u'B' ? 1 : 2, 2};
    return {};
}

/// Without the letters that say its type.
QStringView digitsOf(QStringView word)
{
    while (word.size() > 1 && QStringView(u"fFdDlLuU").contains(word.back()))
        word.chop(1);
    return word;
}

} // namespace

Letter firstLetter(QStringView text, TextRange rest, Escapes escapes)
{
    const QStringView ahead = rest.in(text);
    const QChar first = ahead.front();
    std::optional<Letter> letter;
    if (ahead.size() > 1) {
        if (first == u'\\' && escapes == Escapes::Backslash)
            letter = backslashLetter(ahead, rest.begin);
        else if (first == u'&' && escapes == Escapes::Xml)
            letter = xmlLetter(ahead, rest.begin);
        else if (first == u'\r' && ahead[1] == u'\n')
            letter = {{rest.begin, rest.begin + 2}, u'\n'};
        else if (first.isHighSurrogate() && ahead[1].isLowSurrogate())
            letter = {{rest.begin, rest.begin + 2}, QChar::surrogateToUcs4(first, ahead[1])};
    }
    return letter.value_or(Letter{{rest.begin, rest.begin + 1}, first.unicode()});
}

QString unescaped(QStringView text, TextRange range, Escapes escapes)
{
    if (!range.in(text).contains(escapes == Escapes::Xml ? u'&' : u'\\'))
        return range.in(text).toString();
    QString plain;
    while (range.begin < range.end) {
        const Letter letter = firstLetter(text, range, escapes);
        if (letter.code != 0)
            plain += QStringView(QChar::fromUcs4(letter.code));
        range.begin = letter.range.end;
    }
    return plain;
}

QString escapedFor(const Outline &outline, const Part &model, const QString &text)
{
    if (model.escapes == Escapes::None)
        return text;
    const QChar quote =
        model.inside.end < model.value.end ? outline.text()[model.inside.end] : QChar();
    QString escaped = text;
    if (model.escapes == Escapes::Xml) {
        escaped.replace(u'&', "&amp;").replace(u'<', "&lt;").replace(u'>', "&gt;");
        return quote.isNull() ? escaped
                              : escaped.replace(quote, quote == u'"' ? "&quot;" : "&apos;")
                                    .replace(u'\n', "&#10;");
    }
    escaped.replace(u'\\', "\\\\").replace(quote, QString(u'\\') + quote);
    if (quote == u'`')
        escaped.replace(u'$', "\\$");
    return escaped.replace(u'\n', "\\n").replace(u'\r', "\\r").replace(u'\t', "\\t");
}

std::optional<Part> scalarOf(const Outline &outline, const Part &part)
{
    if (part.isScalar())
        return part;
    if (outline.syntax() != Syntax::Xml && outline.syntax() != Syntax::Lisp)
        return {};
    const std::vector<const Part *> items = outline.items(part);
    const bool isEmptyElement = outline.syntax() == Syntax::Xml && items.empty()
                                && outline[part.value].endsWith(u'>')
                                && !outline[part.value].endsWith(u"/>");
    if (isEmptyElement)
        return Part{.whole = part.inside,
                    .value = part.inside,
                    .inside = part.inside,
                    .escapes = Escapes::Xml};
    const bool isOnly =
        items.size() == 1 && (items[0]->isScalar() || outline[items[0]->name] == u"_");
    return isOnly ? scalarOf(outline, *items[0]) : std::nullopt;
}

QString textOf(const Outline &outline, const Part &part)
{
    const std::optional<Part> scalar = scalarOf(outline, part);
    return scalar ? unescaped(outline.text(), scalar->inside, scalar->escapes)
                  : outline[part.value].toString();
}

std::vector<TextRange> wordsIn(QStringView text, TextRange range, QStringView separator)
{
    std::vector<TextRange> words;
    separator = separator.trimmed();
    const auto parts = [&](QChar c) {
        return separator.isEmpty() ? c.isSpace() || c == u',' || c == u';' : c == separator.front();
    };
    for (qsizetype begin = range.begin, end = begin; begin <= range.end; begin = ++end) {
        while (end < range.end && !parts(text[end]))
            ++end;
        const TextRange word = trimmed(text, {begin, end});
        if (word.end > word.begin || (!separator.isEmpty() && end < range.end))
            words.push_back(word);
    }
    return words;
}

std::optional<double> numberIn(QStringView word)
{
    bool isNumber = false;
    const auto [prefix, base] = radixOf(word);
    const double number = prefix > 0 ? word.sliced(prefix).toUInt(&isNumber, base)
                                     : digitsOf(word).toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

QString spelledLike(QStringView model, double number)
{
    const QString plain = QString::number(number + 0.0, 'f', QLocale::FloatingPointShortest);
    const bool isCount = number >= 0 && !plain.contains(u'.');
    const auto [prefix, base] = radixOf(model);
    if (prefix > 0 && isCount) {
        const QString digits =
            QString::number(std::llround(number), base).rightJustified(model.size() - prefix, u'0');
        const bool isLower = model.sliced(prefix) != model.sliced(prefix).toString().toUpper();
        return model.first(prefix).toString() + (isLower ? digits : digits.toUpper());
    }
    if (!numberIn(model) || prefix > 0)
        return plain;
    const QStringView digits = digitsOf(model);
    const QString suffix = model.sliced(digits.size()).toString();
    if (digits.contains(u'.'))
        return plain + (plain.contains(u'.') ? "" : ".0") + suffix;
    return (isCount && digits.startsWith(u'0') ? plain.rightJustified(digits.size(), u'0') : plain)
           + suffix;
}

} // namespace tw::outline
