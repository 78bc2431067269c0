#include "io/text/textfile.h"

#include "model/base/limits.h"
#include "model/base/tr.h"

#include <QStringDecoder>

namespace tw {
namespace {

constexpr QByteArrayView utf8Bom = "\xef\xbb\xbf";

/// UTF-16 without a BOM shows in the zero halves of its ASCII characters. Qt does not look for it,
/// nor for Latin-1, but the first release opened such files, so they must go on opening.
std::optional<QStringConverter::Encoding> wideEncodingOf(const QByteArray &bytes)
{
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return marked == QStringConverter::Utf8 ? std::nullopt : marked;
    const QByteArray sample = bytes.left(4096);
    std::array<qsizetype, 2> zeros{};
    for (qsizetype i = 0; i < sample.size(); ++i)
        zeros[i % 2] += sample[i] == 0 ? 1 : 0;
    if (std::abs(zeros[0] - zeros[1]) * 4 <= sample.size())
        return {};
    return zeros[1] > zeros[0] ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
}

std::vector<TextLine> splitLines(const QString &text)
{
    static const QString lf = "\n";
    static const QString crlf = "\r\n";
    static const QString cr = "\r";
    std::vector<TextLine> lines;
    qsizetype start = 0;
    for (qsizetype i = 0; i < text.size(); ++i) {
        if (text[i] != u'\n' && text[i] != u'\r')
            continue;
        const QString &end = text[i] == u'\n'                      ? lf
                             : QStringView(text).mid(i, 2) == crlf ? crlf
                                                                   : cr;
        lines.push_back({text.mid(start, i - start), end});
        i += end.size() - 1;
        start = i + 1;
    }
    if (start < text.size())
        lines.push_back({text.mid(start), {}});
    return lines;
}

} // namespace

Status requireLineCount(const QByteArray &bytes)
{
    if (std::max(bytes.count('\n'), bytes.count('\r')) <= limits::textLines)
        return Done{};
    return Error{
        .cause = Tr::tr("The file has too many lines: the limit is %1.").arg(limits::textLines)};
}

StoredText StoredText::decode(const QByteArray &bytes)
{
    const bool hasBom = QStringConverter::encodingForData(bytes).has_value();
    const QStringConverter::Encoding encoding =
        wideEncodingOf(bytes).value_or(QStringConverter::Utf8);
    QStringDecoder decoder(encoding, QStringConverter::Flag::Stateless);
    const QString text = decoder.decode(bytes);
    if (encoding == QStringConverter::Utf8 && !hasBom && decoder.hasError())
        return {QString::fromLatin1(bytes), QStringConverter::Latin1};
    return {text, encoding, hasBom};
}

QByteArray StoredText::encode(const QString &other) const
{
    QStringEncoder encoder(encoding, hasBom ? QStringConverter::Flag::WriteBom
                                            : QStringConverter::Flag::Default);
    const QByteArray bytes = encoder.encode(other);
    return encoder.hasError() ? other.toUtf8() : bytes;
}

TextFile TextFile::decode(const QByteArray &bytes)
{
    const StoredText stored = StoredText::decode(bytes);
    const TextEncoding unicode = stored.encoding != QStringConverter::Utf8 ? TextEncoding::Wide
                                 : stored.hasBom ? TextEncoding::Utf8WithBom
                                                 : TextEncoding::Utf8;
    return {splitLines(stored.text),
            stored.encoding == QStringConverter::Latin1 ? TextEncoding::Latin1 : unicode};
}

Result<TextFile> TextFile::read(const Blob &file)
{
    const Result<QByteArray> bytes = file.read(limits::textBytes);
    if (!bytes)
        return bytes.error();
    if (const Status allowed = requireLineCount(*bytes); !allowed)
        return allowed.error();
    return decode(*bytes);
}

QString TextFile::text() const
{
    QString whole;
    for (const TextLine &line : lines)
        whole.append(line.text).append(line.end);
    return whole;
}

QByteArray TextFile::encode() const
{
    if (encoding == TextEncoding::Latin1)
        return text().toLatin1();
    return encoding == TextEncoding::Utf8WithBom ? text().toUtf8().prepend(utf8Bom)
                                                 : text().toUtf8();
}

QString TextFile::lineEnd(const QString &fallback) const
{
    return lines.empty() || lines.front().end.isEmpty() ? fallback : lines.front().end;
}

void TextFile::insert(std::size_t index, const QString &text, const QString &fallbackEnd)
{
    TextLine line{text, lineEnd(fallbackEnd)};
    if (index == lines.size() && !lines.empty() && lines.back().end.isEmpty())
        std::swap(lines.back().end, line.end);
    lines.insert(lines.begin() + static_cast<std::ptrdiff_t>(index), line);
}

} // namespace tw
