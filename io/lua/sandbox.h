#pragma once

#include "model/base/result.h"
#include "model/base/timebudget.h"

#include <functional>

// Debian's C++ build of Lua raises errors as exceptions, so destructors run when one passes.
#include <lua.hpp>

/// Rules that are written in Lua. docs/rules.md has what a script may use.
namespace tw::lua {

/// A Lua state for a stranger's script. It reaches nothing outside, and each call has a budget.
/// Functions that "raise" may be used only inside a call.
class Sandbox
{
public:
    /// One instruction can compare two whole strings, so they are kept short.
    static constexpr std::size_t usualStringBytes = 100'000;

    /// Work is counted in instructions of Lua. `budget` is that of each call.
    explicit Sandbox(std::int64_t budget, std::size_t mostStringBytes = usualStringBytes);
    ~Sandbox();
    Q_DISABLE_COPY_MOVE(Sandbox)

    static Sandbox &of(lua_State *state)
    {
        return **static_cast<Sandbox **>(lua_getextraspace(state));
    }
    lua_State *state() const { return m_state; }

    /// Calls the function that lies under its arguments. If that fails, see `error`.
    bool call(int arguments, int results);
    /// Runs host code as a call. All that `work` pushes stays on the stack.
    bool protect(const std::function<void()> &work);
    /// Where a value that the first `protect` pushed at `index` lies afterwards.
    static int placeAfterProtect(int index) { return index + 1; }
    /// Compiles and runs the script's text. Raises.
    void run(const QByteArray &source);
    /// That of the last call which failed, with the script's line if it is known.
    const Error &error() const { return m_error; }

    /// Counts the calls, so that what is kept for one is not taken for another's.
    std::int64_t callNumber() const { return m_callNumber; }
    /// Of all calls so far.
    std::int64_t work() const { return m_work; }
    /// For a table or a closure, from `lua_topointer`: a number that is higher for a newer one.
    static std::int64_t serialOf(const void *object);

    /// Raises if that overdraws the budget.
    void spend(std::int64_t work)
    {
        m_left -= work;
        if (m_left < 0)
            stopForWork();
    }
    [[noreturn]] void raise(const QString &cause);
    /// Raises an error that `pcall` does not catch.
    [[noreturn]] void stop(const QString &cause);
    /// For `pcall`, after a call with this status: raises again what must not be caught.
    void passOnStop(int status);

    void print(const QString &line);
    QStringList takePrinted() { return std::exchange(m_printed, {}); }

private:
    static void *allocate(void *sandbox, void *block, std::size_t oldSize, std::size_t newSize);
    static void onEvent(lua_State *state, lua_Debug *event);
    static int onError(lua_State *state);
    void onTick();
    [[noreturn]] void stopForWork();
    std::optional<int> scriptLine() const;
    Error errorOnTop() const;
    QString outOfMemory() const;

    std::int64_t m_budget;
    std::size_t m_mostStringBytes;
    std::int64_t m_left = 0;
    std::int64_t m_work = 0;
    std::size_t m_bytes = 0;
    std::int64_t m_blocksMade = 0;
    std::int64_t m_callNumber = 0;
    // Of this call: how often the instructions have been counted, and what was left the last time.
    int m_ticks = 0;
    std::int64_t m_leftAtLastTick = 0;
    std::optional<TimeBudget> m_time;
    bool m_isStopped = false;
    Error m_error;
    QStringList m_printed;
    lua_State *m_state;
};

/// The string or number at `index`; empty for any other value.
QString textAt(lua_State *state, int index);
/// That string or number in Lua's own bytes. Raises for any other value.
std::string_view bytesAt(lua_State *state, int index);
/// Where the function at `index` begins, if it is the script's.
std::optional<int> lineOfFunction(lua_State *state, int index);
void pushText(lua_State *state, const QString &text);

} // namespace tw::lua
