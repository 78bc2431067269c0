#include "io/lua/arguments.h"

#include "model/base/tr.h"

namespace tw::lua {

namespace {

std::string_view stringAt(lua_State *state, int index)
{
    luaL_checktype(state, index, LUA_TSTRING);
    return bytesAt(state, index);
}

} // namespace

rules::Place Arguments::insideAt(int index) const
{
    const rules::Place place = placeAt(index);
    if (!m_world.isInside(place))
        m_sandbox.raise(Tr::tr("That cell is outside the level."));
    return place;
}

rules::Name Arguments::learnName(int index)
{
    const std::string_view word = stringAt(m_state, index);
    auto known = m_names.find(word);
    if (known == m_names.end()) {
        constexpr int priceOfANewName = 10'000;
        m_sandbox.spend(priceOfANewName);
        const Result<rules::Name> name = m_world.nameCalled(textAt(m_state, index).left(200));
        if (!name)
            m_sandbox.raise(name.error().cause);
        known = m_names.emplace(word, *name).first;
    }
    Spelling &spelling = m_spellings[slotOf(lua_topointer(m_state, index))];
    lua_pushvalue(m_state, index);
    lua_rawsetp(m_state, LUA_REGISTRYINDEX, &spelling);
    spelling = {lua_topointer(m_state, index), known->second};
    return spelling.name;
}

rules::NameSet Arguments::namesFrom(int index)
{
    rules::NameSet names;
    for (const int top = lua_gettop(m_state); index <= top; ++index)
        names.add(nameAt(index));
    return names;
}

std::optional<Control> Arguments::keyAt(int index) const
{
    if (lua_type(m_state, index) != LUA_TSTRING)
        return {};
    const std::string_view word = bytesAt(m_state, index);
    for (std::size_t i = 0; i < keyWords.size(); ++i) {
        if (word.starts_with(keyWords[i].front()) && keyWords[i] == word)
            return static_cast<Control>(i);
    }
    return {};
}

rules::Variable Arguments::variableAt(int index)
{
    using Kind = rules::Variable::Kind;
    constexpr std::size_t longestText = 200;
    constexpr std::size_t mostTexts = 100'000;
    const int type = lua_type(m_state, index);
    if (lua_isinteger(m_state, index) != 0)
        return {Kind::Integer, lua_tointeger(m_state, index)};
    if (type == LUA_TNUMBER)
        return {Kind::Real, std::bit_cast<std::int64_t>(lua_tonumber(m_state, index))};
    if (type == LUA_TBOOLEAN || type == LUA_TNIL)
        return {type == LUA_TNIL ? Kind::Nothing : Kind::Boolean, lua_toboolean(m_state, index)};
    if (type != LUA_TSTRING || lua_rawlen(m_state, index) > longestText)
        m_sandbox.raise(Tr::tr(
            "A variable of the world holds a number, a cell, true, false, nil or a short text."));
    auto known = m_textNumbers.find(stringAt(m_state, index));
    if (known == m_textNumbers.end()) {
        if (m_texts.size() == mostTexts)
            m_sandbox.stop(Tr::tr("The variables have held too many different texts."));
        known = m_textNumbers.emplace(stringAt(m_state, index), std::ssize(m_texts)).first;
        m_texts.emplace_back(known->first);
    }
    return {Kind::Text, known->second};
}

int Arguments::push(rules::Variable value) const
{
    using Kind = rules::Variable::Kind;
    switch (value.kind) {
    case Kind::Integer:
        lua_pushinteger(m_state, value.bits);
        break;
    case Kind::Real:
        lua_pushnumber(m_state, std::bit_cast<double>(value.bits));
        break;
    case Kind::Boolean:
        lua_pushboolean(m_state, value.bits != 0);
        break;
    case Kind::Text:
        lua_pushlstring(m_state, m_texts[value.bits].data(), m_texts[value.bits].size());
        break;
    case Kind::Nothing:
        lua_pushnil(m_state);
        break;
    }
    return 1;
}

QString Arguments::textOf(rules::Variable value) const
{
    using Kind = rules::Variable::Kind;
    switch (value.kind) {
    case Kind::Integer:
        return QString::number(value.bits);
    case Kind::Real:
        return QString::number(std::bit_cast<double>(value.bits));
    case Kind::Boolean:
        return value.bits != 0 ? "true" : "false";
    case Kind::Text:
        return QString::fromStdString(std::string(m_texts[value.bits])).simplified();
    case Kind::Nothing:
        break;
    }
    return "nil";
}

} // namespace tw::lua
