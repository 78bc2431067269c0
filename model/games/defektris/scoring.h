#pragma once

#include <algorithm>

namespace tw::defektris {

constexpr int wordPoints = 3349;
constexpr int topMoveLines = 4;

/// The rows that a piece has fallen.
struct Descent
{
    int slow = 0;
    int fast = 0;
};

/// The first line of a move is worth 163, and each further one 26 more than the last.
constexpr int worthOfLines(int lines)
{
    return 163 * lines + 26 * lines * (lines - 1) / 2;
}

constexpr int pointsForLines(int lines, Descent descent)
{
    return worthOfLines(lines) * 20 / std::max(1, 2 * descent.slow + descent.fast);
}

constexpr int pointsForPattern(int emptyCells)
{
    return emptyCells * (emptyCells + 1);
}

} // namespace tw::defektris
