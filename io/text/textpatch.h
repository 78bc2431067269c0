#pragma once

#include "io/text/textrange.h"

#include <QStringList>

namespace tw {

struct Replacement
{
    TextRange range;
    QString text;
};

/// `text` with new text in those ranges, in one pass. Insertions at one place keep their order, and
/// come ahead of a range that begins there. A range that overlaps an earlier one is left out.
QString replaced(QStringView text, std::vector<Replacement> replacements);

/// Collects changes to the values and the lines of a text, and leaves every other character alone.
/// All places are those of the old text.
class TextPatch
{
public:
    /// `fallbackEnd` is for a text that has no line end to copy.
    explicit TextPatch(QString text, const QString &fallbackEnd = "\n",
                       DoubledCr rule = DoubledCr::OneEnd);

    void replace(TextRange range, QString text) { m_changes.push_back({range, std::move(text)}); }
    /// Puts `lines` in the place of `count` lines from `first`, unless those reach past the end.
    /// Each ends as the line that it replaces or follows does. A missing last end stays missing.
    void splice(std::size_t first, std::size_t count, const QStringList &lines);
    void removeLineAt(qsizetype offset) { splice(lineAt(offset), 1, {}); }
    void addLinesAbove(qsizetype offset, const QStringList &lines)
    {
        splice(lineAt(offset), 0, lines);
    }
    void addLinesBelow(qsizetype offset, const QStringList &lines)
    {
        splice(lineAt(offset) + 1, 0, lines);
    }

    QString text() const;

private:
    void findLines();
    std::size_t lineAt(qsizetype offset);

    QString m_text;
    QString m_usualEnd;
    DoubledCr m_rule;
    /// Found when first needed. An empty range at the end of the text follows them.
    std::vector<TextRange> m_lines;
    bool m_hasAddedEnd = false; ///< The last line has been lent an end, so that all are alike.
    std::vector<Replacement> m_changes;
};

} // namespace tw
