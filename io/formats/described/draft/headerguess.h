#pragma once

#include "io/formats/described/draft/textguess.h"

namespace tw::described {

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
