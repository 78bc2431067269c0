#pragma once

#include "io/codec/rows/textform.h"
#include "io/text/textpatch.h"
#include "model/game/gameinfo.h"

#include <QRegularExpression>

namespace tw::described {

/// The lines ahead of a level's rows, such as "height {height}". They are found whatever their
/// letter case and spacing.
class Header
{
public:
    struct Match
    {
        TextRange range; ///< With the end of its last line.
        std::vector<std::pair<QString, TextRange>> values;

        std::optional<QStringView> value(const QString &name, QStringView text) const;
    };

    explicit Header(const TextForm &form, const GameInfo &info);
    static QStringList namesIn(const QStringList &lines);

    bool isEmpty() const { return m_lines.isEmpty(); }
    /// Whether it has words of its own, by which it can be told from rows and remarks.
    bool hasFixedText() const { return m_hasFixedText; }
    /// Whether its first line is only a text, and so may be empty.
    bool beginsWithText() const { return m_beginsWithText; }
    std::optional<Match> find(const QString &text) const;
    /// The same where the cells go on in its last line.
    std::optional<Match> findAtStart(const QString &text) const;
    std::vector<qsizetype> everyStart(const QString &text) const;

    QString filled(const std::function<QString(const QString &name)> &valueOf,
                   const QString &lineEnd) const;

private:
    std::optional<Match> matchOf(const QRegularExpression &form, const QString &text) const;

    QStringList m_lines;
    QStringList m_names;
    QRegularExpression m_wholeLines;
    QRegularExpression m_atStart;
    bool m_hasFixedText = false;
    bool m_beginsWithText = false;
};

} // namespace tw::described
