#pragma once

#include "io/lua/arguments.h"
#include "model/rules/pushtable.h"

namespace tw::lua {

/// The `world` that a script's functions are given.
class WorldObject
{
public:
    /// What the script's function is for, which decides what it may do.
    enum class Task : std::uint8_t { Change, Look, Check, Offer };

    WorldObject(Sandbox &sandbox, rules::World &world, const Level &level);

    Arguments &arguments() { return m_arguments; }
    /// Pushes the object. Any variable that is not among these is 0 until it is set. Raises.
    void create(const std::map<QString, rules::Variable> &declared);
    /// As `Rules::variables`.
    std::map<QString, QString> variables() const;
    /// A misspelt method reads as a variable, so Lua complains of calling a number. This says more.
    Error explained(Error error) const;

    /// Before each call. Nothing of the last one is left for the script to see.
    void begin(Task task)
    {
        m_task = task;
        m_flood = task == Task::Offer ? m_walk : nullptr;
        m_listed.clear();
        m_changeNumber += task == Task::Change ? 1 : 0;
    }
    /// Before `begin(Task::Offer)`.
    void offerInto(const rules::Flood &walk, std::vector<rules::BigMove> &moves)
    {
        m_walk = &walk;
        m_offers = &moves;
    }
    Problems takeProblems() { return std::exchange(m_problems, {}); }

private:
    struct KnownVariable
    {
        QString name;
        bool isDeclared = false;
        std::int64_t lastSet = -1; ///< As `m_changeNumber`.
    };

    template<int (WorldObject::*method)()>
    static int bound(lua_State *state);
    static const std::vector<luaL_Reg> &methods();
    friend QStringList worldFunctions();
    static int nextListed(lua_State *state);
    static int readVariable(lua_State *state);
    static int writeVariable(lua_State *state);

    /// By the name that is being read or set.
    std::optional<std::size_t> variableInQuestion();
    /// Its name is on top of the stack, and goes into the table at `numbers`.
    std::size_t addVariable(int numbers, std::optional<rules::Variable> declared);
    bool isInUse(std::size_t variable) const;
    void limitVariables();
    void require(Task task);
    void noteChange();
    void preparePushes(int goalIndex);

    // The methods. Their arguments begin at index 2.
    int cell();
    int xy();
    int next();
    int inside();
    int has();
    int value();
    int find();
    int each();
    int count();
    int property();
    int put();
    int take();
    int move();
    template<Outcome outcome>
    int end();
    int random();
    int problem();
    int flood();
    int steps();
    int pushes();
    int pushesLeft();
    int offer();

    Sandbox &m_sandbox;
    lua_State *m_state;
    rules::World &m_world;
    Fields m_properties;
    std::vector<Input> m_inputs;
    Arguments m_arguments;
    /// All that any state has had, in the order of the world's.
    std::vector<KnownVariable> m_variables;
    std::int64_t m_changeNumber = 0;
    std::optional<rules::Flood> m_ownFlood;
    rules::PushTable m_pushes;

    Task m_task = Task::Look;
    const rules::Flood *m_flood = nullptr;
    /// What `each` has still to give: for every loop, the position that it has come to, its cells
    /// and a 0.
    std::vector<std::uint32_t> m_listed;
    const rules::Flood *m_walk = nullptr;
    std::vector<rules::BigMove> *m_offers = nullptr;
    Problems m_problems;
};

} // namespace tw::lua
