#pragma once

#include "io/lua/sandbox.h"
#include "model/rules/rules.h"

namespace tw::lua {

/// The keys as a script spells them, in the order of `Control`.
inline constexpr std::array<std::string_view, 5> keyWords{"right", "up", "left", "down", "action"};

/// Turns the values on Lua's stack into the world's own, and back. A wrong one raises an error.
class Arguments
{
public:
    Arguments(Sandbox &sandbox, rules::World &world)
        : m_sandbox(sandbox), m_state(sandbox.state()), m_world(world)
    {}

    rules::Place placeAt(int index) const
    {
        int isInteger = 0;
        const lua_Integer number = lua_tointegerx(m_state, index, &isInteger);
        if (isInteger == 0 || static_cast<lua_Unsigned>(number) >= m_world.placeCount())
            luaL_typeerror(m_state, index, "cell");
        return static_cast<rules::Place>(number);
    }
    /// One that is in the level.
    rules::Place insideAt(int index) const;
    /// A count or a cell, or else nil. Each `push` gives the number of values that it has pushed.
    template<typename Whole>
    int push(std::optional<Whole> whole) const
    {
        if (whole)
            lua_pushinteger(m_state, static_cast<lua_Integer>(*whole));
        else
            lua_pushnil(m_state);
        return 1;
    }
    template<typename Whole>
    int push(Whole whole) const
    {
        return push(std::optional(whole));
    }

    rules::Name nameAt(int index)
    {
        const void *string = lua_topointer(m_state, index);
        const Spelling &known = m_spellings[slotOf(string)];
        return string && known.string == string ? known.name : learnName(index);
    }
    /// Those from `index` to the top of the stack.
    rules::NameSet namesFrom(int index);
    /// Nothing for any value that is no key.
    std::optional<Control> keyAt(int index) const;

    rules::Variable variableAt(int index);
    int push(rules::Variable value) const;
    QString textOf(rules::Variable value) const;

private:
    /// A name is known again by the address of Lua's string, which is kept alive for that.
    struct Spelling
    {
        const void *string = nullptr;
        rules::Name name{};
    };
    static constexpr std::size_t slotCount = 512;

    static std::size_t slotOf(const void *string)
    {
        return (reinterpret_cast<std::uintptr_t>(string) * 0x9e3779b97f4a7c15U >> 40U) % slotCount;
    }
    rules::Name learnName(int index);

    Sandbox &m_sandbox;
    lua_State *m_state;
    rules::World &m_world;
    std::array<Spelling, slotCount> m_spellings;
    std::map<std::string, rules::Name, std::less<>> m_names;
    std::map<std::string, std::int64_t, std::less<>> m_textNumbers;
    std::vector<std::string_view> m_texts;
};

} // namespace tw::lua
