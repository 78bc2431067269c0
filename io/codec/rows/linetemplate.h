#pragma once

#include "io/text/textpatch.h"
#include "model/schema/value.h"

#include <QRegularExpression>

namespace tw::rows {

/// Whether two values that a template sets apart may run into each other, as in "key2".
enum class Gaps : std::uint8_t { Optional, Required };

/// Lines with names in braces for what varies, such as "height {height}": a level's header, or an
/// entity's line. They are found whatever their letter case and spacing.
class LineTemplate
{
public:
    struct Match
    {
        TextRange range; ///< With the end of its last line.
        std::multimap<QString, TextRange> values;
        QStringList lackingSpace; ///< Empty values without the space that should be ahead of them.

        /// Nothing unless that value is there.
        std::optional<int> number(const QString &name, QStringView text) const;
        /// Spells out those of the values that are not `after` what they were `before`.
        void patch(TextPatch &patch, const Fields &before, const Fields &after) const;
    };

    /// The `examples` give the names their types; any other is a whole number. A first line that is
    /// only a text is not found where the regular expression `noText` matches.
    LineTemplate(QStringList lines, Fields examples, const QString &noText = {},
                 Gaps gaps = Gaps::Optional);
    static QStringList namesIn(const QStringList &lines);

    bool isEmpty() const { return m_lines.isEmpty(); }
    /// Whether it has words of its own, by which it can be told from rows and remarks.
    bool hasFixedText() const { return m_hasFixedText; }
    /// Whether its first line is only a text, and so may be empty.
    bool beginsWithText() const { return m_beginsWithText; }

    /// The first whole lines that fit, in that `part` of the text.
    std::optional<Match> find(QStringView text, TextRange part) const;
    /// At the very start, where the cells go on in its last line.
    std::optional<Match> findAtStart(QStringView text) const;
    std::vector<qsizetype> everyStart(const QString &text) const;
    /// A value that does not read as its type is left out.
    Fields valuesOf(const Match &match, QStringView text) const;

    /// New lines that say these values.
    QStringList filled(const Fields &values) const;

private:
    std::optional<Match> matchOf(const QRegularExpression &form, QStringView text,
                                 TextRange part) const;

    QStringList m_lines;
    QStringList m_names;
    Fields m_examples;
    QRegularExpression m_wholeLines;
    QRegularExpression m_atStart;
    bool m_hasFixedText = false;
    bool m_beginsWithText = false;
};

} // namespace tw::rows
