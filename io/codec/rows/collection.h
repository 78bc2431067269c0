#pragma once

#include "io/codec/rows/enclosure.h"
#include "io/codec/rows/rowsspec.h"

namespace tw::described {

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

} // namespace tw::described
