#include "io/lua/library.h"

#include "io/lua/freezer.h"
#include "io/lua/patternwork.h"
#include "model/base/tr.h"

#include <cmath>

namespace tw::lua {

namespace {

/// Lua's own `pairs` and `sort` give an order that differs from run to run. Its `gmatch` makes a
/// function that keeps state where the freezer cannot see it. These are in Lua, so the budget
/// covers them.
constexpr std::string_view libraryInLua = R"(
local sortedKeys, gmatch = ...
local pack, unpack = table.pack, table.unpack

function pairs(t)
    local keys, i = sortedKeys(t), 0
    return function()
        local key, value
        repeat
            i = i + 1
            key = keys[i]
            value = t[key]
        until value ~= nil or key == nil
        return key, value
    end
end

local function mergeSort(t, first, last, less, spare)
    if first >= last then return end
    local middle = (first + last) // 2
    mergeSort(t, first, middle, less, spare)
    mergeSort(t, middle + 1, last, less, spare)
    for i = first, middle do spare[i] = t[i] end
    local left, right = first, middle + 1
    while left <= middle do
        local to = left + right - middle - 1
        if right <= last and less(t[right], spare[left]) then
            t[to], right = t[right], right + 1
        else
            t[to], left = spare[left], left + 1
        end
    end
end

function table.sort(t, less)
    mergeSort(t, 1, #t, less or function(a, b) return a < b end, {})
end

function string.gmatch(...)
    local all, find, i = {}, gmatch(...), 0
    repeat all[#all + 1] = pack(find()) until all[#all][1] == nil
    return function()
        i = i + 1
        if all[i] then return unpack(all[i]) end
    end
end
)";

double lengthAt(lua_State *state, int index)
{
    return lua_istable(state, index) ? static_cast<double>(luaL_len(state, index))
                                     : static_cast<double>(lua_rawlen(state, index));
}

// What a call costs, from its arguments.

double priceOfLength(lua_State *state)
{
    return lengthAt(state, 1);
}

/// Inserting or removing anywhere but at the end moves the rest.
template<int argumentsAtTheEnd>
double priceOfShift(lua_State *state)
{
    return lua_gettop(state) > argumentsAtTheEnd ? lengthAt(state, 1) - lua_tonumber(state, 2) : 0;
}

template<int firstIndex>
double priceOfRange(lua_State *state)
{
    return (lua_isnoneornil(state, firstIndex + 1) ? lengthAt(state, 1)
                                                   : lua_tonumber(state, firstIndex + 1))
           - lua_tonumber(state, firstIndex);
}

/// As floating-point numbers, two huge ends could seem equal.
double priceOfMove(lua_State *state)
{
    const lua_Integer first = lua_tointeger(state, 2);
    const lua_Integer last = lua_tointeger(state, 3);
    return last < first ? 0
                        : static_cast<double>(static_cast<lua_Unsigned>(last)
                                              - static_cast<lua_Unsigned>(first));
}

double priceOfRepeats(lua_State *state)
{
    return lua_tonumber(state, 2);
}

/// The argument at `index` as an offset into a text. Lua counts from 1, or from the end if
/// negative.
lua_Integer offsetAt(lua_State *state, int index, lua_Integer usual, std::string_view text)
{
    const lua_Integer position = luaL_optinteger(state, index, usual);
    return std::max<lua_Integer>(position < 0 ? position + std::ssize(text) + 1 : position, 1) - 1;
}

double priceOfBytes(lua_State *state)
{
    const std::string_view text = bytesAt(state, 1);
    const lua_Integer first = offsetAt(state, 2, 1, text);
    return static_cast<double>(std::min<lua_Integer>(offsetAt(state, 3, 1, text), std::ssize(text))
                               - first);
}

PatternSearch searchFromArguments(lua_State *state)
{
    const std::string_view text = bytesAt(state, 1);
    return {text, bytesAt(state, 2), static_cast<std::size_t>(offsetAt(state, 3, 1, text))};
}

double priceOfMatch(lua_State *state)
{
    return static_cast<double>(rehearse(Sandbox::of(state), searchFromArguments(state)));
}

double priceOfAllMatches(lua_State *state)
{
    PatternSearch search = searchFromArguments(state);
    search.mostMatches = LUA_MAXINTEGER;
    search.heedsAnchor = false;
    return static_cast<double>(rehearse(Sandbox::of(state), search));
}

double priceOfFind(lua_State *state)
{
    constexpr double bytesPerInstruction = 32;
    const PatternSearch search = searchFromArguments(state);
    if (lua_toboolean(state, 4) == 0
        && search.pattern.find_first_of("^$*+?.([%-") != std::string_view::npos)
        return priceOfMatch(state);
    const std::size_t end =
        std::min(search.text.find(search.pattern, search.start), search.text.size());
    const auto passed = static_cast<double>(end - std::min(search.start, end));
    return (passed + 1) * (1 + lengthAt(state, 2) / 8) / bytesPerInstruction;
}

/// Each match also goes through the replacement.
double priceOfSubstitution(lua_State *state)
{
    const std::int64_t matches =
        rehearse(Sandbox::of(state), {.text = bytesAt(state, 1),
                                      .pattern = bytesAt(state, 2),
                                      .mostMatches = luaL_optinteger(state, 4, LUA_MAXINTEGER)});
    const double replacement = lua_type(state, 3) == LUA_TSTRING ? lengthAt(state, 3) : 0;
    return static_cast<double>(matches) * (4 + replacement / 4);
}

/// An address differs from run to run, so a table or a function is shown as just its type.
double hideAddresses(lua_State *state)
{
    double length = 0;
    for (int i = 1; i <= lua_gettop(state); ++i) {
        if (lua_type(state, i) > LUA_TSTRING) {
            lua_pushstring(state, luaL_typename(state, i));
            lua_replace(state, i);
        }
        length += lengthAt(state, i) / 16 + 10;
    }
    return length;
}

double priceOfFormat(lua_State *state)
{
    const std::string_view format = bytesAt(state, 1);
    for (std::size_t at = format.find('%'); at < format.size(); at = format.find('%', at + 1)) {
        at = std::min(format.find_first_not_of("-+ #0123456789.", at + 1), format.size() - 1);
        luaL_argcheck(state, format[at] != 'p', 1, "invalid conversion '%p'");
    }
    return hideAddresses(state);
}

using Price = double (*)(lua_State *);

/// Calls the function that is its upvalue, in its own place so that errors have the right name.
template<Price price>
int charged(lua_State *state)
{
    constexpr double beyondAnyBudget = 1e15;
    const double work = price(state);
    Sandbox::of(state).spend(work > 0 ? std::llround(std::min(work, beyondAnyBudget)) : 0);
    return lua_tocfunction(state, lua_upvalueindex(1))(state);
}

/// Of the library on top of the stack.
template<Price price>
void charge(lua_State *state, std::initializer_list<const char *> names)
{
    for (const char *name : names) {
        lua_getfield(state, -1, name);
        lua_pushcclosure(state, charged<price>, 1);
        lua_setfield(state, -2, name);
    }
}

void withhold(lua_State *state, std::initializer_list<const char *> names)
{
    for (const char *name : names) {
        lua_pushnil(state);
        lua_setfield(state, -2, name);
    }
}

int guardedCall(lua_State *state)
{
    constexpr int priceOfAnError = 1000;
    luaL_checkany(state, 1);
    const int status = lua_pcall(state, lua_gettop(state) - 1, LUA_MULTRET, 0);
    Sandbox::of(state).passOnStop(status);
    Sandbox::of(state).spend(status == LUA_OK ? 0 : priceOfAnError);
    luaL_checkstack(state, 1, nullptr);
    lua_pushboolean(state, status == LUA_OK);
    lua_insert(state, 1);
    return lua_gettop(state);
}

int printLine(lua_State *state)
{
    constexpr int priceOfALine = 100;
    Sandbox::of(state).spend(priceOfALine + std::llround(hideAddresses(state)));
    QStringList words;
    for (int i = 1; i <= lua_gettop(state); ++i) {
        luaL_tolstring(state, i, nullptr);
        words.append(textAt(state, -1));
        lua_pop(state, 1);
    }
    Sandbox::of(state).print(words.join(u'\t'));
    return 0;
}

int refuseRandom(lua_State *state)
{
    Sandbox::of(state).raise(Tr::tr("Use world:random, so that a play can be repeated."));
}

int sortedKeys(lua_State *state)
{
    luaL_checktype(state, 1, LUA_TTABLE);
    pushContents(state, 1);
    pushKeysInOrder(state, -1);
    return 1;
}

} // namespace

void openLibrary(lua_State *state, Packing packing)
{
    const int top = lua_gettop(state);
    luaL_requiref(state, LUA_GNAME, luaopen_base, 1);
    // Without metatables there are no finalisers, weak tables or ways round a frozen table.
    withhold(state, {"collectgarbage", "dofile", "getmetatable", "load", "loadfile", "rawget",
                     "rawlen", "rawset", "setmetatable", "warn", "xpcall"});
    charge<hideAddresses>(state, {"tostring"});
    charge<priceOfLength>(state, {"tonumber"});
    lua_register(state, "pcall", guardedCall);
    lua_register(state, "print", printLine);
    pushOrderedNext(state);
    lua_setglobal(state, "next");

    luaL_requiref(state, LUA_MATHLIBNAME, luaopen_math, 1);
    withhold(state, {"randomseed"});
    lua_pushcfunction(state, refuseRandom);
    lua_setfield(state, -2, "random");

    luaL_requiref(state, LUA_TABLIBNAME, luaopen_table, 1);
    charge<priceOfShift<2>>(state, {"insert"});
    charge<priceOfShift<1>>(state, {"remove"});
    charge<priceOfRange<2>>(state, {"unpack"});
    charge<priceOfRange<3>>(state, {"concat"});
    charge<priceOfMove>(state, {"move"});

    luaL_requiref(state, LUA_STRLIBNAME, luaopen_string, 1);
    withhold(state, {"dump"});
    if (packing == Packing::Given)
        charge<priceOfLength>(state, {"pack", "packsize", "unpack"});
    else
        withhold(state, {"pack", "packsize", "unpack"});
    charge<priceOfLength>(state, {"lower", "reverse", "upper"});
    charge<priceOfBytes>(state, {"byte"});
    charge<priceOfRepeats>(state, {"rep"});
    charge<priceOfFormat>(state, {"format"});
    charge<priceOfFind>(state, {"find"});
    charge<priceOfMatch>(state, {"match"});
    charge<priceOfAllMatches>(state, {"gmatch"});
    charge<priceOfSubstitution>(state, {"gsub"});

    if (luaL_loadbufferx(state, libraryInLua.data(), libraryInLua.size(), "=library", "t")
        != LUA_OK)
        lua_error(state);
    lua_pushcfunction(state, sortedKeys);
    lua_getfield(state, -3, "gmatch");
    lua_call(state, 2, 0);
    lua_settop(state, top);
}

} // namespace tw::lua
