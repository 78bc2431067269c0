#pragma once

#include <QByteArray>

#include <vector>

namespace tw {

constexpr QByteArrayView pngSignature = "\x89PNG\r\n\x1a\n";

struct PngChunk
{
    QByteArrayView type;
    QByteArrayView data;
    bool hasRightSum = true;
};

/// Views of a PNG's bytes, which must outlive it.
struct PngLayout
{
    std::vector<PngChunk> chunks; ///< Those that are whole, up to the end mark.
    QByteArrayView rest;

    static PngLayout of(const QByteArray &bytes);

    bool hasEnd() const { return !chunks.empty() && chunks.back().type == "IEND"; }
    /// The first of that type; null if there is none.
    const PngChunk *find(QByteArrayView type) const;
    /// The file, with right checksums and an end mark.
    QByteArray joined() const;
};

/// A picture file without what a PNG says of its own picture, such as a title, an author or a date.
QByteArray withoutPngRemarks(const QByteArray &bytes);

} // namespace tw
