#pragma once

#include "io/lua/sandbox.h"

#include <unordered_map>
#include <unordered_set>

namespace tw::lua {

/// Keeps a script from having state of its own. Once it has been loaded, all the tables that it can
/// reach refuse changes, and the local variables that its functions share are watched.
class Freezer
{
public:
    explicit Freezer(Sandbox &sandbox) : m_sandbox(sandbox), m_state(sandbox.state()) {}

    /// Before the script runs: the functions that there are now need no watching. Raises.
    void trustTheLibrary();
    /// Raises. It pushes what it watches, which must then stay on the stack.
    void freeze();
    /// After a call. If that changed a shared local variable, puts it back and says which.
    std::optional<Error> undoHiddenState();

private:
    /// The function and the variable's first value are on the stack, in that order.
    struct Watch
    {
        int upvalue = 0;
        bool isNumber = false;
        int line = 0; ///< Of the first function that uses it.
    };

    void visit(int index);
    void freezeTable();
    void watchFunction();
    bool isAsItWas(const Watch &watch, int first) const;

    Sandbox &m_sandbox;
    lua_State *m_state;
    std::unordered_set<const void *> m_seen;
    std::vector<Watch> m_watches;
    std::unordered_map<const void *, std::size_t> m_watchOf; ///< By the variable.
    // While freezing: the places of two lists on the stack, and the length of the first.
    int m_waiting = 0;
    int m_kept = 0;
    lua_Integer m_waitingCount = 0;
};

/// Pushes the table that really holds the fields of the one at `index`, which may be frozen.
void pushContents(lua_State *state, int index);

} // namespace tw::lua
