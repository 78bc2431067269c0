#pragma once

#include "io/outline/place.h"
#include "model/schema/gridspec.h"

/// Levels that lie inside source code or a document. docs/places.md says how they are described.
namespace tw::tree {

using outline::Changes;
using outline::Found;
using outline::Outline;
using outline::Part;
using outline::Place;
using outline::Shape;
using outline::Syntax;

/// How the cells of a grid are spelt where they lie in strings or plain text.
struct CellForm
{
    QString separator;
    QString rowSeparator; ///< What ends a row, besides a line end.
    int cellWidth = 0;    ///< In characters, if nothing parts the cells.
    int base = 10;
    int digits = 0; ///< How many a number is filled up to with zeros.
    int indent = 0; ///< The spaces ahead of each line that are no cells.
    bool isByColumn = false;
    bool isRagged = false;

    friend bool operator==(const CellForm &, const CellForm &) = default;
};

/// A layer that has neither place is made of records.
struct LayerPlace
{
    Place grid; ///< One value with all the cells.
    Place rows; ///< A value for each row.

    bool isEmpty() const { return grid.isEmpty() && rows.isEmpty(); }
    friend bool operator==(const LayerPlace &, const LayerPlace &) = default;
};

/// A level's width or height, where the file or the description says it.
struct SideForm
{
    std::vector<Place> places; ///< The first says it, and the others repeat it.
    std::optional<int> fixed;

    friend bool operator==(const SideForm &, const SideForm &) = default;
};

/// How the things of one kind are listed. The places start from a record, except for `at`.
struct RecordForm
{
    QString word;       ///< What the file calls the kind.
    QString entityKind; ///< Empty for a tile.
    GridIndex layer = GridIndex::Main;
    Cell cell{};

    Place at;
    Place kind;
    Place x;
    Place y;
    Place width;
    Place height;
    bool hasCorners = false; ///< Those two are the column and the row of its last cell.
    bool isCentred = false;  ///< `x` and `y` are those of its middle.
    std::map<QString, Place> fields;
    int scale = 1;  ///< How many of the file's units make a cell.
    QString fresh;  ///< The text of a new one.
    QString unused; ///< In a list that keeps its length, the text of a free record.

    bool isTile() const { return entityKind.isEmpty(); }
    friend bool operator==(const RecordForm &, const RecordForm &) = default;
};

/// How the levels of a game lie in one kind of file.
struct TreeForm
{
    Syntax syntax = Syntax::Text;
    QByteArray encoding;
    Place each; ///< Each level, if a file has many. All other places start from there.
    std::vector<LayerPlace> layers; ///< None if the cells are in another file.
    CellForm cells;
    SideForm width;
    SideForm height;
    std::map<QString, Place> properties;
    std::vector<RecordForm> records;
    /// Parts that hold positions in the level, in a form that is not understood.
    std::vector<Place> unreadPlaces;
    Point origin;            ///< What records call the first cell.
    bool isYUpwards = false; ///< They count from the bottom row.

    bool hasOnlyRecords() const
    {
        return !layers.empty() && std::ranges::all_of(layers, &LayerPlace::isEmpty);
    }
    friend bool operator==(const TreeForm &, const TreeForm &) = default;
};

} // namespace tw::tree
