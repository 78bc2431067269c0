#pragma once

#include "model/bank/bank.h"

/// The `level-count` problem. `files` is how many level files the game finds in a row.
namespace tw::jcrawl {

constexpr const char *levelCountCode = "level-count";

/// For the file that the game loads first. The fix sets the bank's count.
std::optional<Problem> firstCountProblem(std::optional<int> count, int files);
/// For a later file that has a count, without a fix.
Problem laterCountProblem(int count, int files);

} // namespace tw::jcrawl
