#include "io/lua/freezer.h"

#include "model/base/tr.h"

#include <bit>

namespace tw::lua {

namespace {

constexpr int noLine = std::numeric_limits<int>::max();

QString hiddenState(const QString &name)
{
    return Tr::tr("The script changes \"%1\", which would be state of its own. Rewind and the "
                  "solver cannot see "
                  "that: keep it in a variable of the world, or make it local to the function.")
        .arg(name.left(60));
}

int refuseChange(lua_State *state)
{
    Sandbox::of(state).stop(hiddenState(textAt(state, 2)));
}

int lengthOfContents(lua_State *state)
{
    lua_pushvalue(state, lua_upvalueindex(1));
    return 1;
}

} // namespace

void pushContents(lua_State *state, int index)
{
    if (luaL_getmetafield(state, index, "__index") == LUA_TNIL)
        lua_pushvalue(state, index);
}

void Freezer::trustTheLibrary()
{
    for (const char *library : {LUA_GNAME, LUA_STRLIBNAME, LUA_TABLIBNAME}) {
        lua_getglobal(m_state, library);
        for (lua_pushnil(m_state); lua_next(m_state, -2) != 0; lua_pop(m_state, 1)) {
            if (lua_isfunction(m_state, -1))
                m_seen.insert(lua_topointer(m_state, -1));
            // It is kept alive, so that nothing of the script's can come to have its address.
            lua_pushvalue(m_state, -1);
            luaL_ref(m_state, LUA_REGISTRYINDEX);
        }
        lua_pop(m_state, 1);
    }
}

void Freezer::visit(int index)
{
    if ((lua_istable(m_state, index) || lua_isfunction(m_state, index))
        && m_seen.insert(lua_topointer(m_state, index)).second) {
        lua_pushvalue(m_state, index);
        lua_rawseti(m_state, m_waiting, ++m_waitingCount);
    }
}

/// The fields move to a table behind it, since Lua reports only the setting of fields that are
/// absent.
void Freezer::freezeTable()
{
    const int table = lua_gettop(m_state);
    lua_createtable(m_state, 0, 3);
    // The length of a list with gaps depends on the order in which it was filled, and the order of
    // the loop below differs from run to run.
    lua_pushinteger(m_state, static_cast<lua_Integer>(lua_rawlen(m_state, table)));
    lua_pushcclosure(m_state, lengthOfContents, 1);
    lua_setfield(m_state, -2, "__len");
    lua_newtable(m_state);
    for (lua_pushnil(m_state); lua_next(m_state, table) != 0;) {
        visit(-2);
        visit(-1);
        lua_pushvalue(m_state, -2);
        lua_insert(m_state, -2);
        lua_rawset(m_state, table + 2);
        lua_pushvalue(m_state, -1);
        lua_pushnil(m_state);
        lua_rawset(m_state, table);
    }
    lua_setfield(m_state, -2, "__index");
    lua_pushcfunction(m_state, refuseChange);
    lua_setfield(m_state, -2, "__newindex");
    lua_setmetatable(m_state, table);
}

void Freezer::watchFunction()
{
    constexpr std::size_t mostWatches = 1000;
    const int function = lua_gettop(m_state);
    const int line = lineOfFunction(m_state, function).value_or(noLine);
    for (int upvalue = 1; lua_getupvalue(m_state, function, upvalue); ++upvalue) {
        const auto [known, isNew] =
            m_watchOf.try_emplace(lua_upvalueid(m_state, function, upvalue), m_watches.size());
        if (isNew) {
            visit(-1);
            m_watches.push_back({upvalue, lua_type(m_state, -1) == LUA_TNUMBER, line});
            lua_rawseti(m_state, m_kept, 2 * std::ssize(m_watches));
            lua_pushvalue(m_state, function);
            lua_rawseti(m_state, m_kept, 2 * std::ssize(m_watches) - 1);
        }
        m_watches[known->second].line = std::min(m_watches[known->second].line, line);
        lua_settop(m_state, function);
    }
    if (m_watches.size() > mostWatches)
        m_sandbox.raise(
            Tr::tr("The script's functions share more than %1 local variables.").arg(mostWatches));
}

void Freezer::freeze()
{
    lua_newtable(m_state);
    m_waiting = lua_gettop(m_state);
    lua_newtable(m_state);
    m_kept = lua_gettop(m_state);
    lua_pushglobaltable(m_state);
    visit(-1);
    // Every string leads to the string library, even if the script has dropped its name.
    lua_pushliteral(m_state, "");
    pushContents(m_state, -1);
    visit(-1);
    for (lua_Integer done = 0; done < m_waitingCount;) {
        lua_settop(m_state, m_kept);
        if (lua_rawgeti(m_state, m_waiting, ++done) == LUA_TTABLE)
            freezeTable();
        else
            watchFunction();
    }
    lua_settop(m_state, m_kept);
    const int count = static_cast<int>(2 * m_watches.size());
    luaL_checkstack(m_state, count + LUA_MINSTACK, nullptr);
    for (int i = 1; i <= count; ++i)
        lua_rawgeti(m_state, m_kept, i);
    m_seen = {};
    m_watchOf = {};
}

/// To Lua, 1 equals 1.0 and 0.0 equals -0.0, but a script can tell them apart.
bool Freezer::isAsItWas(const Watch &watch, int first) const
{
    if (!watch.isNumber || lua_type(m_state, -1) != LUA_TNUMBER)
        return lua_rawequal(m_state, -1, first) != 0;
    const auto bits = [this](int index) {
        const bool isInteger = lua_isinteger(m_state, index) != 0;
        return std::pair(isInteger, isInteger
                                        ? lua_tointeger(m_state, index)
                                        : std::bit_cast<lua_Integer>(lua_tonumber(m_state, index)));
    };
    return bits(-1) == bits(first);
}

std::optional<Error> Freezer::undoHiddenState()
{
    // The watches lie in no fixed order, so of several the first in the script is named.
    std::optional<std::pair<int, QString>> first;
    int function = Sandbox::placeAfterProtect(m_kept + 1);
    for (const Watch &watch : m_watches) {
        const char *name = lua_getupvalue(m_state, function, watch.upvalue);
        if (!isAsItWas(watch, function + 1)) {
            lua_pushvalue(m_state, function + 1);
            lua_setupvalue(m_state, function, watch.upvalue);
            const std::pair changed(watch.line, QString(name));
            first = std::min(first.value_or(changed), changed);
        }
        lua_pop(m_state, 1);
        function += 2;
    }
    if (!first)
        return {};
    const auto &[line, name] = *first;
    return Error{.line = line == noLine ? std::nullopt : std::optional(line),
                 .cause = hiddenState(name)};
}

} // namespace tw::lua
