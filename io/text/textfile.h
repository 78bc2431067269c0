#pragma once

#include "io/text/textpatch.h"
#include "model/base/blob.h"

namespace tw {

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
    /// Refuses a file past the limits for text.
    static Result<StoredText> read(const Blob &file);
    /// Other text, stored as this was. Only Unicode is sure to hold it: see `canHold`.
    QByteArray encode(const QString &other) const;
    bool canHold(const QString &other) const;
    /// For a game that reads nothing else. The byte order mark of another encoding goes.
    QByteArray encodeAsUtf8(const QString &other) const;

    bool isUtf8() const { return encoding.isEmpty(); }
    /// For a game that reads one byte a character, a file with zero bytes is as bad as one in
    /// UTF-16. This takes them out, and calls it so.
    StoredText withoutZeroBytes() const;

    /// Without their ends. Each CR that no LF follows ends a line.
    QStringList lines() const;
    /// A patch that counts lines as `lines` does.
    TextPatch patch(const QString &fallbackEnd) const
    {
        return TextPatch(text, fallbackEnd, DoubledCr::TwoEnds);
    }
};

} // namespace tw
