#pragma once

#include "model/base/blob.h"

#include <QStringConverter>

#include <vector>

namespace tw {

/// How a text file was stored. `Wide` is UTF-16 or UTF-32, in either byte order.
enum class TextEncoding : std::uint8_t { Utf8, Utf8WithBom, NotUtf8, Wide };

/// What writing does with text that could not be understood.
enum class UnreadText : std::uint8_t { Keep, Replace };

/// Refuses text with more lines than the limit.
Status requireLineCount(const QByteArray &bytes);

/// Refuses text in which version control has left both sides of a conflict.
Status requireNoConflict(QStringView text);

/// A raw byte is one that is not UTF-8 in a file that is read as that. In decoded text a private
/// character stands for it, which is encoded as the same byte again.
constexpr char16_t firstRawByte = 0xef80;
constexpr bool isRawByte(char32_t character)
{
    return character >= firstRawByte && character < firstRawByte + 0x80U;
}
bool hasRawBytes(QStringView text);
/// For people to read: with the replacement character for each raw byte.
QString legible(QString text);
/// For the formats that take each raw byte for the character of its number.
QString withRawBytesAsLatin1(QString text);

/// The text of a file, and all that it takes to store it again in the same way.
struct StoredText
{
    QString text;
    QByteArray encoding; ///< A name that Qt knows. Empty for UTF-8.
    bool hasBom = false;

    /// A byte order mark decides, then the encoding that is `named`, and otherwise it is UTF-8.
    static StoredText decode(const QByteArray &bytes, const QByteArray &named = {});
    /// Other text, stored as this was. Only Unicode is sure to hold it: see `canHold`.
    QByteArray encode(const QString &other) const;
    bool canHold(const QString &other) const;
};

struct TextLine
{
    QString text;
    QString end; ///< LF, CRLF or CR; empty for a last line without one.
};

/// A text file cut into lines that join back into the same text.
struct TextFile
{
    std::vector<TextLine> lines;
    TextEncoding encoding = TextEncoding::Utf8;

    /// A byte order mark decides, and otherwise it is UTF-8.
    static TextFile decode(const QByteArray &bytes);
    /// Refuses a file past the limits for text.
    static Result<TextFile> read(const Blob &file);

    /// For a game that reads one byte a character, a file with zero bytes is as bad as a `Wide`
    /// one. This takes them out, and calls it so.
    TextFile withoutZeroBytes() const;

    QString text() const;
    /// In `encoding`, except that `Wide` is written as UTF-8.
    QByteArray encode() const;
    /// The line end that the file uses, or `fallback` if it has none.
    QString lineEnd(const QString &fallback) const;
    /// Adds a line ahead of line `index`, or last. A missing final line end stays missing.
    void insert(std::size_t index, const QString &text, const QString &fallbackEnd);
};

} // namespace tw
