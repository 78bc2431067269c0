#pragma once

#include "model/base/blob.h"

#include <QStringConverter>

#include <vector>

namespace tw {

/// How a text file was stored. `Wide` is UTF-16 or UTF-32, in either byte order.
enum class TextEncoding : std::uint8_t { Utf8, Utf8WithBom, Latin1, Wide };

/// What writing does with text that could not be understood.
enum class UnreadText : std::uint8_t { Keep, Replace };

/// Refuses text with more lines than the limit.
Status requireLineCount(const QByteArray &bytes);

/// The text of a file, and all that it takes to store it again in the same way.
struct StoredText
{
    QString text;
    QStringConverter::Encoding encoding = QStringConverter::Utf8;
    bool hasBom = false;

    static StoredText decode(const QByteArray &bytes);
    /// Other text, stored as this was. Where Latin-1 cannot hold it, it is UTF-8.
    QByteArray encode(const QString &other) const;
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

    /// Recognises the encodings that editors and spreadsheets save in, with or without a BOM.
    static TextFile decode(const QByteArray &bytes);
    /// Refuses a file past the limits for text.
    static Result<TextFile> read(const Blob &file);

    QString text() const;
    /// In `encoding`, except that `Wide` is written as UTF-8.
    QByteArray encode() const;
    /// The line end that the file uses, or `fallback` if it has none.
    QString lineEnd(const QString &fallback) const;
    /// Adds a line ahead of line `index`, or last. A missing final line end stays missing.
    void insert(std::size_t index, const QString &text, const QString &fallbackEnd);
};

} // namespace tw
