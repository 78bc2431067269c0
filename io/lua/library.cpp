#include "io/lua/library.h"

#include "io/lua/freezer.h"
#include "model/base/tr.h"

#include <cmath>

namespace tw::lua {

namespace {

/// Lua's own `pairs` and `sort` give an order that differs from run to run. Its `gmatch` makes a
/// function whose work could not be counted. These are in Lua, so the budget covers them.
constexpr std::string_view libraryInLua = R"(
local sortedKeys, gmatch = ...
local error, pack, unpack = error, table.pack, table.unpack

function pairs(t)
    local keys, i = sortedKeys(t), 0
    return function()
        repeat i = i + 1 until keys[i] == nil or t[keys[i]] ~= nil
        return keys[i], t[keys[i]]
    end
end

function next(t, key)
    local keys, i = sortedKeys(t), 1
    if key ~= nil then
        while keys[i] ~= key do
            if keys[i] == nil then error("invalid key to 'next'", 2) end
            i = i + 1
        end
        i = i + 1
    end
    return keys[i], t[keys[i]]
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

// What a call may cost at worst, from its arguments.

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

/// A match may try every way to cut the text at each repetition, and both ways at each `?`.
double priceOfPattern(lua_State *state)
{
    std::size_t textLength = 0;
    std::size_t patternLength = 0;
    luaL_checklstring(state, 1, &textLength);
    const char *start = luaL_checklstring(state, 2, &patternLength);
    const std::string_view pattern(start, patternLength);
    const auto length = static_cast<double>(textLength);
    double ways = length + 1;
    double cuts = 1;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const bool scans =
            i > 0 && pattern[i - 1] == '%'
            && (pattern[i] == 'b' || std::isdigit(static_cast<unsigned char>(pattern[i])) != 0);
        if (scans || pattern[i] == '*' || pattern[i] == '+' || pattern[i] == '-') {
            ++cuts;
            ways *= (length + cuts) / cuts;
        } else if (pattern[i] == '?') {
            ways *= 2;
        }
    }
    constexpr double comparisonsPerInstruction = 16;
    return ways * static_cast<double>(patternLength + 1) / comparisonsPerInstruction;
}

double priceOfFind(lua_State *state)
{
    const bool isPlain = lua_toboolean(state, 4) != 0;
    return isPlain ? lengthAt(state, 1) * (1 + lengthAt(state, 2) / 64) : priceOfPattern(state);
}

/// Each match also goes through the replacement.
double priceOfSubstitution(lua_State *state)
{
    const double matching = priceOfPattern(state);
    return matching + (lengthAt(state, 1) + 1) * (4 + lengthAt(state, 3) / 4);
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
        length += lengthAt(state, i) + 10;
    }
    return length;
}

double priceOfFormat(lua_State *state)
{
    std::size_t length = 0;
    const char *start = luaL_checklstring(state, 1, &length);
    const std::string_view format(start, length);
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

/// A list of a table's keys: false and true, then the numbers, then the strings by their bytes.
int sortedKeys(lua_State *state)
{
    constexpr int priceOfAKey = 30;
    luaL_checktype(state, 1, LUA_TTABLE);
    lua_settop(state, 1);
    pushContents(state, 1);
    lua_newtable(state);
    std::vector<std::tuple<int, double, lua_Integer, std::string_view, lua_Integer>> order;
    for (lua_pushnil(state); lua_next(state, 2) != 0;) {
        lua_pop(state, 1);
        const int type = lua_type(state, -1);
        if (type > LUA_TSTRING)
            Sandbox::of(state).raise(
                Tr::tr("A table whose keys are tables or functions has no order to go through."));
        std::size_t length = 0;
        const char *text = type == LUA_TSTRING ? lua_tolstring(state, -1, &length) : "";
        const bool isNumber = type == LUA_TNUMBER;
        order.emplace_back(type, isNumber ? lua_tonumber(state, -1) : lua_toboolean(state, -1),
                           isNumber ? lua_tointeger(state, -1) : 0, std::string_view(text, length),
                           std::ssize(order) + 1);
        Sandbox::of(state).spend(priceOfAKey + static_cast<std::int64_t>(length));
        lua_pushvalue(state, -1);
        lua_rawseti(state, 3, std::ssize(order));
    }
    std::ranges::sort(order);
    lua_newtable(state);
    for (lua_Integer place = 0; const auto &entry : order) {
        lua_rawgeti(state, 3, std::get<4>(entry));
        lua_rawseti(state, -2, ++place);
    }
    return 1;
}

} // namespace

void openLibrary(lua_State *state)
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
    withhold(state, {"dump", "pack", "packsize", "unpack"});
    charge<priceOfLength>(state, {"byte", "lower", "reverse", "upper"});
    charge<priceOfRepeats>(state, {"rep"});
    charge<priceOfFormat>(state, {"format"});
    charge<priceOfFind>(state, {"find"});
    charge<priceOfPattern>(state, {"gmatch", "match"});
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
