#pragma once

#include "io/formats/described/draft/guessedline.h"
#include "io/formats/described/draft/textguess.h"

namespace tw::described {

/// Whether the user has said what the cells are.
enum class CodingSource : std::uint8_t { Guessed, Given };

/// The first sign that `blocks`, which lie in `lines`, are not the levels that the file holds: rows
/// are missing, or what they hold is no cells. The error has the line.
std::optional<Error> findDoubt(const GuessedLines &lines, const std::vector<GuessedBlock> &blocks,
                               const TextGuess &guess, CodingSource coding);
/// Whether the boards that are taken for levels are called like the layers of one.
std::optional<Error> layersAsLevels(const TextGuess &guess);

} // namespace tw::described
