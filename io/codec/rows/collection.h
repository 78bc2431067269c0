#pragma once

#include "io/codec/rows/enclosure.h"
#include "io/codec/rows/rowsspec.h"

namespace tw::rows {

/// A file of many levels, cut into pieces that join back into the same text.
struct Collection
{
    QString preamble;    ///< What is said of the whole file, ahead of its first level.
    QStringList levels;  ///< Each with its title, its remarks and the empty lines after it.
    QStringList between; ///< In a list, any other code ahead of each level. It never moves.
    QString epilogue;
    Enclosure enclosure = Enclosure::None; ///< That of each level, if they are the items of a list.
    bool isFixed = false; ///< It is code in which no level can be added or taken out.
    bool titlesFollow = false;

    static Collection split(const RowsSpec &spec, const QString &text);
    /// The text of this file with the levels `others` in place of its own. Wherever one comes from,
    /// it is set off from the next as these are. Fails unless each would read back with its title.
    Result<QString> joinedWith(const RowsSpec &spec, QStringList others) const;
};

/// Shares out the lines between the `boards`, which reach from the start of a first row to the end
/// of a last one.
Collection splitAmong(const RowsSpec &spec, const QString &text,
                      const std::vector<TextRange> &boards);
/// For a game whose levels each begin with a header or a heading; nothing for any other.
std::optional<Collection> splitByMarks(const RowsSpec &spec, const QString &text);

// Collections whose levels are the items of a list in source code, JSON or XML.

/// Nothing unless each of the `boards` has brackets or tags of its own.
std::optional<Collection> splitList(const QString &text, Enclosure kind,
                                    const std::vector<TextRange> &boards);

/// Whether a comma follows the item's closing bracket.
bool endsInComma(const QString &item);
QString withComma(const QString &item, bool isWanted);

/// The variable or the key that the item is stored under, if any.
std::optional<TextRange> labelOfItem(const QString &item);

} // namespace tw::rows
