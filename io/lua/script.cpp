#include "io/lua/script.h"

#include "io/lua/freezer.h"
#include "io/lua/library.h"
#include "io/lua/worldobject.h"
#include "model/base/tr.h"

namespace tw::lua {

namespace {

/// The functions that a script may have.
enum class Hook : std::uint8_t { Start, Step, Check, Status, Estimate, Hopeless, Moves };
constexpr std::array hookNames{"start", "step", "check", "status", "estimate", "hopeless", "moves"};

std::int64_t budgetFor(Size size)
{
    constexpr std::int64_t least = 10'000'000;
    constexpr std::int64_t perCell = 100;
    return least + perCell * size.area();
}

/// All that a call needs stays on Lua's stack: the hooks, the keys, the world and what is watched.
class ScriptRules final : public rules::Rules
{
public:
    ScriptRules(const Script &script, const Level &level, Seed seed)
        : Rules(level, seed), m_file(script.file), m_sandbox(budgetFor(level.size())),
          m_object(m_sandbox, m_world, level)
    {
        if (m_world.piles().takeOverflow())
            m_fault = Error{
                .cause = Tr::tr(
                    "Too many tiles are piled up in one cell, or in too many different ways.")};
        else if (!m_sandbox.protect([&] { load(script.source, *level.game); }))
            m_fault = m_sandbox.error().in(m_file);
        else if (lua_checkstack(m_state, LUA_MINSTACK) == 0)
            throw std::bad_alloc();
    }

    QStringList takePrinted() override { return m_sandbox.takePrinted(); }

    void start() override { call(Hook::Start, Task::Change); }

    void step(Input input) override { call(Hook::Step, Task::Change, input); }

    Problems check() override
    {
        call(Hook::Check, Task::Check);
        return m_object.takeProblems();
    }

    std::optional<QString> status() override
    {
        if (!call(Hook::Status, Task::Look, {}, 1))
            return {};
        const QString text = lua_type(m_state, -1) == LUA_TSTRING ? textAt(m_state, -1)
                             : lua_type(m_state, -1) == LUA_TNUMBER
                                 ? m_object.arguments().textOf(m_object.arguments().variableAt(-1))
                                 : QString();
        lua_pop(m_state, 1);
        return text.left(200).simplified();
    }

    std::map<QString, QString> variables() const override { return m_object.variables(); }
    std::int64_t work() const override { return m_sandbox.work(); }

    bool hasEstimate() const override { return has(Hook::Estimate); }

    rules::Estimate estimate() override
    {
        constexpr double furthest = 1 << 24;
        if (!call(Hook::Estimate, Task::Look, {}, 2))
            return {};
        int isNumber = 0;
        const double distance = lua_tonumberx(m_state, -2, &isNumber);
        const auto group = static_cast<std::uint32_t>(lua_tointeger(m_state, -1));
        lua_pop(m_state, 2);
        if (isNumber == 0 || std::isnan(distance)) {
            fail(Hook::Estimate, {.cause = Tr::tr("estimate must return a number.")});
            return {};
        }
        const bool isEndless = std::isinf(distance) && distance > 0;
        return {isEndless ? rules::Estimate::hopeless
                          : static_cast<std::uint32_t>(std::clamp(distance, 0.0, furthest)),
                group};
    }

    bool isHopeless(Input last) override
    {
        if (!call(Hook::Hopeless, Task::Look, last, 1))
            return false;
        const bool answer = lua_toboolean(m_state, -1) != 0;
        lua_pop(m_state, 1);
        return answer;
    }

    std::optional<rules::Walker> walker() const override { return m_walker; }

    void offerMoves(const rules::Flood &walk, std::vector<rules::BigMove> &moves) override
    {
        m_object.offerInto(walk, moves);
        call(Hook::Moves, Task::Offer);
    }

private:
    using Task = WorldObject::Task;
    static constexpr int firstKey = 1 + hookNames.size();
    static constexpr int worldIndex = firstKey + keyWords.size();

    static int placeOf(Hook hook) { return Sandbox::placeAfterProtect(1 + static_cast<int>(hook)); }
    bool has(Hook hook) const { return m_has[static_cast<std::size_t>(hook)]; }

