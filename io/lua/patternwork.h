#pragma once

#include "io/lua/sandbox.h"

namespace tw::lua {

/// What one of Lua's string functions is about to look for.
struct PatternSearch
{
    std::string_view text;
    std::string_view pattern;
    std::size_t start = 0;
    std::int64_t mostMatches = 1;
    bool heedsAnchor = true; ///< To `gmatch`, a leading ^ is a plain character.
};

/// Lua's matcher cannot be stopped or counted, so this goes the same way first, and charges each
/// step. It gives the number of matches, and leaves a malformed pattern for Lua to refuse. Raises.
std::int64_t rehearse(Sandbox &sandbox, const PatternSearch &search);

} // namespace tw::lua
