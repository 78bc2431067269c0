#include "io/lua/sandbox.h"

#include "io/platform/process.h"
#include "model/base/limits.h"
#include "model/base/tr.h"

#include <QRegularExpression>

namespace tw::lua {

namespace {

constexpr const char *scriptName = "=script";
constexpr int handlerIndex = 1;
constexpr int instructionsPerTick = 1000;
constexpr std::size_t mostBytes = 64 * limits::megabyte;

/// It lies before each block of Lua's memory.
struct alignas(std::max_align_t) BlockHeader
{
    std::int64_t serial = 0;
};

/// How many values the function that is being called, or that returns, has been handed at least.
int valuesInFrame(lua_State *state, lua_Debug *frame)
{
    // Lua does not say how many stand behind "...", but gives each by its negative number.
    int extra = 0;
    for (int probe = 64; lua_getlocal(state, frame, -probe); probe *= 2) {
        lua_pop(state, 1);
        extra = probe;
    }
    return lua_gettop(state) + extra;
}

/// Compiles `source` a byte at a time, and gives how much of it Lua read before it gave up.
qsizetype lengthCompiled(lua_State *state, const QByteArray &source)
{
    const lua_Reader readAByte = [](lua_State *, void *data, std::size_t *size) {
        QByteArrayView &left = *static_cast<QByteArrayView *>(data);
        const char *const next = left.data();
        *size = left.isEmpty() ? 0 : 1;
        left = left.sliced(static_cast<qsizetype>(*size));
        return next;
    };
    QByteArrayView left = source;
    lua_load(state, readAByte, &left, scriptName, "t");
    lua_pop(state, 1);
    return source.size() - left.size();
}

/// Of a character outside ASCII, Lua's message shows only the first byte, as a number. This puts
/// one that shows the character in its place, on top of the stack.
void explainStrayCharacter(lua_State *state, const QByteArray &source)
{
    static const QRegularExpression stray(R"(\A(script:\d+: ).* near '<\\([12]\d\d)>'\z)");
    const QRegularExpressionMatch match = stray.match(textAt(state, -1));
    const int firstByte = match.captured(2).toInt();
    if (firstByte < 0x80)
        return;
    const qsizetype at =
        source.first(lengthCompiled(state, source)).lastIndexOf(static_cast<char>(firstByte));
    const char32_t code = QString::fromUtf8(source.mid(at, 4)).toUcs4().value(0);
    const QChar::Category category = QChar::category(code);
    const QString form =
        category == QChar::Punctuation_InitialQuote || category == QChar::Punctuation_FinalQuote
                || code == u'„' || code == u'‚'
            ? Tr::tr("%1 (U+%2) is a curly quote. Lua needs straight quotes, as in \"text\".")
        : QChar::isSpace(code)
            ? Tr::tr("\"%1\" (U+%2) only looks like a space. Type a plain one in its place.")
            : Tr::tr("Lua takes the character \"%1\" (U+%2) only in strings and comments.");
    pushText(state, match.captured(1)
                        + form.arg(QString::fromUcs4(&code, 1),
                                   QString::number(code, 16).toUpper().rightJustified(4, u'0')));
}

} // namespace

std::string_view bytesAt(lua_State *state, int index)
{
    std::size_t length = 0;
    const char *text = luaL_checklstring(state, index, &length);
    return {text, length};
}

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

Sandbox::Sandbox(std::int64_t budget, std::size_t mostStringBytes)
    : m_budget(budget), m_mostStringBytes(mostStringBytes), m_state(lua_newstate(allocate, this))
{
    Q_CHECK_PTR(m_state);
    *static_cast<Sandbox **>(lua_getextraspace(m_state)) = this;
    lua_pushcfunction(m_state, onError);
}

Sandbox::~Sandbox()
{
    lua_close(m_state);
}

QString Sandbox::outOfMemory() const
{
    return Tr::tr("The script needs too much memory. The limits are %1 MB in all, and %2 bytes for "
                  "a string.")
        .arg(mostBytes / limits::megabyte)
        .arg(m_mostStringBytes);
}

void *Sandbox::allocate(void *sandbox, void *block, std::size_t oldSize, std::size_t newSize)
{
    Sandbox &self = *static_cast<Sandbox *>(sandbox);
    // For a new block, Lua passes the kind of object in place of a size.
    const bool isString = !block && oldSize == LUA_TSTRING;
    const std::size_t held = block ? oldSize : 0;
    BlockHeader *header = block ? static_cast<BlockHeader *>(block) - 1 : nullptr;
    if (newSize == 0) {
        self.m_bytes -= held;
        std::free(header);
        return nullptr;
    }
    if (newSize > held
        && (newSize - held > mostBytes - self.m_bytes
            || (isString && newSize > self.m_mostStringBytes))) {
        // Lua answers with a full collection.
        self.m_left -= static_cast<std::int64_t>(self.m_bytes / 32);
        return nullptr;
    }
    auto *moved = static_cast<BlockHeader *>(std::realloc(header, sizeof(BlockHeader) + newSize));
    if (!moved)
        return nullptr;
    moved->serial = ++self.m_blocksMade;
    self.m_bytes = self.m_bytes - held + newSize;
    self.m_left -= static_cast<std::int64_t>(newSize / 64);
    return moved + 1;
}

std::int64_t Sandbox::serialOf(const void *object)
{
    return (static_cast<const BlockHeader *>(object) - 1)->serial;
}

void Sandbox::onEvent(lua_State *state, lua_Debug *event)
{
    constexpr int valuesPerInstruction = 64;
    if (event->event == LUA_HOOKCOUNT)
        of(state).onTick();
    else
        of(state).spend(valuesInFrame(state, event) / valuesPerInstruction);
}

void Sandbox::onTick()
{
    constexpr int ticksOfAShortCall = 4;
    constexpr std::chrono::seconds leastTime(3);
    constexpr std::chrono::microseconds timePerInstruction(1);
    spend(instructionsPerTick);
    if (++m_ticks < ticksOfAShortCall)
        return;
    if (m_ticks == ticksOfAShortCall) {
        // One instruction can pass on a huge list of values. Short calls are spared the counting.
        lua_sethook(m_state, onEvent, LUA_MASKCOUNT | LUA_MASKCALL | LUA_MASKRET,
                    instructionsPerTick);
        m_time.emplace(leastTime);
    }
    // Lua gives no way to count the comparing of huge strings. So that an endless loop of that ends
    // too, a call may not be some fifty times slower than its count says.
    m_time->extend((std::exchange(m_leftAtLastTick, m_left) - m_left) * timePerInstruction);
    if (m_time->isSpent())
        stopForWork();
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
    const sys::PlainLocale plainLocale;
    // Setting the hook starts its count anew, so no call is charged for the one before.
    lua_sethook(m_state, onEvent, LUA_MASKCOUNT, instructionsPerTick);
    m_left = m_leftAtLastTick = m_budget;
    m_ticks = 0;
    ++m_callNumber;
    m_isStopped = false;
    const int status = lua_pcall(m_state, arguments, results, handlerIndex);
    // What has run since the last tick is not known.
    m_work += m_budget - std::max<std::int64_t>(m_left, 0) + instructionsPerTick / 10;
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
    if (luaL_loadbufferx(m_state, source.constData(), source.size(), scriptName, "t") != LUA_OK) {
        explainStrayCharacter(m_state, source);
        lua_error(m_state);
    }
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
