#include "io/lua/packer.h"

#include "io/lua/library.h"
#include "model/base/overloaded.h"
#include "model/base/tr.h"
#include "model/schema/words.h"

namespace tw::lua {
namespace {

/// One call of a function of the script. All that raises is used inside `run`.
class PackerCall
{
public:
    PackerCall(const Script &script, const char *function) : m_script(script), m_function(function)
    {}

    /// `push` gives the arguments, and `take` finds the result on top of the stack.
    Status run(qint64 dataBytes, const std::function<void()> &push,
               const std::function<void()> &take)
    {
        if (dataBytes > Packer::mostBytes)
            return Error{.cause = Tr::tr("A script can read at most %1 MB.")
                                      .arg(Packer::mostBytes / limits::megabyte)};
        const bool isDone = m_sandbox.protect([&] {
            openLibrary(m_state, Packing::Given);
            m_sandbox.run(m_script.source);
            const int top = lua_gettop(m_state);
            if (lua_getglobal(m_state, m_function) != LUA_TFUNCTION)
                m_sandbox.raise(Tr::tr("The script has no function \"%1\".").arg(m_function));
            push();
            lua_call(m_state, lua_gettop(m_state) - top - 1, 1);
            take();
        });
        // The caller names the level's file.
        return isDone ? Status(Done{}) : Error{.cause = m_sandbox.error().in(m_script.file).text()};
    }

    void pushBytes(const QByteArray &bytes) const
    {
        lua_pushlstring(m_state, bytes.constData(), bytes.size());
    }

    QByteArray takeBytes()
    {
        require(lua_type(m_state, -1) == LUA_TSTRING, Tr::tr("a string"));
        const std::string_view bytes = bytesAt(m_state, -1);
        QByteArray taken(bytes.data(), std::ssize(bytes));
        lua_pop(m_state, 1);
        return taken;
    }

    template<typename Items, typename Push>
    void pushList(const Items &items, Push push) const
    {
        lua_createtable(m_state, static_cast<int>(std::size(items)), 0);
        for (lua_Integer i = 0; const auto &item : items) {
            push(item);
            lua_rawseti(m_state, -2, ++i);
        }
    }

    /// Calls `take` with each item of the list on top in turn, which it pops.
    void forEachItem(const QString &what, lua_Integer most, const std::function<void()> &take)
    {
        require(lua_istable(m_state, -1) && std::cmp_less_equal(lua_rawlen(m_state, -1), most),
                what);
        const auto count = static_cast<lua_Integer>(lua_rawlen(m_state, -1));
        for (lua_Integer i = 1; i <= count; ++i) {
            lua_rawgeti(m_state, -1, i);
            take();
        }
        lua_pop(m_state, 1);
    }

    void pushLevel(const Level &level) const
    {
        pushFields(level.properties);
        setNumber("width", level.size().width);
        setNumber("height", level.size().height);
        for (const GridIndex index : level.schema->gridIndices()) {
            const GridSpec &spec = level.schema->grid(index);
            lua_createtable(m_state, static_cast<int>(level.size().area()), 0);
            lua_Integer count = 0;
            level.grid(index).forEachRun([&](Point, int length, Cell cell) {
                if (spec.coding == CellCoding::Number)
                    lua_pushinteger(m_state, numberIn(cell));
                else
                    pushText(m_state, spec.cellText(cell));
                for (; length > 0; --length) {
                    lua_pushvalue(m_state, -1);
                    lua_rawseti(m_state, -3, ++count);
                }
                lua_pop(m_state, 1);
            });
            lua_setfield(m_state, -2, keyOf(level, spec).constData());
        }
        pushList(withIndexedLinks(level.entities), [&](const Entity &entity) {
            pushFields(entity.fields);
            pushText(m_state, entity.kind);
            lua_setfield(m_state, -2, "kind");
            setNumber("x", entity.position().x);
            setNumber("y", entity.position().y);
            setNumber("width", entity.size.width);
            setNumber("height", entity.size.height);
        });
        lua_setfield(m_state, -2, "entities");
    }

