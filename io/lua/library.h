#pragma once

#include "io/lua/sandbox.h"

namespace tw::lua {

/// Gives a new state those parts of Lua's library that reach nothing outside, that answer alike
/// on every machine, and whose work can be counted. Raises.
void openLibrary(lua_State *state);

} // namespace tw::lua
