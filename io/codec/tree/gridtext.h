#pragma once

#include "io/codec/rows/zeropadding.h"
#include "io/codec/tree/treeform.h"
#include "io/outline/relisting.h"
#include "model/level/grid.h"

namespace tw::tree {

/// The cells of one layer and where each lies. A line is a row, or a column if the file goes by
/// columns.
struct GridText
{
    std::vector<std::vector<TextRange>> cells; ///< Of each line.
    outline::Sequence lines;                   ///< Each from its first cell to its last.
    QString cellGap;
    Grid values;    ///< Line by line.
    Cell padding{}; ///< What stands for the cells that a short line lacks.
    /// A string that holds cells, or one that is a cell if `hasLiterals`.
    std::optional<Part> string;
    bool hasLiterals = false; ///< The cells are the items of lists, with their own quotes.
};

/// What it takes to find the cells in a part.
struct GridQuery
{
    const CellForm &form;
    const GridSpec &spec;
    std::optional<int> lineLength;
    std::optional<int> lineCount;
};

/// The list or string that a part is there for, as in `np.array([...])` or `"...".strip()`.
Part coreOf(const Outline &outline, Part part);
/// Whether it could be a grid, as opposed to a number, a name or an empty list.
bool mayHoldCells(const Outline &outline, const Part &part);

Result<GridText> readGrid(const Outline &outline, const Part &grid, const GridQuery &query);
Result<GridText> readRows(const Outline &outline, const std::vector<Part> &rows,
                          const GridQuery &query);

/// In the order of the text, however its lines fall.
std::vector<Cell> cellsOf(const Outline &outline, const Part &grid, const GridQuery &query);

rows::ZeroPadding zerosOf(const Outline &outline, const GridText &text, const CellForm &form);

/// Makes the text say `values`. Cells that stay keep their spelling, and new ones are spelt like
/// the others.
Status patchGrid(const Outline &outline, const GridText &text, const Grid &values,
                 const GridQuery &query, Changes &changes);

/// With its rows as columns, if the form goes by columns.
Grid inOtherOrder(const Grid &grid, const CellForm &form);

} // namespace tw::tree
