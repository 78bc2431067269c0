#pragma once

#include <QStringList>

#include <algorithm>
#include <map>

namespace tw::rows {

/// How a game's levels are written as text.
struct TextForm
{
    bool isCollection = false; ///< A file holds many levels.
    bool isRagged = false;     ///< A row may end early.
    bool hasRemarks = false;   ///< The game skips lines that are no row.
    QString separator;
    int digits = 0;             ///< How many a number is filled up to with zeros.
    QString comment;            ///< What such a line begins with.
    QStringList otherComments;  ///< What more of them begin with, which never hold a title.
    bool hasRunLengths = false; ///< "3#" may stand for "###", and "|" for a line end.
    QByteArray encoding;        ///< Of files without a byte order mark. Empty for UTF-8.
    QStringList header;         ///< Lines, with names in braces for what varies.
    QStringList footer;         ///< The lines after the rows.
    QStringList headings;       ///< For each layer, the line above its rows, if it has one.
    std::map<QString, int> markerScales;    ///< How many of the header's units make a cell.
    std::map<QString, QString> entityLines; ///< For a kind, the line that each of its entities has.

    bool isComment(QStringView line) const
    {
        const auto begins = [&](const QString &sign) {
            return !sign.isEmpty() && line.trimmed().startsWith(sign);
        };
        return begins(comment) || std::ranges::any_of(otherComments, begins);
    }

    friend bool operator==(const TextForm &, const TextForm &) = default;
};

} // namespace tw::rows