    void load(const QByteArray &source, const Game &game)
    {
        luaL_checkstack(m_state, 2 * LUA_MINSTACK, nullptr);
        openLibrary(m_state);
        m_freezer.trustTheLibrary();
        m_sandbox.run(source);
        if (lua_getglobal(m_state, "api") != LUA_TNIL && lua_tointeger(m_state, -1) != apiVersion)
            m_sandbox.raise(
                Tr::tr("This Tilewright runs scripts with api = %1. A newer one may run this.")
                    .arg(apiVersion));
        lua_settop(m_state, 0);
        for (std::size_t i = 0; i < hookNames.size(); ++i)
            m_has[i] = lua_getglobal(m_state, hookNames[i]) == LUA_TFUNCTION;
        if (!has(Hook::Step))
            m_sandbox.raise(
                Tr::tr("The script needs a function step(world, key), which must not be local."));
        for (const std::string_view word : keyWords)
            lua_pushlstring(m_state, word.data(), word.size());
        readWalker(game);
        m_object.create(declaredVariables());
        m_freezer.freeze();
    }

    std::map<QString, rules::Variable> declaredVariables()
    {
        std::map<QString, rules::Variable> variables;
        if (lua_getglobal(m_state, "variables") == LUA_TTABLE) {
            for (lua_pushnil(m_state); lua_next(m_state, -2) != 0; lua_pop(m_state, 1)) {
                if (lua_type(m_state, -2) != LUA_TSTRING)
                    m_sandbox.raise(
                        Tr::tr("Write it like this: %1").arg("variables = { lives = 3 }"));
                variables[textAt(m_state, -2)] = m_object.arguments().variableAt(-1);
            }
        }
        lua_pop(m_state, 1);
        return variables;
    }

    void readWalker(const Game &game)
    {
        const int top = lua_gettop(m_state);
        if (has(Hook::Moves)) {
            if (lua_getglobal(m_state, "walker") != LUA_TTABLE
                || lua_getfield(m_state, top + 1, "tile") != LUA_TSTRING
                || lua_getfield(m_state, top + 1, "stopped_by") != LUA_TTABLE)
                m_sandbox.raise(
                    Tr::tr("The function moves needs a walker, like this: %1")
                        .arg(R"(walker = { tile = "player", stopped_by = { "solid" } })"));
            const auto isDirection = [](const ControlSpec &spec) {
                return spec.control != Control::Action;
            };
            if (std::ranges::count_if(game.info().controls, isDirection)
                != std::ssize(allDirections))
                m_sandbox.raise(Tr::tr("A walker needs all four direction keys."));
            m_walker = rules::Walker{m_object.arguments().nameAt(top + 2)};
            for (lua_Integer i = 1; lua_rawgeti(m_state, top + 3, i) != LUA_TNIL;
                 ++i, lua_pop(m_state, 1))
                m_walker->obstacles.add(m_object.arguments().nameAt(top + 4));
        }
        lua_settop(m_state, top);
    }

    void fail(Hook hook, const Error &error)
    {
        m_fault = error.in(m_file);
        if (!error.line)
            m_fault->line = lineOfFunction(m_state, placeOf(hook));
    }

    /// Whether the script has that function and it ran well. Only then are its results on the
    /// stack.
    bool call(Hook hook, Task task, Input key = Input::None, int results = 0)
    {
        m_object.begin(task);
        m_fault.reset();
        if (!has(hook))
            return false;
        lua_pushvalue(m_state, placeOf(hook));
        lua_pushvalue(m_state, Sandbox::placeAfterProtect(worldIndex));
        if (key != Input::None)
            lua_pushvalue(m_state,
                          Sandbox::placeAfterProtect(firstKey + static_cast<int>(key) - 1));
        const bool ran = m_sandbox.call(key == Input::None ? 1 : 2, results);
        const std::optional<Error> hidden = m_freezer.undoHiddenState();
        if (ran && hidden)
            lua_pop(m_state, results);
        if (!ran || hidden)
            fail(hook, ran ? *hidden : m_object.explained(m_sandbox.error()));
        return !m_fault;
    }

    QString m_file;
    Sandbox m_sandbox;
    lua_State *m_state = m_sandbox.state();
    Freezer m_freezer{m_sandbox};
    WorldObject m_object;
    std::array<bool, hookNames.size()> m_has{};
    std::optional<rules::Walker> m_walker;
};

} // namespace

Result<std::unique_ptr<rules::Rules>> loadRules(const Script &script, const Level &level, Seed seed)
{
    if (level.size().area() > rules::World::mostCells)
        return Error{
            .cause =
                Tr::tr("Rules run only on levels of up to %1 cells.").arg(rules::World::mostCells)};
    std::unique_ptr<rules::Rules> loaded = std::make_unique<ScriptRules>(script, level, seed);
    if (loaded->fault())
        return *loaded->fault();
    return loaded;
}

} // namespace tw::lua
