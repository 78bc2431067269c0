#pragma once

#include <QString>

#include <vector>

namespace tw {

/// A stretch of a text, up to but without `end`.
struct TextRange
{
    qsizetype begin = 0;
    qsizetype end = 0;

    QStringView in(QStringView text) const { return text.sliced(begin, end - begin); }
};

/// Without their ends, which are LF, CRLF or CR.
std::vector<TextRange> linesIn(QStringView text, TextRange part);
/// Where the line after the one that ends at `end` begins.
qsizetype nextLineAt(QStringView text, qsizetype end);
/// The first that the text uses, or LF.
QString lineEndIn(QStringView text);
int countLineEnds(QStringView text);
QString withLineEnds(QStringView text, const QString &lineEnd);

struct Replacement
{
    TextRange range;
    QString text;
};

/// The ranges must not overlap.
QString replaced(QStringView text, std::vector<Replacement> replacements);

} // namespace tw
