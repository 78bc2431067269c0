#pragma once

#include "io/codec/rows/rowfinder.h"
#include "model/level/grid.h"

namespace tw::described {

/// One line of a stranger's file, judged by its looks, since no tiles are known yet.
struct GuessedLine : RowLine
{
    QString text;
    int number = 1;
    QString body; ///< From its first cell to its last.
    std::vector<Cell> cells;
    /// Its cells are parted in more than one way, as in "[0, 5], [1, 5]".
    bool hasGroups = false;

    bool isEmpty() const { return text.trimmed().isEmpty(); }
    void setRow(bool isRow) { kind = isRow ? Kind::Cells : Kind::Comment; }
};
using GuessedLines = std::vector<GuessedLine>;

/// Lines that are taken for the rows of one level or layer.
using GuessedBlock = std::span<GuessedLine>;

} // namespace tw::described
