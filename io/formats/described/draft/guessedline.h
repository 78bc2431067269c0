#pragma once

#include "model/level/grid.h"

#include <QString>

#include <span>

namespace tw::described {

/// One line of a stranger's file, taken for a row of cells.
struct GuessedLine
{
    QString text;
    int number = 1;
    QString body; ///< From its first cell to its last.
    std::vector<Cell> cells;
    bool isRow = false;
    bool isWrapped = false; ///< Its characters stand in quotes or tags.
    /// Its cells are parted in more than one way, as in "[0, 5], [1, 5]".
    bool hasGroups = false;

    bool isEmpty() const { return text.trimmed().isEmpty(); }
    int width() const { return static_cast<int>(cells.size()); }
};
using GuessedLines = std::vector<GuessedLine>;

/// Lines that are taken for the rows of one level or layer.
using GuessedBlock = std::span<GuessedLine>;

/// The width of the rows that hold most cells.
int commonestWidth(std::span<const GuessedLine> lines);

} // namespace tw::described
