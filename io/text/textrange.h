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

/// A file that has been through two conversions to CRLF has CR CR LF. Where the game is known to
/// see an empty line in that, it counts as two ends.
enum class DoubledCr : std::uint8_t { OneEnd, TwoEnds };

/// Without their ends, which are LF, CRLF or CR.
std::vector<TextRange> linesIn(QStringView text, TextRange part,
                               DoubledCr rule = DoubledCr::OneEnd);
/// Where the line after the one that ends at `end` begins.
qsizetype nextLineAt(QStringView text, qsizetype end, DoubledCr rule = DoubledCr::OneEnd);
/// The length of the line end ahead of `lineBegin`, or 0 if there is none.
qsizetype lineEndAbove(QStringView text, qsizetype lineBegin, DoubledCr rule = DoubledCr::OneEnd);
/// Where the line above the one at `lineBegin` begins.
qsizetype lineAbove(QStringView text, qsizetype lineBegin);
/// The first line end that the text uses.
QString lineEndIn(QStringView text, const QString &fallback = "\n",
                  DoubledCr rule = DoubledCr::OneEnd);
int countLineEnds(QStringView text);
QString withLineEnds(QStringView text, const QString &lineEnd);

} // namespace tw
