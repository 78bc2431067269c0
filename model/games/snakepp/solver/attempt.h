#pragma once

#include "model/games/snakepp/solver/tree.h"

namespace tw::snakepp::solver {

/// What came of steering the real snake along a route. Only this can call a level solved.
struct Attempt
{
    bool wins = false;
    Moves moves;
    Death death = Death::None;
    Point lostAt;                ///< The cell to blame, if it did not win.
    std::vector<Point> inTheWay; ///< The cells there that the body covered.
};

/// Plays `headings` in `SnakePlay`. Neither wins nor dies if the budget runs out.
Attempt attempt(const Setup &setup, const Headings &headings, Taps taps, Budget &budget);

} // namespace tw::snakepp::solver
