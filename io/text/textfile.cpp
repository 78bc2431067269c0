#include "io/text/textfile.h"

#include "model/base/limits.h"
#include "model/base/tr.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <bit>

namespace tw {
namespace {

constexpr QByteArrayView utf8Bom = "\xef\xbb\xbf";

constexpr char16_t rawByteOffset = firstRawByte - 0x80;

/// The length of the UTF-8 character that `bytes` begin with, or 0 if they begin with a raw byte.
qsizetype characterLength(QByteArrayView bytes)
{
    const int length = std::countl_one(static_cast<unsigned char>(bytes.front()));
    if (length == 0)
        return 1;
    // The private characters themselves count as raw bytes, or they would not be written back.
    const bool isPrivate = bytes.startsWith("\xee\xbe") || bytes.startsWith("\xee\xbf");
    return !isPrivate && length <= bytes.size() && bytes.first(length).isValidUtf8() ? length : 0;
}

QString fromUtf8AndRawBytes(QByteArrayView bytes)
{
    QStringDecoder decoder(QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom);
    if (bytes.isValidUtf8() && !bytes.contains("\xee\xbe") && !bytes.contains("\xee\xbf"))
        return decoder.decode(bytes);
    QString text;
    while (!bytes.isEmpty()) {
        qsizetype valid = 0;
        for (qsizetype length = 1; valid < bytes.size() && length > 0; valid += length)
            length = characterLength(bytes.sliced(valid));
        if (valid > 0)
            text += QString(decoder.decode(bytes.first(valid)));
        else
            text += QChar(rawByteOffset + static_cast<unsigned char>(bytes.front()));
        bytes = bytes.sliced(std::max<qsizetype>(valid, 1));
    }
    return text;
}

QByteArray toUtf8AndRawBytes(QStringView text)
{
    QByteArray bytes;
    qsizetype done = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (isRawByte(text[at].unicode())) {
            bytes += text.sliced(done, at - done).toUtf8();
            bytes += static_cast<char>(text[at].unicode() - rawByteOffset);
            done = at + 1;
        }
    }
    return bytes + text.sliced(done).toUtf8();
}

} // namespace

Status requireLineCount(const QByteArray &bytes)
{
    if (std::max(bytes.count('\n'), bytes.count('\r')) <= limits::textLines)
        return Done{};
    return Error{
        .cause = Tr::tr("The file has too many lines: the limit is %1.").arg(limits::textLines)};
}

Status requireNoConflict(QStringView text)
{
    const auto lineWith = [&](QStringView mark, qsizetype from) {
        qsizetype at = from < 0 ? -1 : text.indexOf(mark, from);
        while (at > 0 && text[at - 1] != u'\n')
            at = text.indexOf(mark, at + mark.size());
        return at;
    };
    // A game may have < for a tile, so the first mark needs its label, or the other two marks.
    static const QRegularExpression label(R"(\A<{7} [^\s<>]*[A-Za-z0-9]{3})");
    const qsizetype first = lineWith(u"<<<<<<<", 0);
    if (first < 0
        || (!text.mid(first, 256).toString().contains(label)
            && lineWith(u">>>>>>>", lineWith(u"=======", first)) < 0))
        return Done{};
    return Error{.line = static_cast<int>(text.first(first).count(u'\n')) + 1,
                 .cause =
                     Tr::tr("The line <<<<<<< marks a merge conflict that is not resolved. Keep "
                            "one side of it, and delete the marks.")};
}

bool hasRawBytes(QStringView text)
{
    return std::ranges::any_of(text, [](QChar c) { return isRawByte(c.unicode()); });
}

QString legible(QString text)
{
    std::ranges::replace_if(
        text, [](QChar c) { return isRawByte(c.unicode()); }, QChar(QChar::ReplacementCharacter));
    return text;
}

QString withRawBytesAsLatin1(QString text)
{
    for (QChar &character : text) {
        if (isRawByte(character.unicode()))
            character = QChar(character.unicode() - rawByteOffset);
    }
    return text;
}

StoredText StoredText::decode(const QByteArray &bytes, const QByteArray &named)
{
    const std::optional<QStringConverter::Encoding> marked =
        QStringConverter::encodingForData(bytes);
    const QByteArray name = marked ? QByteArray(QStringConverter::nameForEncoding(*marked)) : named;
    if (name.isEmpty() || QStringConverter::encodingForName(name) == QStringConverter::Utf8)
        return {fromUtf8AndRawBytes(QByteArrayView(bytes).sliced(marked ? utf8Bom.size() : 0)),
                {},
                marked.has_value()};
    return {QStringDecoder(name.constData()).decode(bytes), name, marked.has_value()};
}

QByteArray StoredText::encode(const QString &other) const
{
    if (isUtf8())
        return toUtf8AndRawBytes(other).prepend(hasBom ? utf8Bom : QByteArrayView());
    return QStringEncoder(encoding.constData(), hasBom ? QStringConverter::Flag::WriteBom
                                                       : QStringConverter::Flag::Default)
        .encode(other);
}

bool StoredText::canHold(const QString &other) const
{
    return isUtf8() || (!hasRawBytes(other) && decode(encode(other), encoding).text == other);
}

QByteArray StoredText::encodeAsUtf8(const QString &other) const
{
    return StoredText{.hasBom = hasBom && isUtf8()}.encode(other);
}

Result<StoredText> StoredText::read(const Blob &file)
{
    const Result<QByteArray> bytes = file.read(limits::textBytes);
    if (!bytes)
        return bytes.error();
    if (const Status allowed = requireLineCount(*bytes); !allowed)
        return allowed.error();
    return decode(*bytes);
}

StoredText StoredText::withoutZeroBytes() const
{
    return text.contains(QChar::Null) ? StoredText{QString(text).remove(QChar::Null), "UTF-16"}
                                      : *this;
}

QStringList StoredText::lines() const
{
    QStringList all;
    for (const TextRange line : linesIn(text, {0, text.size()}, DoubledCr::TwoEnds))
        all.append(line.in(text).toString());
    return all;
}

} // namespace tw
