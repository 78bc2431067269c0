#pragma once

#include "io/codec/tree/gridtext.h"

namespace tw::described {

using outline::Outline;
using outline::Part;
using outline::Syntax;

/// What is known of a file, mostly from the user.
struct Hints
{
    std::optional<CellCoding> coding;
    bool isOneLevel = false;          ///< By the name of the file.
    std::optional<TextRange> example; ///< The text of one level.

    /// Whether a grid that lies there counts although it does not look much like a level.
    bool vouchesFor(TextRange range) const
    {
        return example ? example->begin < range.end && range.begin < example->end
                       : coding.has_value();
    }
};

/// A value that reads as a grid.
struct GridGuess
{
    Part part;
    QString rowStep; ///< If only some of its items are rows, what those are called.
    CellCoding coding = CellCoding::Number;
    tree::CellForm form;
    Grid cells;
    double likeness = 0;
    /// The game must know its width, since nothing but the layout of the text shows where rows end.
    bool isFlat = false;
    bool linesAreRows = true;

    /// Equal for grids that one description can read.
    QString style() const;
};

/// How the cells of these lines seem to be spelt.
GridGuess guessSpelling(const QStringList &lines, std::optional<CellCoding> coding);

/// Reads the cells by the spelling that `guess` has. A flat list takes the first of the `widths`
/// that suits it. False if they make no rows.
bool readGuess(const Outline &outline, const std::vector<Part> &rows,
               const std::vector<int> &widths, const Hints &hints, GridGuess &guess);

/// For a part of code or of a document. One that has rows but looks like no level has no likeness.
std::optional<GridGuess> guessGrid(const Outline &outline, const Part &part, const Hints &hints);

bool namesWidth(QStringView key);
bool namesHeight(QStringView key);
/// The key of a part, or else its tag or class.
QString labelOf(const Outline &outline, const Part &part);
/// With {n} for each number in it.
QString withCounters(QString text);

} // namespace tw::described