    void takeLevel(Level &level)
    {
        require(lua_istable(m_state, -1), Tr::tr("a table"));
        const auto side = [this](const char *key) {
            const double length = number(key, 0);
            require(length >= 1 && length <= limits::cellsPerSide && length == std::floor(length),
                    Tr::tr("a %1 from 1 to %2").arg(key).arg(limits::cellsPerSide));
            return static_cast<int>(length);
        };
        const Size size{side("width"), side("height")};
        takeFields(level.properties);
        for (const GridIndex index : level.schema->gridIndices())
            level.grid(index) =
                takeGrid(keyOf(level, level.schema->grid(index)), size, level.schema->grid(index));
        if (lua_getfield(m_state, -1, "entities") != LUA_TNIL)
            forEachItem(Tr::tr("a list in \"%1\"").arg("entities"), LUA_MAXINTEGER,
                        [&] { level.entities.push_back(takeEntity(*level.schema)); });
        level.entities = withLiveLinks(std::move(level.entities));
    }

private:
    static QByteArray keyOf(const Level &level, const GridSpec &layer)
    {
        return level.schema->isLayered ? layer.id.toUtf8() : "cells";
    }

    void require(bool holds, const QString &what)
    {
        if (!holds)
            m_sandbox.raise(Tr::tr("%1 must return %2.").arg(m_function, what));
    }

    /// A whole number is one to Lua too, so that it can be packed.
    void pushNumber(double number) const
    {
        if (number == std::floor(number) && std::abs(number) <= FieldSpec::unbounded)
            lua_pushinteger(m_state, std::llround(number));
        else
            lua_pushnumber(m_state, number);
    }

    void setNumber(const char *key, double number) const
    {
        pushNumber(number);
        lua_setfield(m_state, -2, key);
    }

    double number(const char *key, double usual)
    {
        const bool isGiven = lua_getfield(m_state, -1, key) != LUA_TNIL;
        const double value = isGiven ? lua_tonumber(m_state, -1) : usual;
        require(!isGiven
                    || (lua_isnumber(m_state, -1) != 0 && std::abs(value) <= Position::farthest),
                Tr::tr("a number in \"%1\"").arg(key));
        lua_pop(m_state, 1);
        return value;
    }

    /// A link is a place in the list of entities, which Lua counts from 1.
    void pushFields(const Fields &fields) const
    {
        lua_newtable(m_state);
        for (const auto &[key, value] : fields) {
            std::visit(
                Overloaded{[&](bool flag) { lua_pushboolean(m_state, flag ? 1 : 0); },
                           [&](int whole) { pushNumber(whole); },
                           [&](double real) { pushNumber(real); },
                           [&](EntityId link) {
                               if (const std::optional<std::size_t> index = indexIn(link))
                                   pushNumber(static_cast<double>(*index + 1));
                               else
                                   lua_pushnil(m_state);
                           },
                           [&](const auto &other) { pushText(m_state, valueToText(other)); }},
                value);
            lua_setfield(m_state, -2, key.toUtf8().constData());
        }
    }

    void takeFields(Fields &fields)
    {
        for (auto &[key, value] : fields) {
            const int type = lua_getfield(m_state, -1, key.toUtf8().constData());
            const bool isLink = std::holds_alternative<EntityId>(value);
            const QString text = type == LUA_TBOOLEAN ? valueToText(lua_toboolean(m_state, -1) != 0)
                                 : type == LUA_TNUMBER
                                     ? valueToText(lua_tonumber(m_state, -1) - (isLink ? 1 : 0))
                                     : textAt(m_state, -1);
            const std::optional<Value> given =
                type == LUA_TNIL ? value : valueFromText(text, value);
            if (!given)
                require(false, Tr::tr("another type of value in \"%1\"").arg(key));
            value = *given;
            lua_pop(m_state, 1);
        }
    }

