#pragma once

#include "io/formats/described/description.h"

namespace tw::described {

/// A block of lines that look like the rows of a level, and the other lines ahead of it.
struct GuessedBoard
{
    QStringList before;
    std::vector<std::vector<Cell>> rows;
    QStringList after; ///< Up to the next empty line or board.
    int line = 1;      ///< That of its first row.

    Size size() const;
};

/// How one text file seems to hold its levels.
struct TextGuess
{
    CellCoding coding = CellCoding::Character;
    QString separator;
    int digits = 0; ///< How many the numbers of some board are filled up to with zeros.
    bool isRagged = false;
    bool hasEmptyLines = false; ///< Among the rows of a level.
    bool hasLinesAfter = false; ///< After the last board.
    bool hasSignedIds = false;  ///< A number is so far below zero that its sign must be a flag.
    QStringList headings;       ///< Of the layers. The boards take turns at being each.
    std::vector<GuessedBoard> boards;
    /// Why this is probably not what the file means, if it is not.
    std::optional<Error> doubt;

    qsizetype layerCount() const { return std::max<qsizetype>(1, headings.size()); }
    qsizetype levelCount() const { return std::ssize(boards) / layerCount(); }
};

/// Nothing if it holds no grid. Without `coding`, that is guessed too.
std::optional<TextGuess> guessText(const QString &text, std::optional<CellCoding> coding);

struct HeaderGuess
{
    QStringList lines;
    /// The numbers in it that are no size, each with the value that the first level has.
    std::vector<std::pair<QString, int>> numbers;
};

/// What the lines ahead of these levels have in common, if that is a header and not just titles.
HeaderGuess guessHeader(const std::vector<const GuessedBoard *> &levels, bool isCollection);

/// The lines that follow each of these boards alike.
QStringList guessFooter(const std::vector<const GuessedBoard *> &boards);

} // namespace tw::described
