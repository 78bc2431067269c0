#pragma once

#include "io/codec/rows/rowfinder.h"
#include "io/formats/described/draft/textguess.h"

namespace tw::described {

/// One line of a stranger's file, judged by its looks, since no tiles are known yet.
struct GuessedLine : rows::RowLine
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

/// Whether the user has said what the cells are.
enum class CodingSource : std::uint8_t { Guessed, Given };

/// The first sign that `blocks`, which lie in `lines`, are not the levels that the file holds: rows
/// are missing, or what they hold is no cells. The error has the line.
std::optional<Error> findDoubt(const GuessedLines &lines, const std::vector<GuessedBlock> &blocks,
                               const TextGuess &guess, CodingSource coding);
/// Whether the boards that are taken for levels are called like the layers of one.
std::optional<Error> layersAsLevels(const TextGuess &guess);

} // namespace tw::described
