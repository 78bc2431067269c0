#include "io/lua/sandbox.h"

#include "model/base/limits.h"
#include "model/base/tr.h"

#include <QRegularExpression>

namespace tw::lua {

namespace {

constexpr const char *scriptName = "=script";
constexpr int handlerIndex = 1;
constexpr int instructionsPerTick = 1000;
constexpr std::size_t mostBytes = 64 * limits::megabyte;
/// One instruction can compare two whole strings, so they are kept short.
constexpr std::size_t mostStringBytes = 100'000;

QString outOfMemory()
{
    return Tr::tr("The script needs too much memory. The limits are %1 MB in all, and %2 bytes for "
                  "a string.")
        .arg(mostBytes / limits::megabyte)
        .arg(mostStringBytes);
}

} // namespace

QString textAt(lua_State *state, int index)
{
    std::size_t length = 0;
    const char *text = lua_tolstring(state, index, &length);
    return QString::fromUtf8(text, static_cast<qsizetype>(length));
}

std::optional<int> lineOfFunction(lua_State *state, int index)
{
    lua_Debug about;
    lua_pushvalue(state, index);
    lua_getinfo(state, ">S", &about);
    return qstrcmp(about.source, scriptName) == 0 ? std::optional(about.linedefined) : std::nullopt;
}

void pushText(lua_State *state, const QString &text)
{
    const QByteArray bytes = text.toUtf8();
    lua_pushlstring(state, bytes.constData(), bytes.size());
}

Sandbox::Sandbox(std::int64_t budget) : m_budget(budget), m_state(lua_newstate(allocate, this))
{
    Q_CHECK_PTR(m_state);
    *static_cast<Sandbox **>(lua_getextraspace(m_state)) = this;
    lua_sethook(m_state, onInstructions, LUA_MASKCOUNT, instructionsPerTick);
    lua_pushcfunction(m_state, onError);
}

Sandbox::~Sandbox()
{
    lua_close(m_state);
}

void *Sandbox::allocate(void *sandbox, void *block, std::size_t oldSize, std::size_t newSize)
{
    Sandbox &self = *static_cast<Sandbox *>(sandbox);
    // For a new block, Lua passes the kind of object in place of a size.
    const bool isString = !block && oldSize == LUA_TSTRING;
    const std::size_t held = block ? oldSize : 0;
    if (newSize == 0) {
        self.m_bytes -= held;
        std::free(block);
        return nullptr;
    }
    if (newSize > held
        && (newSize - held > mostBytes - self.m_bytes || (isString && newSize > mostStringBytes))) {
        // Lua answers with a full collection.
        self.m_left -= static_cast<std::int64_t>(self.m_bytes / 32);
        return nullptr;
    }
    void *moved = std::realloc(block, newSize);
    if (moved) {
        self.m_bytes = self.m_bytes - held + newSize;
        self.m_left -= static_cast<std::int64_t>(newSize / 64);
    }
    return moved;
}

void Sandbox::onInstructions(lua_State *state, lua_Debug *)
{
    Sandbox &self = of(state);
    self.spend(instructionsPerTick);
    // A few instructions take far longer than the rest, such as one that passes on a huge list of
    // values.
    constexpr std::chrono::seconds mostTime(3);
    constexpr int fewestTicks = 4;
    const auto now = std::chrono::steady_clock::now();
    if (++self.m_ticks <= 2)
        self.m_firstTick = now;
    else if (self.m_ticks >= fewestTicks && now - self.m_firstTick > mostTime)
        self.stopForWork();
}

std::optional<int> Sandbox::scriptLine() const
{
    constexpr int deepest = 50;
    lua_Debug frame;
    for (int level = 0; level < deepest && lua_getstack(m_state, level, &frame) != 0; ++level) {
        lua_getinfo(m_state, "Sl", &frame);
        if (frame.currentline > 0 && qstrcmp(frame.source, scriptName) == 0)
            return frame.currentline;
    }
    return {};
}

Error Sandbox::errorOnTop() const
{
    static const QRegularExpression place(R"(\A(?:script:(\d+)|library:\d+): )");
    constexpr qsizetype longest = 500;
    Error error{.line = scriptLine(), .cause = textAt(m_state, -1).left(longest)};
    if (const QRegularExpressionMatch match = place.match(error.cause); match.hasMatch()) {
        error.cause.remove(0, match.capturedLength());
        if (match.hasCaptured(1))
            error.line = match.captured(1).toInt();
    }
    if (error.cause.isEmpty())
        error.cause = Tr::tr("The script raised an error without a message.");
    return error;
}

int Sandbox::onError(lua_State *state)
{
    if (Sandbox &self = of(state); !self.m_isStopped)
        self.m_error = self.errorOnTop();
    return 1;
}

bool Sandbox::call(int arguments, int results)
{
    m_left = m_budget;
    m_ticks = 0;
    m_isStopped = false;
    const int status = lua_pcall(m_state, arguments, results, handlerIndex);
    if (status == LUA_OK)
        return true;
    if (status != LUA_ERRRUN && !m_isStopped)
        m_error = {.cause = outOfMemory()};
    lua_pop(m_state, 1);
    return false;
}

bool Sandbox::protect(const std::function<void()> &work)
{
    const lua_CFunction runWork = [](lua_State *state) {
        const auto *given = *static_cast<const std::function<void()> **>(lua_touserdata(state, 1));
        lua_pop(state, 1);
        (*given)();
        return lua_gettop(state);
    };
    const std::function<void()> *pointer = &work;
    lua_pushcfunction(m_state, runWork);
    lua_pushlightuserdata(m_state, static_cast<void *>(&pointer));
    return call(1, LUA_MULTRET);
}

void Sandbox::run(const QByteArray &source)
{
    // "t" refuses bytecode, which Lua does not check.
    if (luaL_loadbufferx(m_state, source.constData(), source.size(), scriptName, "t") != LUA_OK)
        lua_error(m_state);
    lua_call(m_state, 0, 0);
}

void Sandbox::raise(const QString &cause)
{
    pushText(m_state, cause.left(1000));
    lua_error(m_state);
    std::abort();
}

void Sandbox::stop(const QString &cause)
{
    if (!std::exchange(m_isStopped, true))
        m_error = {.line = scriptLine(), .cause = cause};
    raise(cause);
}

void Sandbox::stopForWork()
{
    stop(Tr::tr("The script has run for too long, perhaps in an endless loop."));
}

void Sandbox::passOnStop(int status)
{
    if (m_isStopped || status == LUA_ERRMEM)
        stop(outOfMemory()); // an earlier cause stands
}

void Sandbox::print(const QString &line)
{
    constexpr qsizetype mostLines = 200;
    constexpr qsizetype longest = 500;
    if (m_printed.size() <= mostLines)
        m_printed.append(m_printed.size() < mostLines ? line.left(longest) : QString(QChar(u'…')));
}

} // namespace tw::lua
