#pragma once

#include "io/lua/sandbox.h"

namespace tw::lua {

/// Whether a script has `string.pack` and its kin, whose native sizes differ between machines.
enum class Packing : std::uint8_t { Withheld, Given };

/// Gives a new state those parts of Lua's library that reach nothing outside, that answer alike
/// on every machine, and whose work can be counted. Raises.
void openLibrary(lua_State *state, Packing packing = Packing::Withheld);

// Lua's own order of a table's keys differs from run to run. Ours is: false and true, the numbers,
// the strings by their bytes, and then tables and functions in the order in which they were made.

/// Pushes a list of the keys of the table at `index`, which must not be frozen. Raises.
void pushKeysInOrder(lua_State *state, int index);
/// Pushes a `next` that goes in that order.
void pushOrderedNext(lua_State *state);

} // namespace tw::lua
