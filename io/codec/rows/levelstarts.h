#pragma once

#include "io/codec/rows/rowsspec.h"

/// Which of the lines between the boards of a collection go with which board.
namespace tw::described {

struct LevelStarts
{
    std::vector<qsizetype> starts;
    qsizetype end = 0; ///< Of the last level. What follows is said of the whole file.
    bool titlesFollow = false;

    /// `boards` reach from the start of a first row to the end of a last one.
    static LevelStarts among(const RowsSpec &spec, QStringView text,
                             const std::vector<TextRange> &boards);
    /// For a game whose levels each begin with a header or a heading; nothing for any other.
    static std::optional<LevelStarts> byMarks(const RowsSpec &spec, const QString &text);
};

} // namespace tw::described