    Grid takeGrid(const QByteArray &key, Size size, const GridSpec &spec)
    {
        const QString what = Tr::tr("%1 x %2 values in \"%3\"")
                                 .arg(size.width)
                                 .arg(size.height)
                                 .arg(QString::fromUtf8(key));
        std::vector<Cell> cells;
        std::unordered_map<QString, Cell> words;
        lua_getfield(m_state, -1, key.constData());
        forEachItem(what, size.area(), [&] {
            int isWhole = 0;
            const lua_Integer whole = lua_tointegerx(m_state, -1, &isWhole);
            if (spec.coding == CellCoding::Number) {
                require(isWhole != 0 && whole >= lowestCellNumber && whole <= highestCellNumber,
                        what);
                cells.push_back(cellOfNumber(whole));
            } else {
                const auto [word, isNew] = words.try_emplace(textAt(m_state, -1), emptyFieldCell);
                if (const QList<uint> letters = isNew ? word->first.toUcs4() : QList<uint>();
                    !letters.isEmpty())
                    word->second = spec.coding == CellCoding::Character && letters.size() == 1
                                       ? Cell{letters[0]}
                                       : cellNamed(word->first);
                cells.push_back(word->second);
            }
            lua_pop(m_state, 1);
        });
        require(std::ssize(cells) == size.area(), what);
        Grid grid(size);
        for (int y = 0; y < size.height; ++y)
            grid.writeRow({0, y},
                          std::span(cells).subspan(std::size_t{1} * y * size.width, size.width));
        return grid;
    }

    Entity takeEntity(const Schema &schema)
    {
        require(lua_istable(m_state, -1), Tr::tr("a list in \"%1\"").arg("entities"));
        lua_getfield(m_state, -1, "kind");
        const QString id = textAt(m_state, -1);
        lua_pop(m_state, 1);
        const EntityKind *kind = schema.entityKind(id);
        if (!kind)
            m_sandbox.raise(Tr::tr("The description has no entity \"%1\".").arg(id));
        Entity entity = Entity::of(*kind, {tidied(number("x", 0)), tidied(number("y", 0))});
        if (kind->size)
            entity.size = {std::max(number("width", entity.size.width), Extent::least),
                           std::max(number("height", entity.size.height), Extent::least)};
        takeFields(entity.fields);
        lua_pop(m_state, 1);
        return entity;
    }

    static constexpr std::int64_t budget = 200'000'000;

    const Script &m_script;
    const char *m_function;
    Sandbox m_sandbox{budget, Packer::mostBytes + 100}; // a string has a header
    lua_State *m_state = m_sandbox.state();
};

} // namespace

Result<Level> Packer::read(const QByteArray &data, Level level) const
{
    PackerCall call(m_script, "read");
    const Status done =
        call.run(data.size(), [&] { call.pushBytes(data); }, [&] { call.takeLevel(level); });
    return done ? Result<Level>(std::move(level)) : done.error();
}

Result<QByteArray> Packer::write(const Level &level, const QByteArray &old) const
{
    PackerCall call(m_script, "write");
    QByteArray data;
    const auto push = [&] {
        call.pushLevel(level);
        call.pushBytes(old);
    };
    const Status done = call.run(old.size(), push, [&] { data = call.takeBytes(); });
    return done ? Result<QByteArray>(data) : done.error();
}

Result<QByteArrayList> Packer::split(const QByteArray &file) const
{
    PackerCall call(m_script, "split");
    QByteArrayList levels;
    const auto take = [&] {
        call.forEachItem(Tr::tr("a list of at most %1 strings").arg(limits::levels), limits::levels,
                         [&] { levels.append(call.takeBytes()); });
    };
    const Status done = call.run(file.size(), [&] { call.pushBytes(file); }, take);
    return done ? Result<QByteArrayList>(levels) : done.error();
}

Result<QByteArray> Packer::join(const QByteArrayList &levels, const QByteArray &old) const
{
    PackerCall call(m_script, "join");
    QByteArray file;
    const auto push = [&] {
        call.pushList(levels, [&](const QByteArray &level) { call.pushBytes(level); });
        call.pushBytes(old);
    };
    const Status done = call.run(old.size(), push, [&] { file = call.takeBytes(); });
    return done ? Result<QByteArray>(file) : done.error();
}

} // namespace tw::lua
