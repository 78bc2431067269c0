#pragma once

#include "io/outline/outline.h"

/// The strings, numbers, names and brackets of source code. It knows no more of any language.
namespace tw::outline {

struct Token
{
    enum class Kind : std::uint8_t { Name, Number, String, Open, Close, Sign };

    TextRange range;
    TextRange inside; ///< Of a string.
    /// For an opening bracket, the index of the closing one. A bracket that has no partner is a
    /// sign.
    std::size_t partner = 0;
    Kind kind = Kind::Sign;
    Escapes escapes = Escapes::None;
    bool beginsLine = false;
};

/// The comments go to the outline. Of XML or HTML, only the scripts in it are read.
std::vector<Token> tokensOf(Outline &outline);

} // namespace tw::outline
