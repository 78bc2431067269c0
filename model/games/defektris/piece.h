#pragma once

#include "model/base/geometry.h"

namespace tw::defektris {

enum class Shape : std::uint8_t { I, O, T, S, Z, J, L };
inline constexpr std::array allShapes{Shape::I, Shape::O, Shape::T, Shape::S,
                                      Shape::Z, Shape::J, Shape::L};

/// What a piece does besides, if it makes a line.
enum class Special : std::uint8_t { None, Bomb, Letter };

inline constexpr std::array bonusWord{'B', 'O', 'N', 'U', 'S'};

struct Piece
{
    Shape shape = Shape::I;
    Special special = Special::None;
    int letter = 0; ///< For `Special::Letter`: its place in `bonusWord`.
    int turns = 0;  ///< Quarter turns clockwise, 0 to 3.
    Point shift;    ///< From where it entered the well.

    /// In the well. The order stays as the piece turns, so a mark drawn on one block stays on it.
    std::array<Point, 4> cells() const;
    Piece moved(Point by) const;
    Piece turned() const;

    friend bool operator==(const Piece &, const Piece &) = default;
};

} // namespace tw::defektris
