
#include "io/lua/freezer.h"
#include "io/lua/library.h"
#include "model/base/tr.h"

namespace tw::lua {

namespace {

/// Where a key comes. It is good for as long as the key is alive.
struct KeyRank
{
    int type = LUA_TNIL;
    double number = 0;
    std::int64_t whole = 0; ///< Large integers can be equal as `number`.
    std::string_view text;

    friend auto operator<=>(const KeyRank &, const KeyRank &) = default;
};

/// Lua's own functions are plain C functions, which nothing has made.
bool isBuiltIn(lua_State *state, int index)
{
    if (lua_iscfunction(state, index) == 0)
        return false;
    const bool hasUpvalue = lua_getupvalue(state, index, 1) != nullptr;
    lua_pop(state, hasUpvalue ? 1 : 0);
    return !hasUpvalue;
}

KeyRank rankAt(lua_State *state, int index)
{
    KeyRank rank{lua_type(state, index)};
    if (rank.type == LUA_TNUMBER) {
        rank.number = lua_tonumber(state, index);
        rank.whole = lua_tointeger(state, index);
    } else if (rank.type == LUA_TSTRING) {
        rank.text = bytesAt(state, index);
    } else if (rank.type == LUA_TBOOLEAN) {
        rank.whole = lua_toboolean(state, index);
    } else if (rank.type == LUA_TTABLE || rank.type == LUA_TFUNCTION) {
        if (isBuiltIn(state, index))
            Sandbox::of(state).raise(
                Tr::tr("A table whose keys are built-in functions has no order to go through."));
        rank.whole = Sandbox::serialOf(lua_topointer(state, index));
    }
    return rank;
}

std::int64_t priceOfText(const KeyRank &rank)
{
    return std::ssize(rank.text) / 64;
}

// The stack of `next`, and the fields of the list that it keeps for a table which it walks through.
enum NextIndex : std::uint8_t { TableIndex = 1, KeyIndex, ContentsIndex, WalkIndex };
enum WalkField : std::uint8_t { CallField = 1, LastKeyField, KeysField, PositionField };

/// Pushes the least key after the given one, or nil, and gives the number of keys.
std::int64_t scanForNextKey(lua_State *state)
{
    constexpr int keysPerInstruction = 4;
    const KeyRank after = rankAt(state, KeyIndex);
    std::optional<KeyRank> least;
    std::int64_t keys = 0;
    std::int64_t work = 0;
    lua_pushnil(state);
    for (lua_pushnil(state); lua_next(state, ContentsIndex) != 0; ++keys) {
        lua_pop(state, 1);
        const KeyRank rank = rankAt(state, -1);
        work += priceOfText(rank);
        if (after < rank && (!least || rank < *least)) {
            least = rank;
            lua_copy(state, -1, -2);
        }
    }
    Sandbox::of(state).spend(work + keys / keysPerInstruction);
    return keys;
}

/// Whether the key is the one that `next` last gave for this table, in this call of the script.
bool continuesAWalk(lua_State *state)
{
    if (lua_isnil(state, KeyIndex) || lua_isnil(state, WalkIndex))
        return false;
    lua_rawgeti(state, WalkIndex, CallField);
    lua_rawgeti(state, WalkIndex, LastKeyField);
    const bool continues = lua_tointeger(state, -2) == Sandbox::of(state).callNumber()
                           && lua_rawequal(state, -1, KeyIndex) != 0;
    lua_pop(state, 2);
    return continues;
}

/// Pushes the walk's next key that still has a value, or nil. The keys are sorted on its first
/// step.
void stepAlongTheWalk(lua_State *state)
{
    constexpr int keysIndex = WalkIndex + 1;
    if (lua_rawgeti(state, WalkIndex, KeysField) == LUA_TNIL) {
        lua_pop(state, 1);
        pushKeysInOrder(state, ContentsIndex);
        lua_pushvalue(state, keysIndex);
        lua_rawseti(state, WalkIndex, KeysField);
    }
    lua_rawgeti(state, WalkIndex, PositionField);
    lua_Integer position = lua_tointeger(state, -1);
    const KeyRank after = rankAt(state, KeyIndex);
    while (lua_rawgeti(state, keysIndex, ++position) != LUA_TNIL) {
        Sandbox::of(state).spend(1);
        lua_pushvalue(state, -1);
        if (lua_rawget(state, ContentsIndex) != LUA_TNIL && after < rankAt(state, -2)) {
            lua_pop(state, 1);
            break;
        }
        lua_pop(state, 2);
    }
    lua_pushinteger(state, position);
    lua_rawseti(state, WalkIndex, PositionField);
}

void beginAWalk(lua_State *state)
{
    lua_createtable(state, PositionField, 0);
    lua_replace(state, WalkIndex);
    lua_pushinteger(state, Sandbox::of(state).callNumber());
    lua_rawseti(state, WalkIndex, CallField);
    lua_pushvalue(state, TableIndex);
    lua_pushvalue(state, WalkIndex);
    lua_rawset(state, lua_upvalueindex(1));
}

/// Any key's follower can be found by looking at all keys. A loop over a large table would then
/// take quadratic time, so it gets a sorted list. Lua forbids adding keys during such a loop.
int orderedNext(lua_State *state)
{
    constexpr int mostKeysWithoutAWalk = 16;
    luaL_checktype(state, TableIndex, LUA_TTABLE);
    lua_settop(state, KeyIndex);
    pushContents(state, TableIndex);
    lua_pushvalue(state, TableIndex);
    lua_rawget(state, lua_upvalueindex(1));
    if (continuesAWalk(state))
        stepAlongTheWalk(state);
    else if (scanForNextKey(state) > mostKeysWithoutAWalk || !lua_isnil(state, WalkIndex))
        beginAWalk(state);
    if (!lua_isnil(state, WalkIndex)) {
        lua_pushvalue(state, -1);
        lua_rawseti(state, WalkIndex, LastKeyField);
    }
    if (lua_isnil(state, -1))
        return 1;
    lua_pushvalue(state, -1);
    lua_rawget(state, ContentsIndex);
    return 2;
}

} // namespace

void pushKeysInOrder(lua_State *state, int index)
{
    constexpr int priceOfAKey = 4;
    const int table = lua_absindex(state, index);
    lua_newtable(state);
    const int unordered = lua_gettop(state);
    std::vector<std::pair<KeyRank, lua_Integer>> order;
    std::int64_t work = 0;
    for (lua_pushnil(state); lua_next(state, table) != 0;) {
        lua_copy(state, -2, -1);
        order.emplace_back(rankAt(state, -1), std::ssize(order) + 1);
        work += priceOfAKey + priceOfText(order.back().first);
        lua_rawseti(state, unordered, std::ssize(order));
    }
    Sandbox::of(state).spend(work);
    std::ranges::sort(order);
    lua_createtable(state, static_cast<int>(order.size()), 0);
    for (lua_Integer place = 0; const auto &entry : order) {
        lua_rawgeti(state, unordered, entry.second);
        lua_rawseti(state, -2, ++place);
    }
    lua_remove(state, unordered);
}

void pushOrderedNext(lua_State *state)
{
    // The walks, by their table. They go when it does.
    lua_newtable(state);
    lua_newtable(state);
    lua_pushliteral(state, "k");
    lua_setfield(state, -2, "__mode");
    lua_setmetatable(state, -2);
    lua_pushcclosure(state, orderedNext, 1);
}

} // namespace tw::lua
