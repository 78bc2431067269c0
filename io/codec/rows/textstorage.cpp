#include "io/codec/rows/textstorage.h"

#include "io/codec/rows/leveltext.h"
#include "model/base/tr.h"

#include <QJsonDocument>
#include <QXmlStreamReader>

namespace tw::rows {

namespace {

/// Looks at the bytes alone, since decoding a huge line takes many times its size.
Status requireShortLines(const QByteArray &bytes, qsizetype longest)
{
    for (qsizetype at = 0; at + longest < bytes.size();) {
        const QByteArrayView part = QByteArrayView(bytes).sliced(at, longest);
        const qsizetype end = std::max(part.lastIndexOf('\n'), part.lastIndexOf('\r'));
        if (end < 0) {
            Error error = overlongRow();
            error.line = static_cast<int>(QByteArrayView(bytes).first(at).count('\n')) + 1;
            return error;
        }
        at += end + 1;
    }
    return Done{};
}

/// A level of numbers may be one line, of as many cells as its `header` says.
qsizetype longestLineOf(const QByteArray &bytes, const QByteArray &encoding,
                        const LineTemplate *header)
{
    constexpr qsizetype longestUsualLine = limits::megabyte; // no row comes near it
    constexpr qsizetype bytesOfHeader = 4096;
    constexpr qsizetype bytesOfCell = 16;
    if (!header || bytes.size() <= longestUsualLine)
        return longestUsualLine;
    const QString start = StoredText::decode(bytes.left(bytesOfHeader), encoding).text;
    std::optional<LineTemplate::Match> found = header->find(start, {0, start.size()});
    found = found ? found : header->findAtStart(start);
    const auto side = [&](const char *name) {
        return found ? std::clamp(found->number(name, start).value_or(0), 0, limits::cellsPerSide)
                     : 0;
    };
    return longestUsualLine + bytesOfCell * side("width") * side("height");
}

/// Whether it is valid JSON or XML.
bool isWellFormed(const QString &text)
{
    const QStringView start = QStringView(text).trimmed().left(1);
    if (start != u"<")
        return (start == u"[" || start == u"{") && !QJsonDocument::fromJson(text.toUtf8()).isNull();
    QXmlStreamReader reader(text);
    while (!reader.atEnd())
        reader.readNext();
    return !reader.hasError();
}

} // namespace

Result<StoredText> readText(const Blob &file, const QByteArray &encoding,
                            const LineTemplate *header)
{
    const Result<QByteArray> bytes = file.read(limits::gridTextBytes);
    if (!bytes)
        return bytes.error();
    if (const Status allowed = requireLineCount(*bytes); !allowed)
        return allowed.error();
    if (bytes->isEmpty())
        return Error{.cause = Tr::tr("The file is empty.")};
    if (const Status allowed = requireShortLines(*bytes, longestLineOf(*bytes, encoding, header));
        !allowed)
        return allowed.error();
    StoredText stored = StoredText::decode(*bytes, encoding);
    if (stored.text.contains(QChar::Null))
        return Error{.cause =
                         Tr::tr("It is not text, although the description says that the levels "
                                "are. If it is UTF-16 without a byte order mark, write "
                                "encoding = \"UTF-16LE\" under [files].")};
    return stored;
}

Result<StoredText> readText(const RowsSpec &spec, const Blob &file)
{
    Result<StoredText> stored = readText(file, spec.form.encoding, &spec.header);
    if (!stored)
        return stored;
    if (const Status resolved = requireNoConflict(stored->text); !resolved)
        return resolved.error();
    return stored;
}

Result<Blob> fileInPlaceOf(const Blob &file, const StoredText &before, const QString &text)
{
    const QString name = QString::fromUtf8(before.encoding);
    if (!before.canHold(text))
        return Error{.cause = Tr::tr("The level has a character that %1 cannot hold.").arg(name)};
    if (!before.encoding.isEmpty() && file.size() > 0 && file != Blob(before.encode(before.text)))
        return Error{.cause = Tr::tr("The file has bytes that are not %1, and a save would change "
                                     "them. Check the key \"encoding\".")
                                  .arg(name)};
    if (!isWellFormed(text) && isWellFormed(before.text))
        return Error{.cause = Tr::tr("The file would no longer be valid JSON or XML. Make this "
                                     "change in a text editor.")};
    return Blob(before.encode(text));
}

} // namespace tw::rows
