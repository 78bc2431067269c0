#include "io/lua/worldobject.h"

#include "io/lua/script.h"
#include "model/base/overloaded.h"
#include "model/base/spelling.h"
#include "model/base/tr.h"

#include <QRegularExpression>

namespace tw::lua {

namespace {

WorldObject &objectAt(lua_State *state, int index)
{
    // It is the only userdata that a script ever sees.
    void *object = lua_touserdata(state, index);
    if (!object)
        Sandbox::of(state).raise(
            Tr::tr("Call the world's functions with a colon, as in world:find(\"player\")."));
    return **static_cast<WorldObject **>(object);
}

} // namespace

WorldObject::WorldObject(Sandbox &sandbox, rules::World &world, const Level &level)
    : m_sandbox(sandbox), m_state(sandbox.state()), m_world(world), m_properties(level.properties),
      m_inputs(rules::legalInputs(*level.game)), m_arguments(sandbox, world), m_pushes(world)
{}

template<int (WorldObject::*method)()>
int WorldObject::bound(lua_State *state)
{
    return (objectAt(state, 1).*method)();
}

const std::vector<luaL_Reg> &WorldObject::methods()
{
    using W = WorldObject;
    static const std::vector<luaL_Reg> all{
        {"cell", bound<&W::cell>},
        {"xy", bound<&W::xy>},
        {"next", bound<&W::next>},
        {"inside", bound<&W::inside>},
        {"has", bound<&W::has>},
        {"value", bound<&W::value>},
        {"find", bound<&W::find>},
        {"each", bound<&W::each>},
        {"count", bound<&W::count>},
        {"property", bound<&W::property>},
        {"put", bound<&W::put>},
        {"take", bound<&W::take>},
        {"move", bound<&W::move>},
        {"win", bound<&W::end<Outcome::Won>>},
        {"lose", bound<&W::end<Outcome::Lost>>},
        {"random", bound<&W::random>},
        {"problem", bound<&W::problem>},
        {"flood", bound<&W::flood>},
        {"steps", bound<&W::steps>},
        {"pushes", bound<&W::pushes>},
        {"pushes_left", bound<&W::pushesLeft>},
        {"offer", bound<&W::offer>},
    };
    return all;
}

QStringList worldFunctions()
{
    QStringList names;
    std::ranges::transform(WorldObject::methods(), std::back_inserter(names), &luaL_Reg::name);
    return names;
}

// Methods lie in a plain table, where Lua finds them fastest. Only the other names come to
// `readVariable`.
void WorldObject::create(const std::map<QString, rules::Variable> &declared)
{
    *static_cast<WorldObject **>(lua_newuserdatauv(m_state, sizeof(void *), 0)) = this;
    const int object = lua_gettop(m_state);
    lua_newtable(m_state);
    const int numbers = lua_gettop(m_state);
    for (const auto &[name, start] : declared) {
        pushText(m_state, name);
        addVariable(numbers, start);
    }
    limitVariables();
    const auto pushBound = [&](lua_CFunction function) {
        lua_pushvalue(m_state, object);
        lua_pushvalue(m_state, numbers);
        lua_pushcclosure(m_state, function, 2);
    };
    lua_newtable(m_state); // the object's metatable
    pushBound(writeVariable);
    lua_setfield(m_state, -2, "__newindex");

    lua_createtable(m_state, 0, 4 * static_cast<int>(methods().size()));
    for (const luaL_Reg &method : methods()) {
        pushBound(nextListed);
        lua_pushcclosure(m_state, method.func, 1);
        lua_setfield(m_state, -2, method.name);
    }
    for (const auto &[name, cells] :
         {std::pair("width", m_world.size().width), std::pair("height", m_world.size().height)}) {
        lua_pushinteger(m_state, cells);
        lua_setfield(m_state, -2, name);
    }
    lua_newtable(m_state);
    pushBound(readVariable);
    lua_setfield(m_state, -2, "__index");
    lua_setmetatable(m_state, -2);

    lua_setfield(m_state, -2, "__index");
    lua_setmetatable(m_state, object);
    lua_settop(m_state, object);
}

void WorldObject::require(Task task)
{
    if (m_task == task)
        return;
    m_sandbox.stop(task == Task::Change ? Tr::tr("Only start and step may change the world.")
                                        : Tr::tr("This can be used only in the function %1.")
                                              .arg(task == Task::Check ? "check" : "moves"));
}

void WorldObject::noteChange()
{
    constexpr int priceOfAChange = 20;
    if (m_world.piles().takeOverflow())
        m_sandbox.stop(
            Tr::tr("Too many tiles are piled up in one cell, or in too many different ways."));
    m_sandbox.spend(priceOfAChange);
}

std::map<QString, QString> WorldObject::variables() const
{
    std::map<QString, QString> all;
    for (std::size_t i = 0; i < m_variables.size(); ++i) {
        if (isInUse(i) || m_variables[i].lastSet == m_changeNumber)
            all[m_variables[i].name] = m_arguments.textOf(m_world.variable(i));
    }
    return all;
}

Error WorldObject::explained(Error error) const
{
    static const QRegularExpression call(R"(\Aattempt to call a number value \(method '(\w+)'\))");
    if (const QRegularExpressionMatch match = call.match(error.cause); match.hasMatch())
        error.cause = Tr::tr("The world has no function \"%1\". %2")
                          .arg(match.captured(1), adviceFor(match.captured(1), worldFunctions()));
    return error;
}

std::optional<std::size_t> WorldObject::variableInQuestion()
{
    lua_pushvalue(m_state, 2);
    if (lua_rawget(m_state, lua_upvalueindex(2)) == LUA_TNUMBER)
        return lua_tointeger(m_state, -1);
    if (lua_type(m_state, 2) != LUA_TSTRING)
        m_sandbox.raise(Tr::tr("A variable's name is a text, as in %1.").arg(R"(world["t" .. i])"));
    return {};
}

std::size_t WorldObject::addVariable(int numbers, std::optional<rules::Variable> declared)
{
    constexpr std::size_t mostNames = 10'000;
    constexpr std::size_t longestName = 200;
    static const QStringList taken = worldFunctions() << "width" << "height";
    const QString name = textAt(m_state, -1);
    if (taken.contains(name))
        m_sandbox.raise(
            Tr::tr("A variable cannot be called \"%1\", since the world has that already.")
                .arg(name));
    if (m_variables.size() == mostNames)
        m_sandbox.stop(Tr::tr("The variables have had too many different names."));
    lua_pushinteger(m_state, std::ssize(m_variables));
    lua_rawset(m_state, numbers);
    m_variables.push_back({name.left(longestName), declared.has_value()});
    m_world.declare(declared.value_or(rules::Variable()));
    return m_variables.size() - 1;
}

bool WorldObject::isInUse(std::size_t variable) const
{
    return m_variables[variable].isDeclared || m_world.variable(variable) != rules::Variable();
}

// Only those of this state count. What other states have had depends on where a search has been.
void WorldObject::limitVariables()
{
    constexpr std::size_t mostVariables = 200;
    if (m_variables.size() <= mostVariables)
        return;
    std::size_t inUse = 0;
    for (std::size_t i = 0; i < m_variables.size(); ++i)
        inUse += isInUse(i) ? 1 : 0;
    if (inUse > mostVariables)
        m_sandbox.stop(Tr::tr("There are too many variables: the limit is %1.").arg(mostVariables));
}

int WorldObject::readVariable(lua_State *state)
{
    WorldObject &self = objectAt(state, lua_upvalueindex(1));
    const std::optional<std::size_t> index = self.variableInQuestion();
    return self.m_arguments.push(index ? self.m_world.variable(*index) : rules::Variable());
}

int WorldObject::writeVariable(lua_State *state)
{
    constexpr int priceOfANewValue = 20;
    WorldObject &self = objectAt(state, lua_upvalueindex(1));
    self.require(Task::Change);
    const rules::Variable value = self.m_arguments.variableAt(3);
    std::optional<std::size_t> index = self.variableInQuestion();
    if (!index) {
        lua_pushvalue(state, 2);
        index = self.addVariable(lua_upvalueindex(2), {});
    }
    const bool wasInUse = self.isInUse(*index);
    self.m_world.setVariable(*index, value);
    self.m_variables[*index].lastSet = self.m_changeNumber;
    if (!wasInUse && self.isInUse(*index)) {
        self.m_sandbox.spend(priceOfANewValue);
        self.limitVariables();
    }
    return 0;
}

int WorldObject::cell()
{
    const auto coordinate = [this](int index) {
        return static_cast<int>(
            std::clamp<lua_Integer>(luaL_checkinteger(m_state, index), -1, limits::cellsPerSide));
    };
    return m_arguments.push(m_world.placeOf({coordinate(2), coordinate(3)}));
}

int WorldObject::xy()
{
    const Point point = m_world.pointOf(m_arguments.insideAt(2));
    return m_arguments.push(point.x) + m_arguments.push(point.y);
}

int WorldObject::next()
{
    rules::Place place = m_arguments.placeAt(2);
    const std::optional<Control> key = m_arguments.keyAt(3);
    const lua_Integer cells = lua_gettop(m_state) > 3 ? luaL_optinteger(m_state, 4, 1) : 1;
    if (!key || key == Control::Action || !m_world.isInside(place))
        return m_arguments.push(place);
    const auto way = static_cast<Direction>(*key);
    if (cells == 1 || cells == -1)
        return m_arguments.push(m_world.next(place, cells == 1 ? way : opposite(way)));
    const auto far = static_cast<int>(
        std::clamp<lua_Integer>(cells, -limits::cellsPerSide, limits::cellsPerSide));
    return m_arguments.push(m_world.placeOf(m_world.pointOf(place) + offset(way) * far));
}

int WorldObject::inside()
{
    lua_pushboolean(m_state, m_world.isInside(m_arguments.placeAt(2)));
    return 1;
}

int WorldObject::has()
{
    const rules::Place place = m_arguments.placeAt(2);
    bool isThere = m_world.has(place, m_arguments.nameAt(3));
    for (int index = lua_gettop(m_state); index > 3; --index)
        isThere = m_world.has(place, m_arguments.nameAt(index)) || isThere;
    lua_pushboolean(m_state, isThere);
    return 1;
}

int WorldObject::value()
{
    const rules::Pile pile = m_world.at(m_arguments.placeAt(2));
    const rules::Pile taken = m_world.piles().split(pile, m_arguments.nameAt(3)).taken;
    noteChange();
    return m_arguments.push(taken == rules::Pile::Empty
                                ? std::nullopt
                                : std::optional(m_world.piles().piecesOf(taken).back().value()));
}

int WorldObject::find()
{
    m_sandbox.spend(static_cast<std::int64_t>(m_world.placeCount() / 1024));
    return m_arguments.push(m_world.placesWith(m_arguments.nameAt(2)).first());
}

// The cells are listed first, so that the loop may move them about.
int WorldObject::each()
{
    constexpr std::size_t mostListed = 8 * rules::World::mostCells;
    const rules::Name name = m_arguments.nameAt(2);
    const bool isBackwards = lua_toboolean(m_state, 3) != 0;
    m_sandbox.spend(m_world.count(name) + static_cast<std::int64_t>(m_world.placeCount() / 256));
    if (m_listed.size() > mostListed)
        m_sandbox.spend(std::numeric_limits<std::int64_t>::max() / 2);
    const std::ptrdiff_t loop = std::ssize(m_listed);
    m_listed.push_back(static_cast<std::uint32_t>(loop + 1));
    m_world.placesWith(name).forEach(
        [this](rules::Place place) { m_listed.push_back(static_cast<std::uint32_t>(place)); });
    if (isBackwards)
        std::reverse(m_listed.begin() + loop + 1, m_listed.end());
    m_listed.push_back(0);
    lua_pushvalue(m_state, lua_upvalueindex(1));
    lua_pushinteger(m_state, loop);
    return 2;
}

int WorldObject::nextListed(lua_State *state)
{
    std::vector<std::uint32_t> &listed = objectAt(state, lua_upvalueindex(1)).m_listed;
    const auto loop = static_cast<std::size_t>(lua_tointeger(state, 1));
    if (loop >= listed.size() || listed[loop] >= listed.size() || listed[listed[loop]] == 0)
        return 0;
    lua_pushinteger(state, listed[listed[loop]++]);
    return 1;
}

int WorldObject::count()
{
    return m_arguments.push(m_world.count(m_arguments.nameAt(2)));
}

int WorldObject::property()
{
    luaL_checktype(m_state, 2, LUA_TSTRING);
    const auto found = m_properties.find(textAt(m_state, 2));
    if (found == m_properties.end())
        m_sandbox.raise(Tr::tr("The level has no property \"%1\".").arg(textAt(m_state, 2)));
    std::visit(Overloaded{[this](int number) { lua_pushinteger(m_state, number); },
                          [this](double number) { lua_pushnumber(m_state, number); },
                          [&](const auto &) { pushText(m_state, valueToText(found->second)); }},
               found->second);
    return 1;
}

int WorldObject::put()
{
    require(Task::Change);
    const rules::Place place = m_arguments.insideAt(2);
    const rules::Name name = m_arguments.nameAt(3);
    const std::optional<std::int64_t> value =
        lua_isnoneornil(m_state, 4) ? std::nullopt : std::optional(luaL_checkinteger(m_state, 4));
    const std::optional<rules::Pile> pile = m_world.piles().with(m_world.at(place), name, value);
    if (!pile)
        m_sandbox.raise(Tr::tr("The description has no such tile to put there."));
    noteChange();
    m_world.set(place, *pile);
    return 0;
}

int WorldObject::take()
{
    require(Task::Change);
    const rules::Place place = m_arguments.placeAt(2);
    const rules::Piles::Split split =
        m_world.piles().split(m_world.at(place), m_arguments.nameAt(3));
    noteChange();
    if (split.taken != rules::Pile::Empty)
        m_world.set(place, split.left);
    lua_pushboolean(m_state, split.taken != rules::Pile::Empty);
    return 1;
}

int WorldObject::move()
{
    require(Task::Change);
    const rules::Name name = m_arguments.nameAt(2);
    const rules::Place from = m_arguments.placeAt(3);
    lua_pushboolean(m_state, m_world.move(name, from, m_arguments.insideAt(4)));
    noteChange();
    return 1;
}

template<Outcome outcome>
int WorldObject::end()
{
    require(Task::Change);
    m_world.end(outcome, textAt(m_state, 2).left(200));
    return 0;
}

int WorldObject::random()
{
    require(Task::Change);
    const lua_Integer most = luaL_checkinteger(m_state, 2);
    luaL_argcheck(m_state, most >= 1 && most <= std::numeric_limits<int>::max(), 2, "out of range");
    return m_arguments.push(1 + m_world.random(static_cast<int>(most)));
}

int WorldObject::problem()
{
    constexpr std::size_t mostProblems = 100;
    constexpr std::array<const char *, 3> severities{"warning", "error", nullptr};
    require(Task::Check);
    luaL_checktype(m_state, 2, LUA_TSTRING);
    Problem found{
        .code = "rule-check",
        .severity = static_cast<Severity>(luaL_checkoption(m_state, 4, "error", severities.data())),
        .message = textAt(m_state, 2).left(500).simplified()};
    if (!lua_isnoneornil(m_state, 3))
        found.at = m_world.pointOf(m_arguments.insideAt(3));
    if (m_problems.size() < mostProblems)
        m_problems.push_back(found);
    return 0;
}

int WorldObject::flood()
{
    if (!m_ownFlood)
        m_ownFlood.emplace(m_world);
    const rules::Place from = m_arguments.insideAt(2);
    m_ownFlood->spread(from, m_arguments.namesFrom(3));
    m_flood = &*m_ownFlood;
    m_sandbox.spend(std::ssize(m_flood->reached())
                    + static_cast<std::int64_t>(m_world.piles().count()));
    return m_arguments.push(std::ssize(m_flood->reached()));
}

int WorldObject::steps()
{
    if (!m_flood)
        m_sandbox.raise(Tr::tr("Call world:flood before world:steps."));
    return m_arguments.push(m_flood->stepsTo(m_arguments.placeAt(2)));
}

void WorldObject::preparePushes(int goalIndex)
{
    const rules::Name goal = m_arguments.nameAt(goalIndex);
    m_pushes.prepare(goal, m_arguments.nameAt(goalIndex + 1));
    m_sandbox.spend(m_pushes.takeWork());
}

int WorldObject::pushes()
{
    preparePushes(3);
    return m_arguments.push(m_pushes.toNearestGoal(m_arguments.placeAt(2)));
}

int WorldObject::pushesLeft()
{
    preparePushes(3);
    const std::optional<int> total = m_pushes.toOwnGoals(m_arguments.nameAt(2));
    m_sandbox.spend(m_pushes.takeWork());
    return m_arguments.push(total);
}

int WorldObject::offer()
{
    constexpr int priceOfAMove = 100;
    require(Task::Offer);
    const rules::Place from = m_arguments.placeAt(2);
    const std::optional<Control> key = m_arguments.keyAt(3);
    const Input input = key ? rules::inputFor(*key) : Input::None;
    luaL_argcheck(m_state, std::ranges::count(m_inputs, input) > 0, 3, "not a key of this game");
    m_sandbox.spend(priceOfAMove);
    if (m_walk->stepsTo(from))
        m_offers->push_back({from, input});
    return 0;
}

} // namespace tw::lua
